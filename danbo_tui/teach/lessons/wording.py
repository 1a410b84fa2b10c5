"""A lesson's words as the learner reads them."""

from collections.abc import Iterable

from danbo_tui.core.names import Bilingual
from danbo_tui.teach.lessons.coach import Coach, Phase
from danbo_tui.teach.lessons.model import LessonStep
from danbo_tui.teach.rulebook.book import with_readings
from danbo_tui.text.translator import Translator


def read_out(words: Bilingual, say: Translator, met: set[str]) -> str:
    """With kana for each hard term that isn't in `met`."""
    return with_readings(dict(words), met).in_language(say.language)


def spoken(words: Bilingual, say: Translator, earlier: Iterable[LessonStep] = ()) -> str:
    """In Japanese, a hard term has its kana unless the learner has read it in an `earlier` step."""
    met: set[str] = set()
    for step in earlier:
        for remark in (step, *step.then):
            with_readings(dict(remark.say), met)
    return read_out(words, say, met)


def coach_says(coach: Coach, say: Translator) -> str:
    """Nothing while the game runs on by itself."""
    earlier = coach.plan.steps[: coach.index]
    if coach.phase is Phase.FINISHED:
        return spoken(coach.plan.about, say)
    if remark := coach.remark:
        return spoken(remark.say, say, earlier)
    if coach.phase is not Phase.WRONG:
        return ""
    lacking = f"lesson.left_out.{coach.left_out()}"
    why = say("lesson.missed.left_out", what=say(lacking)) if say.knows(lacking) else say("lesson.missed.otherwise")
    return say("lesson.missed.goal", why=why, goal=spoken(coach.step.say, say, earlier))
