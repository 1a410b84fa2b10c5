"""Why the better move is better, and the rule that a decision turns on."""

from collections.abc import Iterator

from rich.cells import cell_len

from danbo_tui.core.game import Matchup
from danbo_tui.core.view import View
from danbo_tui.hotseat.games import HOTSEAT_RULES
from danbo_tui.teach.hints import WIDEST, reasons
from danbo_tui.teach.review.contrast import Contrast
from danbo_tui.teach.review.games import REVIEWS
from danbo_tui.teach.review.judge import Judgement
from danbo_tui.text.narrator import Narrator

_SAME_NEWS = {("deals", "musume.blow")}
"""A measure, and the hint's fact that would only repeat it."""
_FATAL = ("empty_reserve", "last_card", "empty_charge", "loses")
"""The cautions that warn of losing the game."""


def explain(view: View, judgement: Judgement, matchup: Matchup, narrator: Narrator) -> str:
    """Facts from the position that speak for the best move, in at most 150 cells. `view` is the one that was judged.

    A fatal risk in the played move comes first, then what sets the two apart, and a hint's reason if there is room.
    """
    contrast, space = judgement.contrast or Contrast(), narrator.say("word.space")
    facts = reasons(view, judgement.best, matchup, narrator)
    if contrast.difference:
        facts = [fact for fact in facts if (contrast.difference.measure, fact.key) not in _SAME_NEWS][:1]
    told: list[str] = []
    risks = _risks(view, judgement, matchup, narrator)
    for sentence in (*risks, *_sentences(contrast, narrator), *(fact.text for fact in facts)):
        told += [sentence] if cell_len(space.join((*told, sentence))) <= WIDEST else []
    return space.join(told)


def _risks(view: View, judgement: Judgement, matchup: Matchup, narrator: Narrator) -> list[str]:
    assert view.question is not None
    played, best = (
        [each.reason for each in HOTSEAT_RULES[view.game].cautions(view, view.question.seat, move, matchup)]
        for move in (judgement.played, judgement.best)
    )
    return [narrator.say(f"session.caution.{each}") for each in _FATAL if each in played and each not in best][:1]


def _sentences(contrast: Contrast, narrator: Narrator) -> Iterator[str]:
    if difference := contrast.difference:
        yield narrator.say(
            f"contrast.{difference.measure}",
            better=_amount(difference.better),
            worse=_amount(difference.worse),
            better_chance=_percent(difference.better),
            worse_chance=_percent(difference.worse),
        )
    if contrast.kept:
        yield narrator.say("contrast.keeps", card=narrator.card(contrast.kept))


def _amount(average: float) -> str:
    return f"{average:.0f}" if average >= 10 else f"{round(average, 1):g}"


def _percent(share: float) -> str:
    """To the nearest 5, which is as much as a few dozen playouts can tell."""
    return f"{5 * round(20 * share)}%"


def rule_of(view: View, judgement: Judgement) -> str:
    """The number of the rule that the decision turns on, such as `L9`."""
    assert view.question is not None
    review, best, played = REVIEWS[view.game], judgement.best.kind, judgement.played.kind
    if best == played and best in review.rules_within:
        return review.rules_within[best]
    return review.rules.get(best) or review.rules.get(played) or view.question.rule
