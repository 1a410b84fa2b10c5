"""How the field looks to the player who is deciding: what units, blows and cards are worth."""

from danbo_tui.bots.musume.profiles import Profiles, energy_of
from danbo_tui.core.effects import within
from danbo_tui.core.seats import Seat
from danbo_tui.musume.ailments import STOP_SKILLS, confusion
from danbo_tui.musume.cards import Uniform
from danbo_tui.musume.conditions import reaching_effects, standing_effects
from danbo_tui.musume.state import FIELD_SIZE, MAIN, MusumeGame, Unit

VICTORY = 1000
WRECK = 25
"""What a wreck is worth beyond the HP, the energy and the uniforms that go with it."""
ENERGY = 10
CARD = 7
LOW_DECK = 8


def hp_left(unit: Unit) -> int:
    return unit.hp() - unit.damage


class Outlook:
    __slots__ = ("foe_falls", "game", "mine", "profiles", "scale", "seat", "theirs")

    def __init__(self, game: MusumeGame, seat: Seat, profiles: Profiles) -> None:
        self.game = game
        self.seat = seat
        self.profiles = profiles
        self.scale = profiles.scale
        self.mine = game.sides[seat]
        self.theirs = game.sides[1 - seat]
        self.foe_falls = False
        """The opposing main unit is about to be wrecked, so nothing more need be done to it."""

    def blow(self, unit: Unit, target: Unit, more_energy: int = 0) -> float:
        """About how much `unit`'s best skill would deal to `target`, were both in front."""
        profile = self.profiles.of(unit)
        blow = (profile.medium_blows if unit.state == "medium" else profile.blows)[energy_of(unit, more_energy)]
        matchup = self.game.matchup
        far_reaching = "reach" in matchup.passives
        if far_reaching and blow:
            blow += self._from_afar(unit, "damage_bonus", unit)
        if unit.card.advantage == target.card.attribute:
            blow *= 2
        hit = blow
        if "hit" in matchup.passives:
            blow -= self._stopped(target, unit, round(hit))
        if far_reaching:
            blow -= self._from_afar(target, "guard", unit)
        if "guard" in matchup.standing_verbs:
            blow -= self.profiles.of(target).armour
        for lasting in target.lasting:
            if not within(lasting.hit, round(hit)):
                continue
            if lasting.do == "guard" and lasting.against in (None, unit.card.weapon):
                blow -= lasting.amount
            elif lasting.do == "block" and lasting.against in (None, unit.card.weapon):
                return 0
        return blow if blow > 0 else 0

    def _from_afar(self, unit: Unit, verb: str, attacker: Unit) -> int:
        """The sum of the standing effects that reach `unit` along with its whole side."""
        found, applies = reaching_effects(self.game, self._owner(unit), unit, verb), (None, attacker.card.weapon)
        return sum(amount for _, effect, amount in found if effect.against in applies and not effect.hit)

    def _stopped(self, unit: Unit, attacker: Unit, hit: int) -> int:
        """What is taken off a hit by the standing guards that depend on its size."""
        return sum(
            hit if effect.amount == "all" else amount
            for _, effect, amount in standing_effects(self.game, self._owner(unit), unit, "guard")
            if effect.depends_on_hit and within(effect.hit, hit) and effect.against in (None, attacker.card.weapon)
        )

    def _owner(self, unit: Unit) -> Seat:
        return self.seat if any(unit is each for each in self.mine.units) else 1 - self.seat

    def threat(self, unit: Unit) -> float:
        """What the opponent's main unit could do to `unit` next turn, after a charge."""
        return self.blow(self.theirs.units[MAIN], unit, 1)

    def harm(self, owner: Seat, unit: Unit, damage: float) -> float:
        """What it costs `owner` that `unit` takes `damage`."""
        left = hp_left(unit)
        if damage < left:
            return damage
        if not self.game.sides[owner].has_reserve():
            return left + VICTORY * self.scale
        lost = left + (WRECK + ENERGY * min(len(unit.energy), 4) + CARD * len(unit.uniforms)) * self.scale
        return max(left, lost - self.profiles.of(unit).on_wreck) if unit.card.triggers else lost

    def is_decisive(self, worth: float) -> bool:
        """Whether so much worth can only come of the game being won, or saved."""
        return worth > VICTORY * self.scale / 2

    def stance(self, unit: Unit, more_energy: int = 0) -> float:
        """What an exchange of blows with `unit` in front is worth."""
        foe = self.theirs.units[MAIN]
        dealt = self.blow(unit, foe, more_energy) if self.game.turn > 1 else 0
        if unit.lasting and unit.ailments(STOP_SKILLS):
            dealt = 0
        elif unit.lasting and confusion(unit):
            dealt /= 2
        taken = self.threat(unit) if dealt < hp_left(foe) else 0
        # Damage taken counts for less: whoever stands in front must take some.
        return self.harm(1 - self.seat, foe, dealt) - 0.6 * self.harm(self.seat, unit, taken)

    def energy_worth(self, owner: Seat, place: int, count: int) -> float:
        """What it is worth to `owner` that the unit at `place` gains `count` energy, or loses it."""
        unit = self.game.sides[owner].units[place]
        profile, now, then = self.profiles.of(unit), energy_of(unit), energy_of(unit, count)
        later = sum(profile.growth[now:then]) - sum(profile.growth[then:now]) + (then - now) * 0.5 * self.scale
        if place != MAIN:
            return later * (0.5 + 0.1 * min(now, 3)) * hp_left(unit) / unit.hp()
        foe = self.game.sides[1 - owner].units[MAIN]
        at_once = self.harm(1 - owner, foe, self.blow(unit, foe, count))
        at_once -= self.harm(1 - owner, foe, self.blow(unit, foe))
        is_doomed = self.blow(foe, unit, 1) >= hp_left(unit)
        return at_once + (0 if is_doomed else later)

    def deck_cost(self, owner: Seat, count: int) -> float:
        """What it costs to take `count` cards off a deck. Who can't draw, loses (M15)."""
        left = len(self.game.sides[owner].deck) - count
        if left >= LOW_DECK or not count:
            return 0
        if left <= 0:
            return (3 if left else 0.9) * VICTORY * self.scale
        behind = left < len(self.game.sides[1 - owner].deck) + 2
        return count * (LOW_DECK - left) * (8 if behind else 2) * self.scale

    def uniform_worth(self, uniform: Uniform, unit: Unit) -> float:
        dressed = Unit(unit.card, uniforms=(*unit.uniforms, uniform))
        return self.profiles.of(dressed).quality - self.profiles.of(unit).quality

    def has_room_for(self, card_id: str) -> bool:
        """False for a unit once the field is full, which it then stays (M5)."""
        return len(self.mine.units) < FIELD_SIZE or self.game.cards[card_id].kind != "unit"

    def card_worth(self, card_id: str) -> float:
        """What a card is worth in the deciding player's hand."""
        side, card = self.mine, self.game.cards[card_id]
        if card.kind == "unit":
            bare = self.profiles.bare
            quality = bare[card_id].quality
            better = sum([each in bare and bare[each].quality > quality for each in side.hand])
            if FIELD_SIZE - len(side.units) <= better:
                return quality / 200 + (1.3 * CARD * self.scale if self._can_spend_last_unit() else 0)
            return quality / (8 if side.has_reserve() else 3)
        if card.kind == "uniform":
            wearers = [unit for unit in side.units if unit.state != "wrecked" and card.suits(unit.card)]
            if wearers:
                return CARD * self.scale + 0.3 * self.uniform_worth(card, wearers[0])
            return (0.8 if len(side.units) < FIELD_SIZE else 0) * CARD * self.scale
        return CARD * self.scale * (1.3 if side.hand.count(card_id) < 2 else 0.9)

    def _can_spend_last_unit(self) -> bool:
        """Whether the hand has only one unit, and a command there or the main unit has a cost that it would pay."""
        hand, spenders, units = self.mine.hand, self.profiles.spenders, self.profiles.bare
        users = [card.id for card in self.mine.units[MAIN].with_uniforms()] + [
            each for each in hand if each not in units
        ]
        return not spenders.isdisjoint(users) and sum([each in units for each in hand]) == 1
