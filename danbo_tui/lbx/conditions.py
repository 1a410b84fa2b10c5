"""What an LBX card can ask about the table, and count on it."""

from danbo_tui.core.effects import within
from danbo_tui.core.seats import Seat, other
from danbo_tui.lbx.cards import fits
from danbo_tui.lbx.effects import Condition, Per
from danbo_tui.lbx.state import LbxGame


def holds(game: LbxGame, user: Seat, condition: Condition) -> bool:
    seat = condition.seat(user)
    side, opponent = game.sides[seat], game.sides[other(seat)]
    return (
        (condition.lbx is None or (side.battle is not None and fits(side.battle, condition.lbx, side.declared)))
        and condition.first in (None, seat == game.first)
        and (condition.behind is None or condition.behind == (side.ap() < opponent.ap()))
        and condition.function in (None, side.used_function)
        and (condition.action is None or condition.action == side.action_result())
        and within(condition.deck, len(side.deck))
        and within(condition.hand, len(side.hand))
        and within(condition.level, len(side.level))
        and within(condition.chance, len(side.chance))
        and within(condition.trash, len(side.trash))
    )


def multiplied(game: LbxGame, user: Seat, amount: int, per: Per | None) -> int:
    if per is None:
        return amount
    pile = game.sides[per.seat(user)].pile(per.count)
    return per.multiply(amount, sum(fits(game.cards[card], per.card) for card in pile))
