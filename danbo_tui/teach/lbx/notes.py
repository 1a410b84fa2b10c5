"""The rules that bear on an LBX decision."""

from collections.abc import Iterator

from danbo_tui.core.game import Matchup
from danbo_tui.core.seats import other
from danbo_tui.lbx.cards import LbxCard
from danbo_tui.lbx.view import LbxView

SHORT_DECK = 6


def rules_at_stake(view: LbxView, matchup: Matchup[LbxCard]) -> Iterator[str]:
    assert view.question is not None
    name, mine, theirs = view.question.name, view.sides[view.question.seat], view.sides[other(view.question.seat)]
    yield view.question.rule
    if min(mine.deck_size, theirs.deck_size) <= SHORT_DECK:
        yield "L13"
    if name == "attack" and mine.level:
        yield "L6"
    if name == "function":
        yield "L8"
    if theirs.battle and name != "choose":
        yield "L11"
    if name in ("attack", "action") and theirs.battle:
        yield "L12"
