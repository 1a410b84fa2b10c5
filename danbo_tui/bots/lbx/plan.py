"""What an LBX deck list says about how to play it, worked out once for a matchup."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from danbo_tui.core.effects import Effect
from danbo_tui.core.words import ATTRIBUTES, Attribute
from danbo_tui.lbx.cards import Lbx, LbxCard
from danbo_tui.lbx.effects import Condition

TOP_LEVEL = 12
"""Higher levels are valued as this one."""
LEVEL_WORTH = 1.0
"""What one step of AP on every LBX is worth, early in the game."""


def ap_step(cards: Iterable[LbxCard]) -> float:
    """A difference in AP that matters, on whatever scale these cards are printed."""
    return max(1.0, fmean([max(card.ap.values()) for card in cards if card.kind == "lbx"] or [0]) / 4)


def ap_at(lbx: Lbx, level: int) -> int:
    return lbx.ap[lbx.level_at(level)]


class DeckPlan:
    """Tables for one deck. Those with an entry for each level stop at `TOP_LEVEL`."""

    def __init__(
        self,
        deck: Sequence[str],
        cards: Mapping[str, LbxCard],
        step: float,
        ap_swing: Callable[[Iterable[Effect]], int],
    ) -> None:
        listed = [cards[card_id] for card_id in deck]
        machines = [card for card in listed if card.kind == "lbx"]
        self.size = max(1, len(deck))
        self.usual_ap = [
            fmean([ap_at(lbx, level) for lbx in machines if lbx.lowest_level <= level] or [0])
            for level in range(TOP_LEVEL + 4)
        ]
        self.level_worth = [
            LEVEL_WORTH * max(0, *((self.usual_ap[level + more] - ap) / more for more in (1, 2, 3))) / step
            for level, ap in enumerate(self.usual_ap[: TOP_LEVEL + 1])
        ]
        """What the next level is worth."""
        self.chance_worth = {lbx.id: _chance_worth(lbx, machines) for lbx in cards.values() if lbx.kind == "lbx"}
        self.usual_chance_worth = fmean([self.chance_worth[lbx.id] for lbx in machines] or [0])
        self.hand_worth = {
            card.id: [_hand_worth(card, level, step) for level in range(TOP_LEVEL + 1)] for card in cards.values()
        }
        self.action_ap = {
            attribute: {
                card.id: card.action.ap if attribute in (None, *card.action.attributes) else 0
                for card in cards.values()
            }
            for attribute in (None, *ATTRIBUTES)
        }
        """What each card adds to an LBX of an attribute; under None, to one that has them all."""
        self.actions = {
            attribute: Counter(card.action.ap for card in listed if attribute in (None, *card.action.attributes))
            for attribute in (None, *ATTRIBUTES)
        }
        """How many of the deck's cards hit, likewise, for each amount of AP."""
        self.tricks = Counter(
            (swing, card.level) for card in listed if card.kind == "support" and (swing := ap_swing(card.effects)) > 0
        )
        """How many support cards can turn a battle by each amount of AP, from which level."""
        self.turned_over = {card: effects for card in deck if (effects := _when_turned_over(cards[card]))}
        """What each card does as an action, besides its AP."""
        self.action_payoffs = {card.id for card in listed if _asks_about_action(card)}
        """The cards whose effects depend on how an action went."""


class Answers(NamedTuple):
    """What a player can still do about the opponent's lead in AP."""

    acts: bool
    attribute: Attribute | None
    """What their action must show. None is any."""
    hand: int
    """How many cards they hold, or 0 if they can't use a support card."""
    level: int


@lru_cache(maxsize=4096)
def chance_to_hold(margin: float, rival: DeckPlan, answers: Answers) -> float:
    """The chance that a lead in AP outlasts the opponent's answers. Their deck list says how likely each is."""
    odds = 1.0
    if answers.acts:
        odds -= 0.8 * sum([count for ap, count in rival.actions[answers.attribute].items() if ap > margin]) / rival.size
    tricks = sum([count for (ap, need), count in rival.tricks.items() if ap > margin and need <= answers.level])
    return odds * math.pow(1 - tricks / rival.size, 0.6 * answers.hand)


def _when_turned_over(card: LbxCard) -> tuple[Effect, ...]:
    return tuple(effect for trigger in card.triggers if trigger.when == "turned_over" for effect in trigger.effects)


def _asks_about_action(card: LbxCard) -> bool:
    holders = [card] if card.kind == "support" else [card.ability, *card.triggers]
    conditions = [each for holder in holders if holder for effect in holder.effects for each in effect.conditions]
    return any(isinstance(each, Condition) and each.action for each in conditions)


def _chance_worth(payer: Lbx, machines: list[Lbx]) -> float:
    """A card in the chance gauge is worth more, the more of the deck's choosy symbols it can pay."""
    functions = [(lbx, lbx.function) for lbx in machines if lbx.function and lbx.function.price]
    at_work = 0.4 if payer.assist and "chance" in payer.assist.gauges else 0
    if not functions:
        return 0.05 + at_work
    wanted = 0.0
    for lbx, function in functions:
        named = payer.pays_name_cost_of(lbx)
        for symbol, needs_name in function.symbols:
            if symbol in ("any", payer.attribute) and (named or not needs_name):
                choosiness = 0.5 if symbol == "any" else 1.5
                wanted += (4 if needs_name else choosiness) / function.price
    return 0.25 + 0.3 * min(2, wanted / len(functions)) + at_work


def _hand_worth(card: LbxCard, level: int, step: float) -> float:
    """What is given up by spending a card now."""
    if card.kind == "support":
        return 0.45 if card.level <= level + 1 else 0.3
    later = 0.25 * ap_at(card, level + 1) / step
    return later + (0.15 * min(card.function.damage, 4) if card.function else 0) + (0.1 if card.ability else 0)
