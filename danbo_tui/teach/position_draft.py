"""A position that is being set up by hand, card by card."""

from dataclasses import dataclass, field
from itertools import cycle, islice

from danbo_tui.core.game import Matchup
from danbo_tui.core.positions import Position
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1, P2, SEAT_NAMES, SEATS, Seat
from danbo_tui.core.words import GameName
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import starters
from danbo_tui.formats.problems import Problem
from danbo_tui.games import GAMES
from danbo_tui.hotseat.record import Options, Player, Record
from danbo_tui.musume.effects import State

ZONES: dict[GameName, dict[str, str | None]] = {
    "lbx": {"hand": None, "deck": None, "level": "lbx", "chance": "lbx", "trash": None},
    "musume": {"hand": None, "deck": None, "discard": None},
}
"""Each game's piles, with the one kind of card that a pile takes, if it is choosy."""
LARGEST_PILE = 99
USUAL_REST = 15
USUAL_TURN = {"lbx": 1, "musume": 3}
"""The first in which the first player may do everything."""


@dataclass
class UnitDraft:
    card: str
    damage: int = 0
    state: State = "normal"
    energy: int = 0
    uniforms: list[str] = field(default_factory=list)


@dataclass
class SideDraft:
    piles: dict[str, list[str]]
    units: list[UnitDraft] = field(default_factory=list)
    """The main unit, then the reserve."""
    rest: int = USUAL_REST
    """How many cards lie in the deck under the named ones. With none at all, the game would end at once."""


class PositionDraft:
    """Cards that needn't be named, the rest of a deck and a unit's energy, come from that seat's starter deck."""

    def __init__(self, game: GameName) -> None:
        self.game, self.cards = game, load_pool(game)
        self.turn, self.first = USUAL_TURN[game], P1
        self.sides = [SideDraft({zone: [] for zone in ZONES[game]}) for _ in SEATS]

    @property
    def has_units(self) -> bool:
        return self.game == "musume"

    @property
    def is_empty(self) -> bool:
        return not any(side.units or any(side.piles.values()) for side in self.sides)

    def problems(self) -> list[tuple[Seat, Problem]]:
        """What keeps it from being played, and on whose side."""
        if lacking := [seat for seat in SEATS if self.has_units and not self.sides[seat].units]:
            return [(seat, Problem("position.no_main")) for seat in lacking]
        faults = self.position().faults(self.cards)
        return [(SEAT_NAMES.index(str(fault.path[0])), Problem(fault.problem, fault.facts)) for fault in faults]

    def position(self) -> Position:
        """Each side must have its main unit, if the game has units."""
        written = {"turn": self.turn, "first": SEAT_NAMES[self.first], "p1": self._written(P1), "p2": self._written(P2)}
        return GAMES[self.game].written_position.model_validate(written)

    def record(self, names: tuple[str, str]) -> Record:
        """A game from here, in which one person can play both sides."""
        position = self.position()
        matchup = Matchup.of(self.cards, position.p1.deck_list(), position.p2.deck_list())
        players, options = (Player(names[0]), Player(names[1])), Options(open_hands=True, advice=True)
        return Record(self.game, matchup, players, 0, position=position, options=options)

    def _written(self, seat: Seat) -> dict[str, object]:
        side, starter = self.sides[seat], sorted(starters(self.game)[seat].card_list())
        Rng(seat).shuffle(starter)
        unnamed = cycle(starter)
        written: dict[str, object] = {**side.piles, "deck": [*side.piles["deck"], *islice(unnamed, side.rest)]}
        units = [
            {
                "unit": unit.card, "damage": unit.damage, "state": unit.state,
                "energy": list(islice(unnamed, unit.energy)), "uniforms": unit.uniforms,
            }
            for unit in side.units
        ]  # fmt: skip
        return written | {"main": units[0], "reserve": units[1:]} if units else written
