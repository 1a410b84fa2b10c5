"""What an LBX card can ask about the table, and count on it."""

from danbo_tui.core.effects import within
from danbo_tui.core.seats import Seat, other
from danbo_tui.lbx.cards import fits
from danbo_tui.lbx.effects import Condition, Filter, Holding, Per, Zone
from danbo_tui.lbx.state import LbxGame


def holds(game: LbxGame, user: Seat, condition: Condition) -> bool:
    seat = condition.seat(user)
    side, opponent = game.sides[seat], game.sides[other(seat)]
    return (
        (condition.lbx is None or (side.battle is not None and fits(side.battle, condition.lbx, side.declared)))
        and condition.has_lbx in (None, side.battle is not None)
        and (condition.support is None or _is_such(game, side.support, condition.support))
        and (condition.action_card is None or _is_such(game, side.action, condition.action_card))
        and condition.first in (None, seat == game.first)
        and (condition.behind is None or condition.behind == (side.ap() < opponent.ap()))
        and condition.function in (None, side.used_function)
        and (condition.action is None or condition.action == side.action_result())
        and within(condition.deck, len(side.deck))
        and within(condition.hand, len(side.hand))
        and (condition.level is None or _holds(game, side.level, condition.level))
        and (condition.chance is None or _holds(game, side.chance, condition.chance))
        and (condition.trash is None or _holds(game, side.trash, condition.trash))
        and (condition.more is None or _lead(game, seat, condition.more) > 0)
        and (condition.fewer is None or _lead(game, seat, condition.fewer) < 0)
        and (condition.as_many is None or _lead(game, seat, condition.as_many) == 0)
    )


def _is_such(game: LbxGame, card: str | None, wanted: Filter) -> bool:
    return card is not None and fits(game.cards[card], wanted)


def _lead(game: LbxGame, seat: Seat, zone: Zone) -> int:
    return len(game.sides[seat].pile(zone)) - len(game.sides[other(seat)].pile(zone))


def _holds(game: LbxGame, pile: list[str], wanted: Holding) -> bool:
    return _count(game, pile, wanted.card) in wanted


def _count(game: LbxGame, pile: list[str], wanted: Filter | None) -> int:
    return len(pile) if wanted is None else sum(fits(game.cards[card], wanted) for card in pile)


def multiplied(game: LbxGame, user: Seat, amount: int, per: Per | None) -> int:
    if per is None:
        return amount
    side = game.sides[per.seat(user)]
    return per.multiply(
        amount, side.declared if per.count == "lbx_level" else _count(game, side.pile(per.count), per.card)
    )
