"""How this turn's battle looks to one player, and what effects would do to it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from danbo_tui.bots.lbx.plan import TOP_LEVEL, DeckPlan
from danbo_tui.core.seats import Seat
from danbo_tui.core.transfers import HIDDEN
from danbo_tui.lbx.effects import Bonus, Draw, LbxEffect, Mill, MoveCards, Seal, SureAction
from danbo_tui.lbx.legality import can_use_function
from danbo_tui.lbx.resolve import applies, times
from danbo_tui.lbx.state import LbxGame

VICTORY = 30
"""More than any lead in life."""
NEW_CARD_WORTH = (2.2, 1.4, 0.9, 0.6)
"""What one more card in hand is worth, by the number of LBX already there."""


@dataclass(slots=True)
class Prospect:
    """Where one player's turn is heading."""

    life: int
    ap: float = 0
    damage: int = 0
    worth: float = 0
    """Whatever else they have gained."""
    if_won: float = 0
    if_lost: float = 0

    def copy(self) -> "Prospect":
        return Prospect(self.life, self.ap, self.damage, self.worth, self.if_won, self.if_lost)


Battle = tuple[Prospect, Prospect]
"""By seat."""


def copy(battle: Battle) -> Battle:
    return battle[0].copy(), battle[1].copy()


def life_lead(mine: int, theirs: int) -> int:
    """What two deck sizes are worth at the end of a turn, when an empty one loses (L13)."""
    if mine <= 0:
        return 0 if theirs <= 0 else -VICTORY
    return VICTORY if theirs <= 0 else mine - theirs


def future_of(game: LbxGame) -> float:
    """From 1 down to 0: gauges and hands lose their worth as the game runs out."""
    return max(0, min(len(game.sides[0].deck), len(game.sides[1].deck), 14) - 1) / 13


class Outlook:
    """One seat's judgement of cards and effects, at one decision."""

    __slots__ = ("future", "game", "plans", "seat", "step")

    def __init__(self, game: LbxGame, seat: Seat, plans: Sequence[DeckPlan], step: float) -> None:
        self.game = game
        self.seat = seat
        self.plans = plans
        self.step = step
        self.future = future_of(game)

    def level_worth(self, seat: Seat) -> float:
        return self.plans[seat].level_worth[min(len(self.game.sides[seat].level), TOP_LEVEL)] * self.future

    def chance_worth(self, seat: Seat, card: str | None) -> float:
        plan = self.plans[seat]
        worth = plan.chance_worth[card] if card else plan.usual_chance_worth
        return worth * self.future * (1 if len(self.game.sides[seat].chance) < 5 else 0.5)

    def hand_worth(self, seat: Seat, card: str) -> float:
        return self.plans[seat].hand_worth[card][min(len(self.game.sides[seat].level), TOP_LEVEL)] * self.future

    def after(self, battle: Battle, user: Seat, effects: Iterable[LbxEffect]) -> Battle:
        """A copy of `battle`, once `effects` have happened."""
        battle = copy(battle)
        self.suppose(battle, user, effects)
        return battle

    def suppose(self, battle: Battle, user: Seat, effects: Iterable[LbxEffect]) -> None:
        for effect in effects:
            if applies(self.game, user, effect):
                APPRAISERS[effect.do](self, battle, user, user if effect.target == "you" else 1 - user, effect)

    def suppose_moved(self, battle: Battle, owner: Seat, effect: MoveCards, card: str | None) -> None:
        """One card moves; None stands for one that can't be seen."""
        prospect = battle[owner]
        prospect.life += (effect.to == "deck") - (effect.source == "deck")
        prospect.worth += self.gain_by_moving(owner, effect, card)

    def gain_by_moving(self, owner: Seat, effect: MoveCards, card: str | None) -> float:
        return self._zone_worth(owner, effect.to, card) - self._zone_worth(owner, effect.source, card)

    def _zone_worth(self, owner: Seat, zone: str, card: str | None) -> float:
        if zone == "hand":
            if card is None:
                return self.new_card_worth(owner)
            needed = self.new_card_worth(owner) if self.game.cards[card].kind == "lbx" else 0
            return 0.6 * needed + 0.7 * self.hand_worth(owner, card)
        if zone == "level":
            return self.level_worth(owner) + 0.1 * self.future
        return self.chance_worth(owner, card) * 1.5 if zone == "chance" else 0

    def new_card_worth(self, owner: Seat, drawn: int = 0) -> float:
        hand, cards = self.game.sides[owner].hand, self.game.cards
        held = sum(cards[card].kind == "lbx" for card in hand) if owner == self.seat else len(hand) * 2 // 3
        return NEW_CARD_WORTH[min(held + drawn * 2 // 3, 3)] * min(1, 2 * self.future)

    def is_to_come(self, seat: Seat, name: str) -> bool:
        """Whether `seat` has yet to reach a step of this turn."""
        for step in self.game.agenda:
            if (step.name == name and step.seat == seat) or (name == "action" and step.name == "order_actions"):
                return True
        return False


def _draw(outlook: Outlook, battle: Battle, user: Seat, owner: Seat, effect: Draw) -> None:
    prospect = battle[owner]
    for drawn in range(min(effect.amount, prospect.life)):
        prospect.life -= 1
        prospect.worth += outlook.new_card_worth(owner, drawn)


def _bonus(outlook: Outlook, battle: Battle, user: Seat, owner: Seat, effect: Bonus) -> None:
    amount, prospect = effect.amount * times(outlook.game, user, effect.per), battle[owner]
    if effect.turn == "next":
        later = amount / outlook.step if effect.do == "ap_bonus" else amount
        prospect.worth += 0.45 * max(-3, min(later, 3)) * (outlook.future > 0)
    elif effect.do == "ap_bonus":
        prospect.ap += amount
    else:
        prospect.damage += amount


def _mill(outlook: Outlook, battle: Battle, user: Seat, owner: Seat, effect: Mill) -> None:
    battle[owner].life = max(0, battle[owner].life - effect.amount)


def _sure_action(outlook: Outlook, battle: Battle, user: Seat, owner: Seat, effect: SureAction) -> None:
    if outlook.is_to_come(owner, "action"):
        battle[owner].worth += 0.25


def _seal(outlook: Outlook, battle: Battle, user: Seat, owner: Seat, effect: Seal) -> None:
    side = outlook.game.sides[owner]
    if effect.what in side.sealed or not outlook.is_to_come(owner, effect.what):
        return
    if effect.what == "function":
        battle[owner].worth -= 1.5 if can_use_function(outlook.game, side) else 0.1 * min(len(side.chance), 4)
    elif effect.what == "action" or side.hand:
        battle[owner].worth -= 0.3


def _move(outlook: Outlook, battle: Battle, user: Seat, owner: Seat, effect: MoveCards) -> None:
    game = outlook.game
    pile = game.sides[owner].pile(effect.source)
    hidden = effect.source in HIDDEN
    moved: Sequence[str | None]
    if hidden and owner != outlook.seat:
        moved = [None] * min(len(pile), effect.amount)
    else:
        takable = sorted(card for card in pile if game.takes(effect, card))
        takable.sort(key=lambda card: outlook.gain_by_moving(owner, effect, card), reverse=hidden or owner == user)
        moved = takable[: effect.amount]
    for card in moved:
        outlook.suppose_moved(battle, owner, effect, card)
    if len(moved) == effect.amount:
        outlook.suppose(battle, user, effect.then)


APPRAISERS: dict[str, Callable[[Outlook, Battle, Seat, Seat, Any], None]] = {
    "draw": _draw,
    "ap_bonus": _bonus,
    "damage_bonus": _bonus,
    "mill": _mill,
    "sure_action": _sure_action,
    "seal": _seal,
    "move": _move,
}
