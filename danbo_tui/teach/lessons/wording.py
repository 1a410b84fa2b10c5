"""A lesson's words as the learner reads them."""

from collections.abc import Iterable

from danbo_tui.core.names import Bilingual
from danbo_tui.teach.lessons.coach import LEARNER, Coach, Phase
from danbo_tui.teach.lessons.model import LessonStep, Remark
from danbo_tui.teach.rulebook.book import BOOK, with_readings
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


def ruling_note(remark: Remark, say: Translator) -> str:
    """What we decided in the remark's rules, in the rulebook's words. Empty if it states no ruling."""
    parts = ((number, part) for number in remark.ruling for part in BOOK[number].parts if part.source == "ruling")
    return "\n".join(f"{number}: {part.text.in_language(say.language)}" for number, part in parts)


def coach_says(coach: Coach, say: Translator) -> str:
    """Nothing while the game runs on by itself."""
    earlier = coach.plan.steps[: coach.index]
    if coach.phase is Phase.FINISHED:
        return spoken(coach.plan.about, say)
    if remark := coach.remark:
        return spoken(remark.say, say, earlier)
    if coach.phase is not Phase.WRONG:
        return ""
    if coach.wasted:
        record = coach.session.record
        made_at = max(number for number, made in enumerate(record.moves) if made == (LEARNER, coach.wasted))
        view = coach.session.log.history[made_at].game.view(LEARNER)
        return say("lesson.missed.wasted", move=record.narrator(say).move(coach.wasted, view))
    lacking = f"lesson.left_out.{coach.left_out()}"
    why = say("lesson.missed.left_out", what=say(lacking)) if say.knows(lacking) else say("lesson.missed.otherwise")
    return say("lesson.missed.goal", why=why, goal=spoken(coach.step.say, say, earlier))
