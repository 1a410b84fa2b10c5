"""Where a Soukou Musume game stops for a card's `text`, and the adjustments that can be made."""

from collections.abc import Iterable, Sequence
from typing import get_args

from danbo_tui.core import by_hand
from danbo_tui.core.adjust_cards import CardMover, looks, shuffle, why_no_deck
from danbo_tui.core.adjust_notation import ENERGY, UNIFORMS
from danbo_tui.core.by_hand import Adjustment, AdjustmentRule
from danbo_tui.core.moves import PLACES, Refusal
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.sides import one_fewer_of_each, without
from danbo_tui.core.steps import Step
from danbo_tui.musume import ailments, unit_verbs, verbs
from danbo_tui.musume.cards import uniform_card, unit_card
from danbo_tui.musume.effects import State
from danbo_tui.musume.legality import why_no_deploy
from danbo_tui.musume.resolve import MusumeEffect, UnitEffect
from danbo_tui.musume.state import MAIN, MusumeGame, Unit, whose_turn
from danbo_tui.musume.transfers import Look

_CHECK_WRECKS = Step("check_wrecks")
_STATES: dict[str, State] = {state: state for state in get_args(State)}
_UNIT_VERBS: dict[str, type[UnitEffect]] = {
    "damage": unit_verbs.Damage, "heal": unit_verbs.Heal, "guard": unit_verbs.Guard, "pin": unit_verbs.Pin,
    "switch": unit_verbs.Switch,
}  # fmt: skip


def stop_after_playing(game: MusumeGame, seat: Seat, rule: str, card: str) -> None:
    """For a unit or a uniform. A command's wrecks are checked anyway."""
    game.agenda.append(_CHECK_WRECKS)
    by_hand.stop(game, seat, rule, card)


def stop_before_damage(game: MusumeGame, seat: Seat) -> None:
    _stop_for(game, seat, "M10", [game.sides[seat].units[MAIN]])


def stop_after_damage(game: MusumeGame, seat: Seat) -> None:
    """The attacker's last chance of the turn, for any of their units. Then the defender's, before any wreck."""
    _stop_for(game, other(seat), "M11", [game.sides[other(seat)].units[MAIN]])
    _stop_for(game, seat, "M11", game.sides[seat].units)


def _stop_for(game: MusumeGame, seat: Seat, rule: str, units: Iterable[Unit]) -> None:
    cards = (card for unit in units if unit.state != "wrecked" for card in unit.with_uniforms())
    if card := next((each for each in cards if each.text), None):
        by_hand.stop(game, seat, rule, card.id)


def check_afterwards(game: MusumeGame, question: Step) -> None:
    """At a stop, wrecks wait until the card or the skill has resolved (M13)."""
    if not by_hand.is_stop(question):
        game.agenda.append(_CHECK_WRECKS)


def _step(game: MusumeGame, adjustment: Adjustment, verb: type[MusumeEffect], **keys: object) -> Step:
    """As on a card of the player whose turn it is, so that whatever lasts ends with the next turn."""
    user = whose_turn(game.turn, game.first)
    effect = verb.model_validate({"target": "you" if adjustment.owner == user else "opponent", **keys})
    return Step("effect", user, adjustment.rule, False, adjustment.source, effect, user)


def _draw(game: MusumeGame, adjustment: Adjustment) -> None:
    verbs.draw(game, adjustment.owner, int(adjustment.args[0]), adjustment.rule, adjustment.source)


def _bonus(game: MusumeGame, adjustment: Adjustment) -> None:
    game.agenda.append(_step(game, adjustment, verbs.DamageBonus, do="damage_bonus", amount=adjustment.args[0]))


def _afflict(game: MusumeGame, adjustment: Adjustment) -> None:
    game.agenda.append(_step(game, adjustment, ailments.Afflict, do="afflict", ailment=adjustment.args[0]))


def _cure(game: MusumeGame, adjustment: Adjustment) -> None:
    game.agenda.append(_step(game, adjustment, ailments.Cure, do="cure"))


def _why_no_cure(game: MusumeGame, adjustment: Adjustment) -> Refusal | None:
    unit = game.sides[adjustment.owner].units[MAIN]
    return None if unit.ailments() else Refusal("M12", "no_ailment", unit.card.id)


def _judge(game: MusumeGame, adjustment: Adjustment) -> None:
    game.queue([verbs.Judge(do="judge")], adjustment.owner, adjustment.source, adjustment.rule)


def _use_on_unit(game: MusumeGame, adjustment: Adjustment) -> None:
    place, *amount = adjustment.args
    keys = {"amount": amount[0]} if amount else {}
    step = _step(game, adjustment, _UNIT_VERBS[adjustment.verb], do=adjustment.verb, **keys)
    assert isinstance(step.effect, UnitEffect)
    step.effect.act_on(game, step, game.sides[adjustment.owner], PLACES.index(place))


def _set_state(game: MusumeGame, adjustment: Adjustment) -> None:
    """Unlike a card, it can go from medium to light, and bring a wreck back."""
    owner, place, source = adjustment.owner, PLACES.index(adjustment.args[0]), adjustment.source
    unit = game.sides[owner].units[place]
    was, unit.state = unit.state, _STATES[adjustment.args[1]]
    if unit.state == "normal":
        game.tell(unit_verbs.Repaired("M12", owner, place, was, source=source))
    else:
        game.tell(unit_verbs.Inflicted("M12", owner, place, unit.state, source=source))


def _why_not_unit(game: MusumeGame, adjustment: Adjustment) -> Refusal | None:
    units, place, rule = game.sides[adjustment.owner].units, PLACES.index(adjustment.args[0]), adjustment.rule
    if place >= len(units):
        return Refusal(rule, "empty_place")
    unit = units[place]
    if adjustment.verb == "state":
        return Refusal("M12", "same_state", unit.card.id) if unit.state == adjustment.args[1] else None
    if unit.state == "wrecked":
        return Refusal("M13", "is_a_wreck", unit.card.id)
    if adjustment.verb == "switch" and place == MAIN:
        return Refusal(rule, "no_reserve_there")
    return Refusal(rule, "no_damage", unit.card.id) if adjustment.verb == "heal" and not unit.damage else None


def _why_no_bonus(game: MusumeGame, adjustment: Adjustment) -> Refusal | None:
    is_over = adjustment.rule == "M11" and adjustment.owner == whose_turn(game.turn, game.first)
    return Refusal("M11", "damage_dealt") if is_over else None


class MusumeCardMover(CardMover[MusumeGame]):
    sources = ("hand", "top", "deck", "discard", *ENERGY, *UNIFORMS, *PLACES, "using", "in_play", "bottom", "random")
    destinations = ("hand", "discard", "top", "bottom", "deck", *ENERGY, *UNIFORMS, "reserve")
    move_verb = verbs.MoveCards
    choosable = ("discard",)

    def _unit(self, zone: str) -> Unit | None:
        """The unit that `r1` or `r1.energy` means, if there is one."""
        place, units = zone.partition(".")[0], self.game.sides[self.owner].units
        return units[PLACES.index(place)] if place in PLACES[: len(units)] else None

    def cards_there(self) -> Sequence[str]:
        side, unit = self.game.sides[self.owner], self._unit(self.source)
        if unit is None:
            command = {"using": side.using, "in_play": side.in_play}.get(self.source)
            return side.discard if self.source == "discard" else list(filter(None, [command]))
        if self.source in ENERGY:
            return unit.energy
        return [uniform.id for uniform in unit.uniforms] if self.source in UNIFORMS else [unit.card.id]

    def why_not_these_zones(self, card: str | None) -> Refusal | None:
        return self._why_not_take(card) or self._why_not_put(card)

    def _why_not_take(self, card: str | None) -> Refusal | None:
        unit = self._unit(self.source)
        if unit is None or card is None or self.source in ENERGY:
            return None
        if self.source == "main":
            return Refusal("M5", "main_stays")
        if self.source in PLACES and (self.to == "reserve" or self._unit(self.to) is unit):
            return Refusal(self.rule, "same_zone")
        # The skill that is resolving is known by its user and its number.
        is_needed = self.source in PLACES or (self.rule == "M10" and uniform_card(self.game.cards, card).skills)
        return Refusal("M10", "needed_by_skill", card) if unit.fighting and is_needed else None

    def _why_not_put(self, card: str | None) -> Refusal | None:
        if self.to in (*ENERGY, *UNIFORMS):
            if (unit := self._unit(self.to)) is None:
                return Refusal(self.rule, "empty_place")
            if unit.state == "wrecked":
                return Refusal("M13", "is_a_wreck", unit.card.id)
        if self.to not in (*UNIFORMS, "reserve"):
            return None
        if card is None:
            return Refusal(self.rule, "unseen_card")
        kind = self.game.cards[card].kind
        if self.to == "reserve":
            return why_no_deploy(self.game.sides[self.owner]) if kind == "unit" else Refusal("M5", "not_a_unit", card)
        return None if kind == "uniform" else Refusal("M8", "not_a_uniform", card)

    def move(self) -> None:
        """A unit that leaves the field first loses all that it carries, and those behind it move up."""
        if self.source in PLACES and (unit := self._unit(self.source)):
            for zone, count in (("uniforms", len(unit.uniforms)), ("energy", len(unit.energy))):
                for _ in range(count):
                    lose = self.adjustment._replace(args=(f"{self.source}.{zone}", "discard"))
                    MusumeCardMover(self.game, lose).move()
            place, _, zone = self.to.partition(".")
            if place in PLACES[PLACES.index(self.source) :]:
                self.to = f"{PLACES[PLACES.index(place) - 1]}.{zone}"
        super().move()

    def conceal(self, card: str) -> None:
        side = self.game.sides[self.owner]
        if self.to in ENERGY:
            # As in a charge, all that the opponent knew of is still among the hand and the energy.
            side.hand.remove(card)
            side.glimpsed, side.shown = side.glimpsed + side.shown, ()
        else:
            side.conceal(card)

    def take(self, card: str, openly: bool) -> None:
        side, unit = self.game.sides[self.owner], self._unit(self.source)
        if self.source == "discard":
            side.discard.remove(card)
        elif self.source == "using":
            side.using = None
        elif unit is None:
            side.in_play = None
        elif self.source in PLACES:
            del side.units[PLACES.index(self.source)]
        elif self.source in UNIFORMS:
            at = [uniform.id for uniform in unit.uniforms].index(card)
            unit.uniforms = unit.uniforms[:at] + unit.uniforms[at + 1 :]
        else:
            unit.energy = without(unit.energy[::-1], card)[::-1]
            if openly:
                side.glimpsed = without(side.glimpsed, card) if card in side.glimpsed else side.glimpsed
            elif self.to not in ("hand", *ENERGY):
                side.glimpsed = one_fewer_of_each(side.glimpsed)

    def put(self, card: str, is_known: bool) -> None:
        side, unit = self.game.sides[self.owner], self._unit(self.to)
        if self.to == "reserve":
            side.units.append(Unit(unit_card(self.game.cards, card), just_deployed=True))
        elif unit is None:
            side.put(card, self.to)
        elif self.to in UNIFORMS:
            unit.uniforms += (uniform_card(self.game.cards, card),)
        else:
            unit.energy += (card,)
            side.glimpsed += (card,) if is_known else ()


RULES: dict[str, AdjustmentRule[MusumeGame]] = {
    "draw": AdjustmentRule(_draw),
    "move": MusumeCardMover.as_rule(),
    "damage": AdjustmentRule(_use_on_unit, _why_not_unit),
    "heal": AdjustmentRule(_use_on_unit, _why_not_unit),
    "bonus": AdjustmentRule(_bonus, _why_no_bonus),
    "state": AdjustmentRule(_set_state, _why_not_unit),
    "switch": AdjustmentRule(_use_on_unit, _why_not_unit),
    "judge": AdjustmentRule(_judge),
    **looks(Look),
    "shuffle": AdjustmentRule(shuffle, why_no_deck),
    "afflict": AdjustmentRule(_afflict),
    "cure": AdjustmentRule(_cure, _why_no_cure),
    "guard": AdjustmentRule(_use_on_unit, _why_not_unit),
    "pin": AdjustmentRule(_use_on_unit, _why_not_unit),
}
"""In the order of a menu."""
