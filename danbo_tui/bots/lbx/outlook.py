"""How this turn's battle looks to one player: what cards, gauges and life are worth."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from danbo_tui.bots.lbx.plan import TOP_LEVEL, DeckPlan
from danbo_tui.core.seats import Seat
from danbo_tui.lbx.state import LbxGame
from danbo_tui.lbx.steps import ORDER_ACTIONS
from danbo_tui.lbx.transfers import LbxTransfer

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

    def become(self, other: "Prospect") -> None:
        self.life, self.ap, self.damage, self.worth = other.life, other.ap, other.damage, other.worth
        self.if_won, self.if_lost = other.if_won, other.if_lost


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


class Outlook(ABC):
    """One seat's judgement of cards and effects, at one decision."""

    __slots__ = ("future", "game", "levels", "plans", "seat", "step")

    def __init__(self, game: LbxGame, seat: Seat, plans: Sequence[DeckPlan], step: float) -> None:
        self.game = game
        self.seat = seat
        self.plans = plans
        self.step = step
        self.future = future_of(game)
        self.levels = min(len(game.sides[0].level), TOP_LEVEL), min(len(game.sides[1].level), TOP_LEVEL)
        """By seat, as indexes into a plan's tables."""

    @abstractmethod
    def rate(self, battle: Battle) -> float:
        """What the turn is worth to the seat, if it goes on from `battle`."""

    def level_worth(self, seat: Seat) -> float:
        return self.plans[seat].level_worth[self.levels[seat]] * self.future

    def chance_worth(self, seat: Seat, card: str | None) -> float:
        plan = self.plans[seat]
        worth = plan.chance_worth[card] if card else plan.usual_chance_worth
        return worth * self.future * (1 if len(self.game.sides[seat].chance) < 5 else 0.5)

    def hand_worth(self, seat: Seat, card: str) -> float:
        return self.plans[seat].hand_worth[card][self.levels[seat]] * self.future

    def suppose_moved(self, battle: Battle, owner: Seat, effect: LbxTransfer, card: str | None) -> None:
        """One card moves; None stands for one that can't be seen."""
        prospect = battle[owner]
        prospect.life += (effect.to == "deck") - (effect.source == "deck")
        prospect.worth += self.gain_by_moving(owner, effect, card)

    def gain_by_moving(self, owner: Seat, effect: LbxTransfer, card: str | None) -> float:
        if effect.source == effect.to:
            sooner = self.hand_worth(owner, card) / 2 if card else 0
            return sooner if effect.where == "top" else -sooner
        return self._zone_worth(owner, effect.to, card) - self._zone_worth(owner, effect.source, card)

    def worth_of_ending_in(self, owner: Seat, zone: str, card: str) -> float:
        """For an LBX that leaves the battle."""
        if zone == "chance":
            return self.chance_worth(owner, card)
        return 1 if zone == "deck" else self._zone_worth(owner, zone, card)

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
            if step.name == name and step.seat == seat:
                return True
        return name == "action" and ORDER_ACTIONS in self.game.agenda
