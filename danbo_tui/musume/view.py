"""What may be seen of a Soukou Musume side, and dealing a side that fits it."""

from collections.abc import Mapping
from dataclasses import replace

from danbo_tui.core import sides
from danbo_tui.core.game import Matchup
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import Seat
from danbo_tui.core.view import View
from danbo_tui.musume.cards import MusumeCard, Skill, counts_as_unit, uniform_card, unit_card
from danbo_tui.musume.conditions import retreat_cost
from danbo_tui.musume.effects import Ability, State
from danbo_tui.musume.state import MAIN, Activity, Lasting, MusumeGame, Side, Unit


@sides.read_only
class UnitView:
    card: str
    hp: int
    """With its uniforms, before damage."""
    damage: int
    state: State
    energy_count: int
    energy: tuple[str, ...] | None
    """None for everyone but its owner."""
    uniforms: tuple[str, ...]
    retreat: int
    lasting: tuple[Lasting, ...]
    just_deployed: bool
    just_equipped: bool
    fighting: bool
    activity: Activity

    @property
    def hp_left(self) -> int:
        return 0 if self.state == "wrecked" else max(0, self.hp - self.damage)

    def skills(self, cards: Mapping[str, MusumeCard]) -> tuple[Skill, ...]:
        """Its own and then its uniforms', in the order that `skill N` counts."""
        return unit_from(self, cards).skills()


@sides.read_only
class SideView(sides.SideView):
    discard: tuple[str, ...]
    units: tuple[UnitView, ...]
    """The main unit, then the reserve. Empty while the opening unit is face down, except for its owner."""
    face_down: bool
    glimpsed: tuple[str, ...]
    bonuses: tuple[Lasting, ...]
    redraws: int
    using: str | None
    judging: tuple[str, ...]
    charged: bool
    used_strategy: bool
    retreated: bool
    tactics: int
    in_play: str | None

    def in_sight(self) -> tuple[str, ...]:
        seen = [*sides.SideView.in_sight(self), *self.discard, *self.judging]
        if self.using:
            seen.append(self.using)
        if self.in_play:
            seen.append(self.in_play)
        if self.hand is None:
            seen += self.glimpsed
        for unit in self.units:
            seen.append(unit.card)
            seen += unit.uniforms + (unit.energy or ())
        return tuple(seen)


MusumeView = View[SideView]


def abilities_at(view: MusumeView, seat: Seat, place: int, cards: Mapping[str, MusumeCard]) -> list[Ability]:
    """In the order that `activate PLACE N` counts."""
    own = [ability for _, ability in unit_from(view.sides[seat].units[place], cards).abilities()]
    lent = [ability for side in view.sides if side.in_play for ability in cards[side.in_play].abilities]
    return own + lent if place == MAIN else own


def view_side(game: MusumeGame, seat: Seat, own: bool) -> SideView:
    side = game.sides[seat]
    face_down = game.phase == "setup" and bool(side.units)
    units = () if face_down and not own else tuple([_view_unit(game, seat, unit, own) for unit in side.units])
    return SideView(
        len(side.deck), len(side.hand), tuple(side.hand) if own else None, side.known_bottom(), side.shown,
        tuple(side.discard), units, face_down, side.glimpsed, side.bonuses, side.redraws, side.using, side.judging,
        side.charged, side.used_strategy, side.retreated, side.tactics, side.in_play,
    )  # fmt: skip


def _view_unit(game: MusumeGame, seat: Seat, unit: Unit, own: bool) -> UnitView:
    # A standing effect may ask about the opposing unit, which is still face down during the set-up.
    retreat = unit.card.retreat if game.phase == "setup" else retreat_cost(game, seat, unit)
    return UnitView(
        unit.card.id, unit.hp(), unit.damage, unit.state, len(unit.energy), unit.energy if own else None,
        tuple([uniform.id for uniform in unit.uniforms]) if unit.uniforms else (), retreat, unit.lasting,
        unit.just_deployed, unit.just_equipped, unit.fighting, unit.activity,
    )  # fmt: skip


def sample_side(view: MusumeView, seat: Seat, matchup: Matchup[MusumeCard], rng: Rng | None) -> Side:
    seen = view.sides[seat]
    units = [unit_from(unit, matchup.cards) for unit in seen.units]
    deck, hand = _deal(view, seat, units, matchup, rng) if rng else seen.outline()
    return Side(
        deck, hand, len(seen.bottom), seen.shown, list(seen.discard), units, seen.glimpsed, seen.bonuses,
        seen.redraws, seen.using, seen.judging, seen.charged, seen.used_strategy, seen.retreated, seen.tactics,
        seen.in_play,
        known_to=seen.known_to,
    )  # fmt: skip


def _deal(
    view: MusumeView, seat: Seat, units: list[Unit], matchup: Matchup[MusumeCard], rng: Rng
) -> tuple[list[str], list[str]]:
    """Returns a deck and a hand, and gives `units` their face-down cards."""
    seen, cards = view.sides[seat], matchup.cards
    unseen = seen.unseen(matchup.decks[seat])
    dealt = seen
    if seen.hand is None and view.phase == "setup" and seen.hand_size + seen.face_down:
        # The opening hand held a unit: it is still there, or it lies face down.
        lead = rng.choice([card for card in unseen if counts_as_unit(cards[card])] or unseen)
        unseen.remove(lead)
        if seen.face_down:
            units.append(Unit(unit_card(cards, lead)))
        else:
            dealt = replace(seen, shown=(lead,))
    deck, hand = dealt.deal(unseen, rng)
    if seen.hand is None and seen.units:
        hand = _deal_energy(seen, hand, units, rng)
    return deck, hand


def _deal_energy(seen: SideView, held: list[str], units: list[Unit], rng: Rng) -> list[str]:
    """Shares out the cards that are not in the deck among the units' energy, and returns the rest as the hand."""
    loose = [*held[len(seen.shown) :], *seen.glimpsed]
    if seen.glimpsed:
        rng.shuffle(loose)
    for unit, shown in zip(units, seen.units, strict=True):
        unit.energy, loose = tuple(loose[: shown.energy_count]), loose[shown.energy_count :]
    return [*seen.shown, *loose]


def unit_from(seen: UnitView, cards: Mapping[str, MusumeCard]) -> Unit:
    return Unit(
        unit_card(cards, seen.card), seen.damage, seen.state, seen.energy or (sides.UNKNOWN,) * seen.energy_count,
        tuple([uniform_card(cards, card) for card in seen.uniforms]) if seen.uniforms else (), seen.lasting,
        seen.just_deployed, seen.just_equipped, seen.fighting, seen.activity,
    )  # fmt: skip
