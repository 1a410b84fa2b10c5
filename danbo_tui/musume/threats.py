"""What each main unit's skills would do to the other main unit when it next can use them, from public facts alone."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from danbo_tui.core.costs import Branching
from danbo_tui.core.effects import Effect
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Refusal
from danbo_tui.core.seats import P1, P2, Seat, other
from danbo_tui.core.sums import Sum
from danbo_tui.musume.cards import MusumeCard, Skill
from danbo_tui.musume.damage import skill_damage
from danbo_tui.musume.engine import MusumeEngine
from danbo_tui.musume.forecast import forecast, total_damage
from danbo_tui.musume.legality import why_no_charge, why_not_charge, why_not_skill
from danbo_tui.musume.state import IDLE, MAIN, Lasting, MusumeGame, Side, whose_turn
from danbo_tui.musume.verbs import Judge, MoveCards
from danbo_tui.musume.view import MusumeView, SideView, UnitView, unit_from

# A skill may draw, and nobody is to lose by that here. No skill's damage depends on the size of a deck.
_DECK_SIZE = 20


class Threat(NamedTuple):
    skill: Skill
    least: int
    """The damage to the opposing main unit if every judgement fails, with no more energy than the skill needs."""
    most: int
    """The same if all goes well, with this turn's charge too."""
    working: Sum | None
    """The printed damage with all that is sure to change it. None if it prints none."""
    short: int
    """How much more energy the skill needs."""
    barred: Refusal | None
    """Why it couldn't be used even with that energy."""


class _PublicSide(NamedTuple):
    units: tuple[UnitView, ...]
    bonuses: tuple[Lasting, ...]
    hand_size: int
    discard: tuple[str, ...]
    charged: bool
    in_play: str | None


@dataclass(frozen=True)
class _PublicFacts:
    sides: tuple[_PublicSide, _PublicSide]
    turn: int
    first: Seat
    cards: Mapping[str, MusumeCard] = field(hash=False)


def threats(view: MusumeView, seat: Seat, cards: Mapping[str, MusumeCard]) -> tuple[Threat, ...]:
    """In this turn if it is the seat's, and otherwise in the next. Empty until two main units face each other."""
    if view.phase == "setup" or any(not side.units or side.units[MAIN].state == "wrecked" for side in view.sides):
        return ()
    return _threats(
        _PublicFacts((_public(view.sides[P1]), _public(view.sides[P2])), view.turn, view.first, cards), seat
    )


def _public(side: SideView) -> _PublicSide:
    units = tuple(replace(unit, energy=None) if unit.energy is not None else unit for unit in side.units)
    return _PublicSide(units, side.bonuses, side.hand_size, side.discard, side.charged, side.in_play)


@lru_cache(maxsize=16)
def _threats(facts: _PublicFacts, seat: Seat) -> tuple[Threat, ...]:
    game = _imagine(facts)
    if whose_turn(game.turn, game.first) != seat:
        for side in game.sides:
            side.end_turn(game.turn)
        game.turn += 1
    skills = game.sides[seat].units[MAIN].skills()
    return tuple(_threat(game, seat, number, skill) for number, skill in enumerate(skills, 1))


def _imagine(facts: _PublicFacts) -> MusumeGame:
    """A game with these facts. Copies of one card stand for all the hidden ones, which conditions can only count."""
    blank = facts.sides[P1].units[MAIN].card

    def side(seen: _PublicSide) -> Side:
        units = [unit_from(unit, facts.cards) for unit in seen.units]
        for unit, shown in zip(units, seen.units, strict=True):
            unit.energy, unit.fighting, unit.activity = (blank,) * shown.energy_count, False, IDLE
        deck, hand = [blank] * _DECK_SIZE, [blank] * seen.hand_size
        return Side(
            deck,
            hand,
            discard=list(seen.discard),
            units=units,
            bonuses=seen.bonuses,
            charged=seen.charged,
            in_play=seen.in_play,
        )

    game = MusumeEngine(Matchup(facts.cards, ((), ())), (side(facts.sides[P1]), side(facts.sides[P2])), 0)
    game.turn, game.first, game.phase = facts.turn, facts.first, "main"
    return game


def _threat(game: MusumeGame, seat: Seat, number: int, skill: Skill) -> Threat:
    side, target = game.sides[seat], game.sides[other(seat)].units[MAIN]
    user = side.units[MAIN]
    energy, can_charge = user.energy, not (why_no_charge(side) or why_not_charge(user))
    short = max(0, skill.cost - len(energy))
    user.energy = energy + (user.card.id,) * short
    barred, working = why_not_skill(game, user, skill), skill_damage(game, seat, number, user, target)
    least = total_damage(game, seat, number, lucky=False)
    if working and working.total != least and (expected := forecast(game, seat, number)):
        working = expected.sure
    user.energy = energy + (user.card.id,) * max(short, can_charge)
    most = total_damage(_holding_what_helps(game, seat, skill), seat, number, lucky=True)
    user.energy = energy
    return Threat(skill, min(least, most), max(least, most), working, short, barred)


def _holding_what_helps(game: MusumeGame, seat: Seat, skill: Skill) -> MusumeGame:
    """At best, a skill that asks for a certain kind of hidden card finds one."""
    for transfer in _transfers(skill.effects + skill.after):
        wanted = next((card.id for card in game.cards.values() if transfer.takes(card)), None)
        if wanted and (transfer.then or transfer.each) and transfer.source != "discard":
            game = game.clone()
            pile = game.sides[seat if transfer.target == "you" else other(seat)].pile(transfer.source)
            pile[:] = ([wanted] * transfer.most(len(pile)) + pile)[: len(pile)]
    return game


def _transfers(effects: Iterable[Effect]) -> Iterator[MoveCards]:
    for effect in effects:
        if isinstance(effect, MoveCards):
            yield effect
            yield from _transfers(effect.then)
        elif isinstance(effect, Branching):
            for outcome in effect.outcomes():
                yield from _transfers(outcome)
        elif isinstance(effect, Judge):
            yield from _transfers(effect.win)
