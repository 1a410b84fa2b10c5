"""A draft for two: the bundles of each round, the picks so far, and the decks that come of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from danbo_tui.core.cards import Card
from danbo_tui.core.seats import P1, P2, SEATS, Seat, other
from danbo_tui.core.words import GameName
from danbo_tui.draft.building import working_deck
from danbo_tui.draft.judge import Counts, DeckJudge
from danbo_tui.formats.decks.decks import broken_rules
from danbo_tui.formats.problems import Problem
from danbo_tui.hotseat.record import Options, Player

ROUNDS = 6
LEADER_PICKS = (True, False, False, True)
"""Whose each pick of a round is. The seats take turns to lead a round, so that neither is ahead."""
PICKS_A_ROUND = len(LEADER_PICKS)

Bundle = Counts


class Pick(NamedTuple):
    seat: Seat
    bundle: Bundle


@dataclass(frozen=True)
class DraftSetup:
    """What is settled before any card is dealt."""

    game: GameName
    players: tuple[Player, Player]
    seed: int
    options: Options = field(default_factory=Options)
    first: Seat | None = None
    """Who picks first, and is first in the game. None for a coin toss each time."""


@dataclass
class DeckDraft:
    setup: DraftSetup
    cards: Mapping[str, Card]
    first_picker: Seat
    rounds: Sequence[Sequence[Bundle]]
    spares: Counts
    """Both players may use all of these. They are a working deck by themselves."""
    picks: list[int] = field(default_factory=list)
    """Each is a place in its round."""
    decks: tuple[Counts, Counts] | None = None
    """None until the last pick."""

    @cached_property
    def judge(self) -> DeckJudge:
        return DeckJudge(self.setup.game, self.cards)

    @property
    def names(self) -> tuple[str, str]:
        return self.setup.players[0].name, self.setup.players[1].name

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in SEATS if self.setup.players[seat].bot is None]

    @property
    def length(self) -> int:
        """How many picks there are, both players' together."""
        return len(self.rounds) * PICKS_A_ROUND

    @property
    def is_over(self) -> bool:
        return len(self.picks) == self.length

    @property
    def round(self) -> int:
        """From 0. The last one stays on the table."""
        return min(len(self.picks) // PICKS_A_ROUND, len(self.rounds) - 1)

    @property
    def table(self) -> Sequence[Bundle]:
        return self.rounds[self.round]

    def picker_at(self, number: int) -> Seat:
        round_, turn = divmod(number, PICKS_A_ROUND)
        leader = other(self.first_picker) if round_ % 2 else self.first_picker
        return leader if LEADER_PICKS[turn] else other(leader)

    @property
    def picker(self) -> Seat:
        return self.picker_at(len(self.picks))

    @property
    def pickers_left(self) -> list[Seat]:
        """In this round, from the one whose turn it is."""
        return [self.picker_at(number) for number in range(len(self.picks), (self.round + 1) * PICKS_A_ROUND)]

    @property
    def takers(self) -> dict[int, Seat]:
        """Who took the bundles that are gone from the table, by place."""
        numbers = range(self.round * PICKS_A_ROUND, len(self.picks))
        return {self.picks[number]: self.picker_at(number) for number in numbers}

    @property
    def free(self) -> list[int]:
        return [] if self.is_over else [place for place in range(len(self.table)) if place not in self.takers]

    @property
    def history(self) -> list[Pick]:
        return [
            Pick(self.picker_at(number), self.rounds[number // PICKS_A_ROUND][place])
            for number, place in enumerate(self.picks)
        ]

    def picked(self, seat: Seat) -> Counts:
        return sum((pick.bundle for pick in self.history if pick.seat == seat), Counts())

    def available(self, seat: Seat) -> Counts:
        """All that a seat's deck may be made of."""
        return self.picked(seat) + self.spares

    def take(self, place: int) -> None:
        if place not in self.free:
            raise ValueError(place)
        self.picks.append(place)
        self.build_decks()

    def build_decks(self) -> None:
        """Does nothing before the last pick."""
        if self.is_over:
            self.decks = self.suggested_deck(P1), self.suggested_deck(P2)

    def suggested_deck(self, seat: Seat) -> Counts:
        best_first = sorted(self.spares.items(), key=lambda each: (-self.judge.worths[each[0]], each[0]))
        return self.in_order(working_deck(self.judge, self.picked(seat), dict(best_first)) or self.spares)

    def in_order(self, counts: Counts) -> Counts:
        """As a deck is listed: by kind, and then by id."""
        kinds = list(dict.fromkeys(kind for pair in self.judge.drafting.kinds for kind in pair))
        order = sorted(+counts, key=lambda card_id: (kinds.index(self.cards[card_id].kind), card_id))
        return Counts({card_id: counts[card_id] for card_id in order})

    def deck(self, seat: Seat) -> Counts:
        assert self.decks
        return self.decks[seat]

    def faults(self, deck: Counts) -> list[Problem]:
        """The deck rules that it breaks."""
        return broken_rules(self.setup.game, deck, self.cards)

    def adjust(self, seat: Seat, deck: Counts) -> None:
        """`deck` is legal, and made of what is available to the seat."""
        if self.faults(deck) or deck - self.available(seat):
            raise ValueError(deck)
        self.decks = (self.deck(P1), self.in_order(deck)) if seat == P2 else (self.in_order(deck), self.deck(P2))

    @property
    def can_undo(self) -> bool:
        return any(pick.seat in self.people for pick in self.history)

    def undo(self) -> None:
        """Takes back the last pick by a person, and any by a bot since."""
        while self.can_undo:
            self.picks.pop()
            self.decks = None
            if self.picker in self.people:
                return
