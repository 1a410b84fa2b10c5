"""The Game protocol, and the loop that runs either game's steps."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Self

from pydantic import JsonValue
from typing_extensions import TypeVar

from danbo_tui.core.adjust_notation import ADJUST
from danbo_tui.core.cards import Card
from danbo_tui.core.effects import Effect, Trigger
from danbo_tui.core.events import Event, FirstPlayerChosen, GameOver, TurnStarted
from danbo_tui.core.matchup import CardT as CardT
from danbo_tui.core.matchup import Matchup as Matchup
from danbo_tui.core.moves import CONCEDE, IllegalMove, Move, Refusal, notate
from danbo_tui.core.positions import Fault, Position
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1, P2, SEAT_NAMES, Seat, Viewer, Winner, other, seat_named
from danbo_tui.core.sides import Side, knower
from danbo_tui.core.steps import Step, step_name
from danbo_tui.core.view import Forecast, Offer, SideViewT, View
from danbo_tui.core.words import GameName

# With these defaults, a bare `Game`, `Matchup` or `View` is either game's, and offers only what both have.
SideT = TypeVar("SideT", bound=Side, covariant=True, default=Side)
GameT = TypeVar("GameT")

OPENING_HAND = 5
TURN = Step("turn")
TOSS = Step("toss")


class Question(NamedTuple, Generic[GameT]):
    """One kind of question. `legal` and `why_not` are built from the same checks, and a property test ties them."""

    move_kinds: tuple[str, ...]
    legal: Callable[[GameT, Step], list[Move]]
    why_not: Callable[[GameT, Step, Move], Refusal | None]
    answer: Callable[[GameT, Step, Move], None]
    candidates: Callable[[GameT, Step], Iterable[Move]] | None = None
    """The moves worth showing, refused ones too. By default, the shortlist."""
    shortlist: Callable[[GameT, Step], list[Move]] | None = None
    """For a question that can have too many answers to list: see `Game.shortlist`."""


class Frame(Generic[SideViewT]):
    """One event, and the game just after it. Both come out only as some viewer may see them."""

    __slots__ = ("_after", "_event")

    def __init__(self, event: Event, after: "Game[Card, Side, SideViewT]") -> None:
        self._event = event
        self._after = after

    def event(self, viewer: Viewer) -> Event:
        return self._event.seen_by(viewer)

    def view(self, viewer: Viewer) -> View[SideViewT]:
        return self._after.view(viewer)

    def opening(self) -> tuple[Position, int] | None:
        """For the frame that starts a turn, the position and seed that a save needs. Not for the screen."""
        return (self._after.position(), self._after.rng.state) if isinstance(self._event, TurnStarted) else None


class Game(ABC, Generic[CardT, SideT, SideViewT]):
    """A game in progress.

    Make one with `deal` or `from_position`, then `begin` it. From then on it always rests at a question, or is over.
    """

    __slots__ = (
        "agenda", "cards", "ending", "extra_turn", "first", "frames", "luck", "matchup", "phase", "question", "rng",
        "sides", "turn", "winner",
    )  # fmt: skip

    name: ClassVar[GameName]
    deck_size: ClassVar[int]
    setup_rule: ClassVar[str]
    winning_rule: ClassVar[str]
    written_card: ClassVar[Any]
    """The type that validates one card of a card set."""
    written_position: ClassVar[type[Position]]
    steps: ClassVar[Mapping[str, Callable[[Any, Step], None]]]
    questions: ClassVar[Mapping[str, Question[Any]]]
    adjusting: ClassVar[Question[Any]]
    """Takes the open question's place for an `adjust` move."""
    side_type: type[SideT]
    hand_moves: ClassVar[tuple[str, ...]] = ()
    """Answers to a question on the table that only the hand's owner may be offered."""

    def __init__(self, matchup: Matchup[CardT], sides: tuple[SideT, SideT], seed: int) -> None:
        self.matchup = matchup
        self.cards = matchup.cards
        self.sides = sides
        self.rng = Rng(seed)
        self.turn = 0
        self.first: Seat = P1
        self.phase = "setup"
        self.extra_turn = False
        self.agenda: list[Step] = []
        """A stack: the last step is the next to happen."""
        self.question: Step | None = None
        self.winner: Winner | None = None
        self.ending: str | None = None
        self.frames: list[Frame[SideViewT]] | None = None
        self.luck: bool | None = None
        """For a forecast, on a clone: whatever hidden cards would decide goes the player's way, or against them."""

    # Starting

    @classmethod
    def deal(cls, matchup: Matchup[CardT], seed: int, first: Seat | None = None) -> Self:
        """A game about to be set up, from two legal decks. Without `first`, a coin is tossed."""
        one, two = (cls.side_type(list(deck), []) for deck in matchup.decks)
        game = cls(matchup, (one, two), seed)
        game.agenda = [TURN, TOSS if first is None else Step("first", first), Step("deal")]
        return game

    @classmethod
    def from_position(cls, pool: Mapping[str, CardT], position: Position, seed: int = 0) -> Self:
        """A game about to start a turn. The position must have no faults."""
        matchup = Matchup.of(pool, position.p1.deck_list(), position.p2.deck_list(), position.card_ids())
        game = cls(matchup, (cls._read_side(position.p1, pool), cls._read_side(position.p2, pool)), seed)
        game.turn, game.first, game.agenda = position.turn, seat_named(position.first), [TURN]
        return game

    @classmethod
    def sample(cls, view: View[SideViewT], rng: Rng, matchup: Matchup[CardT]) -> Self:
        """Deals the hidden cards at random, so that `sample(view).view(view.viewer) == view`."""
        sides = cls._sample_side(view, P1, matchup, rng), cls._sample_side(view, P2, matchup, rng)
        return cls(matchup, sides, rng.next())._at_same_point(view)

    @classmethod
    def outline(cls, view: View[SideViewT], matchup: Matchup[CardT], with_deck: bool = True) -> Self:
        """A quick `sample` that can be read but not played. Hidden cards are UNKNOWN.

        `with_deck`, the viewer's own deck holds its real cards, though not in their real order.
        """
        sides = cls._sample_side(view, P1, matchup, None), cls._sample_side(view, P2, matchup, None)
        if with_deck and (seat := view.viewer) is not None:
            sides[seat].deck = view.sides[seat].sorted_deck(matchup.decks[seat])
        return cls(matchup, sides, 0)._at_same_point(view)

    def clone(self) -> Self:
        """An independent copy."""
        sides = self.sides[P1].clone(), self.sides[P2].clone()
        twin = type(self)(self.matchup, sides, self.rng.state)._at_same_point(self)
        twin.luck = self.luck
        return twin

    def _at_same_point(self, model: "Self | View") -> Self:
        self.turn = model.turn
        self.first = model.first
        self.phase = model.phase
        self.extra_turn = model.extra_turn
        self.agenda = list(model.agenda)
        self.question = model.question
        self.winner = model.winner
        self.ending = model.ending
        return self

    def begin(self) -> list[Frame[SideViewT]]:
        """Runs on to the first question, and returns what happened on the way."""
        return self._record(self.run)

    # Moving

    def legal_moves(self) -> list[Move]:
        """Every answer to the open question. `concede` and `adjust` are never listed."""
        question = self.question
        return self.questions[question.name].legal(self, question) if question else []

    def shortlist(self) -> list[Move]:
        """`legal_moves`, but with only a few ways to pay a cost that has very many. It is always quick."""
        question = self.question
        if question is None:
            return []
        asked = self.questions[question.name]
        return (asked.shortlist or asked.legal)(self, question)

    def refusal(self, seat: Seat, move: Move) -> Refusal | None:
        """Why `seat` can't make `move` now, or None if they can."""
        question = self.question
        if question is None:
            return Refusal(self.winning_rule, "game_over")
        if move == CONCEDE:
            return None
        if seat != question.seat:
            return Refusal(question.rule, "out_of_turn")
        asked = self.adjusting if move.kind == ADJUST else self.questions[question.name]
        if move.kind not in asked.move_kinds:
            return Refusal(question.rule, f"now_{question.name}")
        return asked.why_not(self, question, move)

    def play(self, seat: Seat, move: Move) -> list[Frame[SideViewT]]:
        """Makes a move and runs on to the next question. Raises IllegalMove, and then nothing has changed."""
        if refusal := self.refusal(seat, move):
            raise IllegalMove(seat, move, refusal)
        if move == CONCEDE:
            return self._record(self.finish, other(seat), "conceded")
        return self._record(self.apply, move)

    def apply(self, move: Move) -> None:
        """`play` for search and simulation: takes one of `legal_moves()` on trust, and makes no frames."""
        question = self.question
        assert question is not None
        self.question = None
        (self.adjusting if move.kind == ADJUST else self.questions[question.name]).answer(self, question, move)
        self.run()

    def run(self) -> None:
        """Takes steps until one asks a question or the game ends."""
        agenda, steps = self.agenda, self.steps
        while self.question is None and agenda:
            step = agenda.pop()
            steps[step.name](self, step)

    def _record(self, action: Callable[..., None], *args: object) -> list[Frame[SideViewT]]:
        frames = self.frames = []
        try:
            action(*args)
        finally:
            self.frames = None
        return frames

    # Looking

    def view(self, viewer: Viewer, shortlist: Sequence[Move] | None = None) -> View[SideViewT]:
        """A caller who has the asked seat's `shortlist` already can save it being listed again."""
        if shortlist and self.question and self.question.seat == viewer:
            legal = tuple(shortlist)
        else:
            legal = self._shown_to(viewer, self.shortlist)
        sides = self._view_side(P1, viewer == P1), self._view_side(P2, viewer == P2)
        one, two = self.sides
        if one.known_to or two.known_to:
            sides = sides[P1].with_top(one, knower(viewer, P1)), sides[P2].with_top(two, knower(viewer, P2))
        return View(
            self.name, viewer, self.turn, self.first, self.phase, self.extra_turn, self.question,
            legal, tuple(self.agenda), self.winner, self.ending, sides,
        )  # fmt: skip

    def offers(self, viewer: Viewer) -> list[Offer]:
        """The moves to put on `viewer`'s screen, each with its refusal or its forecast."""
        question = self.question
        if question is None:
            return []
        asked = self.questions[question.name]
        moves = self._shown_to(viewer, lambda: (asked.candidates or asked.shortlist or asked.legal)(self, question))
        return [Offer(move, self.refusal(question.seat, move), self.forecast(move)) for move in moves]

    def _shown_to(self, viewer: Viewer, moves: Callable[[], Iterable[Move]]) -> tuple[Move, ...]:
        if self.question is None or (self.question.private and viewer != self.question.seat):
            return ()
        if viewer == self.question.seat:
            return tuple(moves())
        return tuple(move for move in moves() if not self.needs_hand(move))

    def needs_hand(self, move: Move) -> bool:
        """Whether offering or refusing an answer to a question on the table would tell something of the hand."""
        return move.kind in self.hand_moves

    def forecast(self, move: Move) -> Forecast | None:
        """The damage that a move would deal, if it deals any."""
        return None

    def outcome(self, *, brief: bool = False) -> dict[str, JsonValue]:
        """The whole state, hidden cards included, in the scenario format's terms. A `brief` one has the shortlist."""
        question, moves = self.question, self.shortlist() if brief else self.legal_moves()
        return {
            "turn": self.turn,
            "first": SEAT_NAMES[self.first],
            "step": step_name(self.phase, question),
            "to_move": SEAT_NAMES[question.seat] if question else None,
            "legal": [notate(question.seat, move) for move in moves] if question else [],
            "winner": self.winner,
            "p1": self._side_outcome(P1),
            "p2": self._side_outcome(P2),
        }

    # For the rules

    def tell(self, event: Event) -> None:
        """Reports what has just happened. Hot paths test `frames` first, so that a playout builds no events."""
        if self.frames is not None:
            self.frames.append(Frame(event, self.snapshot()))

    def snapshot(self) -> Self:
        """The game as it is shown in the middle of a step."""
        return self.clone()

    def queue(self, effects: Sequence[Effect], user: Seat, card: str | None, rule: str) -> None:
        """Puts a card's effects next on the agenda, to happen in printed order."""
        for effect in reversed(effects):
            self.agenda.append(Step("effect", user, rule, False, card, effect, user))

    def fire(self, triggers: Sequence[Trigger], when: str, user: Seat, card: str, rule: str) -> None:
        """Queues the effects of those of a card's triggers that wait for this moment."""
        for trigger in reversed(triggers):
            if trigger.when == when:
                self.queue(trigger.effects, user, card, rule)

    def finish(self, winner: Seat | None, ending: str) -> None:
        """Ends the game at once: nothing more resolves."""
        self.winner = "draw" if winner is None else SEAT_NAMES[winner]
        self.ending = ending
        self.question = None
        self.agenda.clear()
        self.tell(GameOver(self.winning_rule, winner, ending))

    # What each game provides

    @classmethod
    @abstractmethod
    def deck_faults(cls, deck: Mapping[str, int], pool: Mapping[str, CardT]) -> Iterator[Fault]:
        """Why a deck, as counts of cards in `pool`, can't be played."""

    @abstractmethod
    def position(self) -> Position:
        """The position to write out. It is whole only at the start of a turn: see `Frame.opening`."""

    @staticmethod
    @abstractmethod
    def _read_side(written: Any, cards: Mapping[str, CardT], /) -> SideT: ...

    @staticmethod
    @abstractmethod
    def _sample_side(view: View[SideViewT], seat: Seat, matchup: Matchup[CardT], rng: Rng | None) -> SideT: ...

    @abstractmethod
    def _view_side(self, seat: Seat, own: bool) -> SideViewT: ...

    @abstractmethod
    def _side_outcome(self, seat: Seat) -> dict[str, JsonValue]: ...


def settle_first(game: Game, step: Step) -> None:
    """The last step of either set-up (L2, M2)."""
    game.first = game.rng.below(2) if step.name == "toss" else step.seat
    game.turn = 1
    game.tell(FirstPlayerChosen(game.setup_rule, game.first, tossed=step.name == "toss"))
