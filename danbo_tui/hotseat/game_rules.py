"""What a session needs to know of each game: when both watch, when to pause, and when to ask "are you sure?".

A caution reads only the mover's view, so it gives nothing away.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from itertools import takewhile
from typing import Generic, Literal, NamedTuple

from danbo_tui.core.adjust_notation import ADJUST
from danbo_tui.core.events import Event
from danbo_tui.core.game import Frame, Game, Matchup
from danbo_tui.core.moves import Move, Refusal
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import Seat
from danbo_tui.core.view import SideViewT, View
from danbo_tui.games import GAMES


class Caution(NamedTuple):
    reason: str
    """A key among the `session.caution` messages."""
    reminder: bool = False
    """Advice that a setting turns off, where the rest warn of losing the game."""


DOES_NOTHING = Caution("does_nothing", reminder=True)


def try_out(view: View, move: Move, matchup: Matchup, seed: int = 0) -> tuple[list[Frame], Game]:
    """Plays the move with the hidden cards dealt at random. Returns its frames, and the game afterwards."""
    assert view.question is not None
    game = GAMES[view.game].sample(view, Rng(seed), matchup)
    return game.play(view.question.seat, move), game


def does_nothing(frames: list[Frame], after: Game) -> bool:
    """Whether every effect of the card that was just used found its condition unmet, or nothing to act on."""
    effects = takewhile(lambda event: event.source, (frame.event(None) for frame in frames[1:]))
    choosing = after.question and after.question.effect
    return not choosing and all(event.idle for event in effects)


ReadyChoices = Mapping[str, Refusal | None]
"""The cards of a hand that are of a kind to be ready, each with why it can't be. The best default comes first."""

Pause = Literal["both_look", "check", "judgement", "over"]


class HotseatRules(ABC, Generic[SideViewT]):
    both_watch: tuple[type[Event], ...]
    """Before one of these is shown, the hand is put away and the opponent is called back."""
    pauses: Mapping[type[Event], Pause]
    """After one of these, the table waits for the players."""
    idle_move: Move
    """The move that does nothing. With a caution against it, it wastes the turn."""
    ending_kinds: tuple[str, ...] = ()
    """Where a turn's moves come in any order, the kinds that end it."""
    whole_turns = False
    """A player takes a whole turn behind one curtain, so its moves are played back when both look again."""

    def gain(self, view: View[SideViewT], seat: Seat, move: Move, matchup: Matchup) -> int:
        """Where the cursor should start: 0 for a wasteful move, and more for a better one of its kind."""
        return int(not self.is_wasteful(view, seat, move, matchup))

    @abstractmethod
    def cards_used(self, view: View[SideViewT], seat: Seat, move: Move) -> Iterable[str]:
        """The cards whose rules a move brings into play."""

    def is_by_hand(self, view: View[SideViewT], move: Move, matchup: Matchup) -> bool:
        """Whether a legal move may do more than the numbers show. Such a move is never called wasteful, or judged."""
        if not matchup.by_hand or view.question is None:
            return False
        used = self.cards_used(view, view.question.seat, move)
        return move.kind == ADJUST or any(matchup.cards[card].text for card in used)

    def obvious_choice(self, view: View[SideViewT], matchup: Matchup) -> Move | None:
        """The answer to an effect's choice, if the table's view shows that only one makes sense."""
        return None

    @abstractmethod
    def cautions(self, view: View[SideViewT], seat: Seat, move: Move, matchup: Matchup) -> Iterator[Caution]:
        """What to ask about before `seat`, whose view this is, makes a legal move."""

    def is_wasteful(self, view: View[SideViewT], seat: Seat, move: Move, matchup: Matchup) -> bool:
        """Whether a legal move spends something for nothing, as far as the view can tell."""
        return False

    # For a game in which cards are played from the hand while both look

    def ready_choices(self, view: View[SideViewT], seat: Seat, matchup: Matchup) -> ReadyChoices:
        """The cards that `seat`, whose view this is, can mark as ready at the open question."""
        return {}

    def takes_ready_card(self, view: View[SideViewT], seat: Seat, matchup: Matchup) -> bool:
        """Whether a ready card could answer the open question. The view is the table's."""
        return False

    def ready_move(self, card_id: str) -> Move | None:
        """The move that plays a ready card."""
        return None
