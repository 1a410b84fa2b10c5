"""Cards that work without being used: standing bonuses, and whatever an LBX does from a gauge."""

from collections.abc import Iterator, Sequence

from danbo_tui.core.seats import SEATS, Seat
from danbo_tui.core.sums import Term
from danbo_tui.lbx.cards import Assist
from danbo_tui.lbx.conditions import holds, multiplied
from danbo_tui.lbx.effects import GAUGES, Standing, Trigger
from danbo_tui.lbx.state import Change, LbxGame


def assists(game: LbxGame, seat: Seat) -> Iterator[tuple[str, Assist]]:
    """Each card at work in a player's gauges: the level gauge first, and in a gauge the oldest first."""
    if not game.matchup.passives:
        return
    for gauge in GAUGES:
        for card_id in game.sides[seat].pile(gauge):
            card = game.cards[card_id]
            if card.kind == "lbx" and card.assist and gauge in card.assist.gauges:
                yield card_id, card.assist


def battle_triggers(game: LbxGame, seat: Seat) -> list[tuple[str, Sequence[Trigger]]]:
    """The triggers that watch a player's LBX in battle, by card, in the order in which they happen."""
    lbx = game.sides[seat].battle
    if lbx is None:
        return []
    return [(lbx.id, lbx.triggers), *((card, assist.triggers) for card, assist in assists(game, seat))]


def fire(game: LbxGame, seat: Seat, when: str, rule: str) -> None:
    """Only a step of the turn calls this, never an effect, so triggers can't set each other off."""
    if game.matchup.passives:
        for card, assist in reversed(list(assists(game, seat))):
            game.fire(assist.triggers, when, seat, card, rule)
    if lbx := game.sides[seat].battle:
        game.fire(lbx.triggers, when, seat, lbx.id, rule)


def run(game: LbxGame) -> None:
    """`Game.run`, with the standing bonuses worked out anew after each step."""
    settle(game)
    while game.question is None and game.agenda:
        step = game.agenda.pop()
        game.steps[step.name](game, step)
        settle(game)


def settle(game: LbxGame) -> None:
    """Works the standing bonuses out anew."""
    for side in game.sides:
        side.changes = tuple(change for change in side.changes if change.term.label != "standing")
    found = []
    for seat in SEATS:
        for card, bonus in _standing(game, seat):
            side = game.sides[seat if bonus.target == "you" else 1 - seat]
            applies = side.battle and all(holds(game, seat, condition) for condition in bonus.conditions)
            if applies and (amount := multiplied(game, seat, bonus.amount, bonus.per)):
                term = Term("standing", amount, "L6" if bonus.do == "ap_bonus" else "L11", card)
                found.append((side, Change("ap" if bonus.do == "ap_bonus" else "damage", term)))
    for side, change in found:
        side.changes += (change,)


def _standing(game: LbxGame, seat: Seat) -> Iterator[tuple[str, Standing]]:
    if lbx := game.sides[seat].battle:
        yield from ((lbx.id, bonus) for bonus in lbx.standing)
    yield from ((card, bonus) for card, assist in assists(game, seat) for bonus in assist.standing)
