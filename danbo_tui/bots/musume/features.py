"""What the win chance reads from a Soukou Musume position. No feature names a card, and HP is in usual units."""

from collections.abc import Sequence
from math import tanh

from danbo_tui.bots.musume.outlook import LOW_DECK, Outlook, hp_left
from danbo_tui.bots.musume.profiles import MOST_ENERGY, Profiles, energy_of
from danbo_tui.bots.musume.worth import expected_damage
from danbo_tui.bots.policy import Features
from danbo_tui.core.game import Matchup
from danbo_tui.core.seats import SEATS, Seat
from danbo_tui.musume.cards import MusumeCard
from danbo_tui.musume.state import FIELD_SIZE, MAIN, MusumeGame, Side, Unit, whose_turn

LONGEST_RACE = 40


class MusumeFeatures:
    def __init__(self, matchup: Matchup[MusumeCard], profiles: Profiles) -> None:
        self.cards, self.profiles = matchup.cards, profiles
        self.usual_hp = 100 * profiles.scale
        self.units = {card.id: Unit(card) for card in matchup.cards.values() if card.kind == "unit"}
        self.damage = {
            card.id: expected_damage(card.effects, 2) / self.usual_hp
            for card in matchup.cards.values()
            if card.kind == "strategy" or card.kind == "tactic"
        }
        """What each command adds to a turn's damage."""
        self.decks = [self._deck(matchup.decks[seat], matchup.decks[1 - seat]) for seat in SEATS]

    def __call__(self, game: MusumeGame) -> Features:
        mover = whose_turn(game.turn, game.first)
        standing = [[unit for unit in side.units if unit.state != "wrecked"] for side in game.sides]
        coming = [self._coming(side) for side in game.sides]
        margin = self._race(standing[mover] + coming[mover], standing[1 - mover] + coming[1 - mover])
        one, two = (
            {
                "race": (seat == mover) * tanh(margin / 2),
                "race_won": (seat == mover) * tanh(margin * 2),
                **self._front(Outlook(game, seat, self.profiles), seat == mover, bool(coming[1 - seat])),
                **self._field(standing[seat], standing[1 - seat]),
                **self._cards(game, seat, standing[seat], coming[seat]),
            }
            for seat in SEATS
        )
        wrecks = sum([len(side.units) - len(units) for side, units in zip(game.sides, standing, strict=True)])
        return Features(one, two, wrecks / (2 * FIELD_SIZE - 2))

    def _coming(self, side: Side) -> list[Unit]:
        """The best units in hand for which the field has room."""
        held = [self.units[card] for card in side.hand if card in self.units]
        held.sort(key=lambda unit: (-self.profiles.of(unit).quality, unit.card.id))
        return held[: FIELD_SIZE - len(side.units)]

    def _race(self, first: list[Unit], second: list[Unit]) -> float:
        """The lead in HP that `first` ends with, if both lines of units only charge and strike, one after another."""
        lines = [line[:1] + sorted(line[1:], key=lambda unit: -len(unit.energy)) for line in (first, second)]
        left = [[float(hp_left(unit)) for unit in line] for line in lines]
        charges = [0, 0]
        for turn in range(LONGEST_RACE if first and second else 0):
            mine, theirs = turn % 2, 1 - turn % 2
            unit, foe = lines[mine][0], lines[theirs][0]
            charges[mine] += 1
            blow = self.profiles.of(unit).blows[min(len(unit.energy) + charges[mine], MOST_ENERGY)]
            left[theirs][0] -= blow * 2 if unit.card.advantage == foe.card.attribute else blow
            if left[theirs][0] <= 0:
                del left[theirs][0], lines[theirs][0]
                # Energy that the wrecked unit had no use for would have gone to the next.
                charges[theirs] = max(0, len(foe.energy) + charges[theirs] - 3)
                if not left[theirs]:
                    break
        return (sum(left[0]) - sum(left[1])) / self.usual_hp

    def _front(self, outlook: Outlook, moves: bool, foe_has_more: bool) -> dict[str, float]:
        """The two main units."""
        unit, foe = outlook.mine.units[MAIN], outlook.theirs.units[MAIN]
        left = max(1, hp_left(foe))
        blow = min(outlook.blow(unit, foe, 1), left) * (outlook.game.turn > 1 or not moves)
        wrecks, is_last = blow == left, not outlook.theirs.standing_reserve()
        return {
            "moves": moves,
            "moves_first_turn": moves and outlook.game.turn == 1,
            "blow": blow / self.usual_hp,
            "blow_now": moves * blow / self.usual_hp,
            "wrecks": wrecks,
            "wrecks_now": moves and wrecks,
            "energy_wrecked_now": (moves and wrecks) * min(len(foe.energy), 4),
            "wins_now": moves and wrecks and is_last,
            "share_of_last_unit": (is_last and (moves or not foe_has_more)) * blow / left,
            "main_hp": hp_left(unit) / self.usual_hp,
            "main_energy": min(len(unit.energy), 4),
            "main_light": unit.state == "light",
            "main_medium": unit.state == "medium",
            "main_advantage": unit.card.advantage == foe.card.attribute,
        }

    def _field(self, units: list[Unit], foes: list[Unit]) -> dict[str, float]:
        """The units that are not wrecked, each counting for as much as it has HP left."""
        hp = power = staying_power = full_power = energy = armour = advantage = 0.0
        attributes: list[str | None] = [foe.card.attribute for foe in foes]
        for unit in units:
            profile, left = self.profiles.of(unit), hp_left(unit) / self.usual_hp
            now = profile.power[energy_of(unit, 1)] / self.usual_hp
            hp += left
            power += now
            staying_power += left * now
            full_power += left * profile.power[energy_of(unit, 3)] / self.usual_hp
            energy += left * min(len(unit.energy), 4)
            armour += left * profile.armour / self.usual_hp
            advantage += left * attributes.count(unit.card.advantage) / (len(foes) or 1)
        return {
            "units": len(units),
            "last_unit": len(units) == 1,
            "hp": hp,
            "power": power,
            "staying_power": staying_power,
            "full_power": full_power,
            "energy": energy,
            "armour": armour,
            "advantage": advantage,
            "uniforms": sum([len(unit.uniforms) for unit in units]),
        }

    def _cards(self, game: MusumeGame, seat: Seat, units: list[Unit], coming: list[Unit]) -> dict[str, float]:
        """The hand and the deck."""
        side = game.sides[seat]
        life, free = len(side.deck), FIELD_SIZE - len(side.units)
        held = [self.cards[card] for card in side.hand]
        wearers = [unit.card for unit in units + coming]
        uniforms = [card for card in held if card.kind == "uniform" and any(map(card.suits, wearers))]
        return {
            "free_places": free,
            "units_coming": len(coming),
            "quality_coming": sum([self.profiles.of(unit).quality for unit in coming]) / self.usual_hp,
            "quality_to_draw": (free - len(coming)) * self.profiles.usual_quality[seat] / self.usual_hp,
            "units_to_draw": (free - len(coming)) * sum(map(self.units.__contains__, side.deck)) / (life or 1),
            "no_unit_to_follow": len(units) + len(coming) == 1,
            "hand": min(len(held), 8),
            "no_hand": not held,
            "uniforms_held": min(len(uniforms), 4),
            "strategies_held": min(sum([card.kind == "strategy" for card in held]), 3),
            "tactics_held": min(sum([card.kind == "tactic" for card in held]), 4),
            "damage_held": sum([self.damage.get(card, 0) for card in side.hand]),
            "deck": life / LOW_DECK,
            "deck_low": max(0, 2 - life / LOW_DECK) ** 2,
            "deck_ends_first": life < min(LOW_DECK, len(game.sides[1 - seat].deck)),
            **self.decks[seat],
        }

    def _deck(self, deck: Sequence[str], foe_deck: Sequence[str]) -> dict[str, float]:
        """What a deck list holds, for each card."""
        size, cards = len(deck) or 1, [self.cards[card] for card in deck]
        units, foes = ([self.units[card].card for card in each if card in self.units] for each in (deck, foe_deck))
        fits = sum([card.suits(unit) for card in cards if card.kind == "uniform" for unit in units])
        advantages = sum([unit.advantage == foe.attribute for unit in units for foe in foes])
        return {
            "deck_uniforms": fits / size / (len(units) or 1),
            "deck_damage": sum([self.damage.get(card, 0) for card in deck]) / size,
            "deck_advantage": advantages / (len(units) * len(foes) or 1),
        }
