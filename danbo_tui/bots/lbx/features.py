"""What the win chance reads from an LBX position. No feature names a card, and AP is counted in steps."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import log, sqrt, tanh
from typing import NamedTuple

from danbo_tui.bots.lbx.plan import TOP_LEVEL, DeckPlan, ap_at
from danbo_tui.bots.lbx.worth import ap_swing
from danbo_tui.bots.policy import Features
from danbo_tui.core.effects import Effect
from danbo_tui.core.fields import ALL
from danbo_tui.core.game import OPENING_HAND, Matchup
from danbo_tui.core.seats import SEATS, Seat
from danbo_tui.lbx.cards import Lbx, LbxCard
from danbo_tui.lbx.costs import shortfall
from danbo_tui.lbx.state import BASE_DAMAGE, LbxGame, Side
from danbo_tui.lbx.transfers import LbxTransfer
from danbo_tui.lbx.verbs import DamageBonus, Mill

GAUGES_KEPT = 4096
MOST_DECK_TRICKS = 1
"""About the most in a deck that the weights were fitted on. Beyond it they would be far too sure."""
USUAL_PILE = 3
"""How many cards `all` is taken to be."""


class _Figures(NamedTuple):
    """One card at one level. What it can't do at that level counts as 0."""

    is_playable: bool
    ap: float
    """With its ability. For a support card, the AP that it swings."""
    next_ap: float
    life: float
    """What its effects add to the lead in life."""


class _Gauge(NamedTuple):
    """What a chance gauge can pay for."""

    shortfalls: Mapping[str, int]
    ready: float
    """The extra damage of the functions that it pays for, for each card of the deck list."""
    nearly: float
    """The same for those that are one card short."""


class LbxFeatures:
    def __init__(self, matchup: Matchup[LbxCard], plans: Sequence[DeckPlan], step: float) -> None:
        self.cards, self.plans, self.step = matchup.cards, plans, step
        self.machines = {card.id: card for card in matchup.cards.values() if card.kind == "lbx"}
        self.copies = [Counter(deck) for deck in matchup.decks]
        self.figures = lru_cache(TOP_LEVEL + 1)(self._figures)
        self.gauge = lru_cache(GAUGES_KEPT)(self._gauge)
        self.decks = [self._deck(deck) for deck in matchup.decks]

    def __call__(self, game: LbxGame) -> Features:
        one, two = sides = [self._side(game, seat) for seat in SEATS]
        for mine, theirs in (one, two), (two, one):
            # The first player wins a tie (L11).
            edge = 0.5 + 0.5 * tanh(mine["reach"] - theirs["reach"] + 0.3 * (mine["first"] - theirs["first"]))
            mine["edge"] = edge
            mine["likely_damage"] = edge * mine["damage"]
            mine["likely_win"] = edge * (mine["damage"] >= theirs["life"])
            mine["can_win"] = mine["damage"] >= theirs["life"]
        life = (sides[0]["life"] + sides[1]["life"]) / 2
        return Features(one, two, 1 - sqrt(life / (game.deck_size - OPENING_HAND)))

    def _side(self, game: LbxGame, seat: Seat) -> dict[str, float]:
        side, plan, step = game.sides[seat], self.plans[seat], self.step
        life, level = len(side.deck), min(len(side.level), TOP_LEVEL)
        gauge = self.gauge(seat, tuple(sorted(side.chance)))
        carried = {"ap": 0, "damage": 0}
        for stat, term in side.changes:
            carried[stat] += term.amount
        features = {
            "first": game.first == seat,
            "life": life,
            "log_life": log(life + 1),
            "no_life": life == 0,
            "last_life": life == 1,
            "level": min(level, 6),
            "usual_ap": plan.usual_ap[level] / step,
            "next_usual_ap": plan.usual_ap[level + 1] / step,
            "later_usual_ap": plan.usual_ap[level + 3] / step,
            "chance": min(len(side.chance), 6),
            "chance_worth": min(sum([plan.chance_worth[card] for card in side.chance]), 4),
            "deck_ready": gauge.ready,
            "deck_nearly_ready": gauge.nearly,
            "deck_machines": sum(map(self.machines.__contains__, side.deck)) / (life or 1),
            **self.decks[seat],
            **self._hand(side, level, gauge.shortfalls),
        }
        features["reach"] += carried["ap"] / step
        features["damage"] += carried["damage"]
        return features

    def _hand(self, side: Side, level: int, shortfalls: Mapping[str, int]) -> dict[str, float]:
        figures, aps, blows = self.figures(level), [], [0, 0]
        reach = next_aps = life = trick = tricks = nearly = later = 0.0
        machines = 0
        for card in side.hand:
            is_playable, ap, next_ap, gain = figures[card]
            life += gain
            if (lbx := self.machines.get(card)) is None:
                trick, tricks = max(trick, ap), tricks + ap
                continue
            machines += 1
            next_aps += next_ap
            if is_playable:
                aps.append(ap)
            if function := lbx.function:
                short, extra = shortfalls[card], function.damage - BASE_DAMAGE
                if is_playable and not short:
                    reach = max(reach, function.ap / self.step)
                    blows.append(extra)
                elif short <= 1:
                    nearly = max(nearly, extra)
                else:
                    later += extra / short
        best, second, third, *_ = [*sorted(aps, reverse=True), 0, 0, 0]
        blows.sort()
        return {
            "no_lbx": not aps,
            "one_lbx": len(aps) <= 1,
            "two_lbx": len(aps) <= 2,
            "machines": min(machines, 7),
            "supports": min(len(side.hand) - machines, 4),
            "best_ap": best,
            "second_ap": second,
            "third_ap": third,
            "next_aps": min(next_aps, 25),
            "best_trick": trick,
            "tricks": min(tricks, 8),
            "effects_on_life": life,
            "function_ready": reach > 0,
            "second_function": blows[-2],
            "function_nearly_ready": nearly,
            "functions_later": later,
            "reach": max(reach, best) + trick * bool(aps),
            "damage": (BASE_DAMAGE + blows[-1]) * bool(aps),
        }

    def _deck(self, deck: Sequence[str]) -> dict[str, float]:
        """What a deck list holds, for each card."""
        figures, size = self.figures(TOP_LEVEL), len(deck) or 1
        machines = [self.machines[card] for card in deck if card in self.machines]
        attributes = Counter(lbx.attribute for lbx in machines)
        actions = [self.cards[card].action for card in deck]
        hits = sum([action.ap * attributes[each] for action in actions for each in action.attributes])
        tricks = sum([figures[card].ap for card in deck if card not in self.machines])
        functions = [lbx.function for lbx in machines if lbx.function]
        return {
            "deck_actions": hits / size / (len(machines) or 1) / self.step,
            "deck_functions": sum([(each.damage - BASE_DAMAGE) / (each.price or 1) for each in functions]) / size,
            "deck_abilities": sum([ap_swing(lbx.ability.effects) for lbx in machines if lbx.ability])
            / size
            / self.step,
            "deck_tricks": min(tricks / size, MOST_DECK_TRICKS),
            "deck_effects_on_life": sum([figures[card].life for card in deck]) / size,
        }

    def _figures(self, level: int) -> dict[str, _Figures]:
        figures = {}
        for card in self.cards.values():
            if card.kind == "lbx":
                now, then = (_ap_with_ability(card, each) / self.step for each in (level, level + 1))
                effects = [effect for each in (card.ability, *card.triggers) if each for effect in each.effects]
                figures[card.id] = _Figures(card.lowest_level <= level, now, then, _life_swing(effects))
            else:
                share = (card.level <= level) * (0.5 if card.only else 1)
                swing = share * ap_swing(card.effects) / self.step
                figures[card.id] = _Figures(card.level <= level, swing, 0, share * _life_swing(card.effects))
        return figures

    def _gauge(self, seat: Seat, chance: tuple[str, ...]) -> _Gauge:
        shortfalls, extra = {}, [0.0, 0.0]
        for card, lbx in self.machines.items():
            if lbx.function:
                short = shortfalls[card] = shortfall(lbx, chance, self.cards)
                if short <= 1:
                    extra[short] += self.copies[seat][card] * (lbx.function.damage - BASE_DAMAGE)
        return _Gauge(shortfalls, extra[0] / self.plans[seat].size, extra[1] / self.plans[seat].size)


def _ap_with_ability(lbx: Lbx, level: int) -> float:
    if lbx.lowest_level > level:
        return 0
    # Most abilities have a condition or a price.
    return ap_at(lbx, level) + (
        0.5 * ap_swing(lbx.ability.effects) if lbx.ability and lbx.ability.level <= level else 0
    )


def _life_swing(effects: Iterable[Effect]) -> float:
    """About how much effects add to their user's lead in life."""
    swing = 0.0
    for effect in effects:
        gain = 0.0
        if isinstance(effect, DamageBonus):
            gain = effect.amount / 2
        elif isinstance(effect, Mill):
            gain = -effect.amount
        elif isinstance(effect, LbxTransfer):
            gain = (USUAL_PILE if effect.amount == ALL else effect.amount) * (
                (effect.to == "deck") - (effect.source == "deck")
            )
            swing += _life_swing(effect.then)
        swing += gain * (1 if effect.target == "you" else -1) * (0.5 if effect.conditions else 1)
    return swing
