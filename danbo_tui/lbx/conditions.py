"""What an LBX card can ask about the table, and count on it."""

from danbo_tui.core.effects import within
from danbo_tui.core.seats import Seat, other
from danbo_tui.lbx.cards import fits
from danbo_tui.lbx.effects import Condition, Filter, Holding, Per, Zone
from danbo_tui.lbx.state import LbxGame


def holds(game: LbxGame, user: Seat, condition: Condition) -> bool:
    seat = condition.seat(user)
    side, opponent, given = game.sides[seat], game.sides[other(seat)], condition.given
    return (
        ("lbx" not in given or (side.battle is not None and fits(side.battle, condition.lbx, side.declared)))
        and ("has_lbx" not in given or condition.has_lbx == (side.battle is not None))
        and ("support" not in given or _is_such(game, side.support, condition.support))
        and ("action_card" not in given or _is_such(game, side.action, condition.action_card))
        and ("first" not in given or condition.first == (seat == game.first))
        and ("behind" not in given or condition.behind == (side.ap() < opponent.ap()))
        and ("function" not in given or condition.function == side.used_function)
        and ("action" not in given or condition.action == side.action_result())
        and ("deck" not in given or within(condition.deck, len(side.deck)))
        and ("hand" not in given or within(condition.hand, len(side.hand)))
        and ("level" not in given or _holds(game, side.level, condition.level))
        and ("chance" not in given or _holds(game, side.chance, condition.chance))
        and ("trash" not in given or _holds(game, side.trash, condition.trash))
        and ("more" not in given or _lead(game, seat, condition.more) > 0)
        and ("fewer" not in given or _lead(game, seat, condition.fewer) < 0)
        and ("as_many" not in given or _lead(game, seat, condition.as_many) == 0)
    )


def _is_such(game: LbxGame, card: str | None, wanted: Filter | None) -> bool:
    return card is not None and fits(game.cards[card], wanted)


def _lead(game: LbxGame, seat: Seat, zone: Zone | None) -> int:
    assert zone is not None
    return len(game.sides[seat].pile(zone)) - len(game.sides[other(seat)].pile(zone))


def _holds(game: LbxGame, pile: list[str], wanted: Holding | None) -> bool:
    return wanted is None or _count(game, pile, wanted.card) in wanted


def _count(game: LbxGame, pile: list[str], wanted: Filter | None) -> int:
    return len(pile) if wanted is None else sum(fits(game.cards[card], wanted) for card in pile)


def multiplied(game: LbxGame, user: Seat, amount: int, per: Per | None) -> int:
    if per is None:
        return amount
    side = game.sides[per.seat(user)]
    return per.multiply(
        amount, side.declared if per.count == "lbx_level" else _count(game, side.pile(per.count), per.card)
    )
