"""Whether a cost can be paid, and paying it."""

from collections.abc import Sequence

from danbo_tui.core.costs import Cost
from danbo_tui.core.effects import Transfer
from danbo_tui.core.game import Game
from danbo_tui.core.moves import Refusal
from danbo_tui.core.seats import Seat
from danbo_tui.core.steps import Step


def why_not_pay(
    game: Game,
    seat: Seat,
    costs: Sequence[Cost],
    rule: str,
    card: str | None,
    *,
    from_hand: bool = False,
    in_public: bool = False,
    place: int | None = None,
) -> Refusal | None:
    """Why `card` can't be paid for in full. One that is used `from_hand` can't pay for itself.

    `in_public`, any card in the hand is taken to fit. `place` is that of the unit whose cost it is.
    """
    for cost in costs:
        stock, effect = list(game.sides[seat].stock(cost, place)), cost.effect
        if from_hand and cost.source == "hand" and card in stock:
            stock.remove(card)
        if isinstance(effect, Transfer) and effect.is_picky() and not (in_public and cost.is_secret):
            stock = [each for each in stock if effect.takes(game.cards[each])]
        if len(stock) < cost.amount:
            return Refusal(rule, "cannot_pay", card, cost.amount, len(stock), cost.source)
    return None


def pay(game: Game, seat: Seat, costs: Sequence[Cost], rule: str, card: str | None) -> None:
    """Puts a payment next on the agenda, ahead of the effects that have just been queued."""
    for cost in reversed(costs):
        game.agenda.append(Step("effect", seat, rule, False, card, cost.effect, seat, paying=True))
