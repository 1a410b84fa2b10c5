"""One session at the table: whose eyes are on the screen, and what the screen is waiting for."""

import time
from collections.abc import Callable, Hashable
from enum import Enum, auto

from danbo_tui.core.adjust_cards import names_hidden_card
from danbo_tui.core.adjust_notation import ADJUST
from danbo_tui.core.by_hand import can_adjust, is_stop
from danbo_tui.core.events import Event, GameOver
from danbo_tui.core.moves import CONCEDE, IllegalMove, Move, Refusal
from danbo_tui.core.seats import P1, P2, SEATS, Seat, Viewer, other
from danbo_tui.core.steps import Step
from danbo_tui.core.view import Offer, View
from danbo_tui.hotseat.bounce import BounceGuard
from danbo_tui.hotseat.game_rules import Caution, Pause
from danbo_tui.hotseat.games import HOTSEAT_RULES
from danbo_tui.hotseat.log import Log
from danbo_tui.hotseat.playback import Playback
from danbo_tui.hotseat.queries import Query, Stop, Sure, TakeBack
from danbo_tui.hotseat.ready import ReadyCards
from danbo_tui.hotseat.record import PlayedMove, Record, Undo
from danbo_tui.hotseat.undo import WayBack, forced_pass, last_move, way_back


class Awaiting(Enum):
    """What the screen is waiting for, and the call that ends the wait."""

    SHOWING = auto()
    """`step`, through the frames of the last move."""
    PAUSED = auto()
    """`move_on`."""
    CURTAIN = auto()
    """`lift`. After a check step, the curtain stands in for the pause."""
    ASKING = auto()
    """`propose`."""
    QUERY = auto()
    """`answer`."""
    BOT = auto()
    """`play`, with the move that the bot chose from `bot_view`."""
    OVER = auto()


class Session:
    """A game being played at one keyboard. All that a session hands out is fit for `eyes`, so a screen may show it."""

    def __init__(
        self,
        record: Record,
        store: Callable[[Record], None] | None = None,
        clock: Callable[[], float] = time.monotonic,
        reminders: bool = True,
    ) -> None:
        """Starts a new record, or goes on with one that has begun. `store` saves it after every change."""
        self.record = record
        self.reminders = reminders
        self.people = [seat for seat in SEATS if record.players[seat].bot is None]
        self.open_hands = record.options.open_hands or record.options.teaching
        self.curtains = len(self.people) == 2 and not self.open_hands
        self.pause: Pause | None = None
        self.query: Query | None = None
        self.looking = False
        """The deciding seat has asked to see their hand for a question on the table."""
        self.just_hid = False
        """A hand has just been put away, so whoever looked away must be told to look again."""
        self.nothing_ready = False
        """The deciding seat has asked for their ready card, and none was played."""
        self.hinted: Move | None = None
        """The move that has been advised at the open question."""
        self.playback = Playback()
        self.save_error: OSError | None = None
        self.mended = False
        """The game was saved under rules that have since been corrected."""
        self.save_soon: Callable[[], object] = self.save
        """A screen may replace it, to paint a move before waiting on the disk. It then owes a call to `save`."""
        self._store = store
        self._rules = HOTSEAT_RULES[record.game]
        self._guard = BounceGuard(clock)
        self.ready = ReadyCards(self._rules, record.matchup, self.curtains)
        self._lifted_for: Viewer = None
        """The seat whose curtain is up."""
        if record.moves or record.openings:
            self._history, self.mended = record.resume()
            self._frames_shown = len(self._now.frames)
        else:
            self._history = [record.begin()]
            self._frames_shown = 0
            self.save()

    # What to show

    @property
    def _now(self) -> PlayedMove:
        return self._history[-1]

    @property
    def _question(self) -> Step | None:
        return self._now.game.question

    @property
    def _at_rest(self) -> bool:
        return self.pause is None and self._frames_shown == len(self._now.frames)

    @property
    def _curtain_at_check(self) -> bool:
        question = self._question
        return self.pause == "check" and self.curtains and question is not None and question.private

    @property
    def awaiting(self) -> Awaiting:
        question = self._question
        if self.query:
            return Awaiting.QUERY
        if self.pause:
            return Awaiting.CURTAIN if self._curtain_at_check else Awaiting.PAUSED
        if not self._at_rest:
            return Awaiting.SHOWING
        if question is None:
            return Awaiting.OVER
        if question.seat not in self.people:
            return Awaiting.BOT
        needs_hand = question.private or self.looking
        return Awaiting.CURTAIN if needs_hand and self.eyes != question.seat else Awaiting.ASKING

    @property
    def decider(self) -> Seat | None:
        """Whose decision the screen is waiting for, if anyone's."""
        question = self._question
        if self.query:
            return self.query.seat
        return question.seat if question and (self._at_rest or self._curtain_at_check) else None

    @property
    def mover(self) -> Seat | None:
        """Who made the last move."""
        return self._now.seat

    @property
    def eyes(self) -> Viewer:
        """The seat whose hand is on the screen, or None for the table."""
        if self.curtains or not self.people:
            return self._lifted_for
        return next(seat for seat in (self.decider, self.mover, *self.people) if seat in self.people)

    @property
    def view(self) -> View:
        return self._view(self.eyes)

    def _view(self, viewer: Viewer) -> View:
        """The table as far as it has been shown."""
        if self._at_rest:
            return self._now.game.view(viewer)
        if self._frames_shown:
            return self._now.frames[self._frames_shown - 1].view(viewer)
        before_the_move = self._history[-2].game if self.record.moves else self._now.frames[0]
        return before_the_move.view(viewer)

    def hand(self, seat: Seat) -> tuple[str, ...] | None:
        """A seat's hand, if it may be shown now."""
        return self._view(seat if self.open_hands else self.eyes).sides[seat].hand

    @property
    def hands(self) -> tuple[tuple[str, ...] | None, tuple[str, ...] | None]:
        return self.hand(P1), self.hand(P2)

    @property
    def offers(self) -> list[Offer]:
        return self._now.game.offers(self.eyes) if self.awaiting is Awaiting.ASKING else []

    @property
    def log(self) -> Log:
        return Log(tuple(self._history), tuple(self.record.undos), self.eyes, self.open_hands, self._frames_shown)

    @property
    def wants_advice(self) -> bool:
        return self.record.options.advice or self.record.options.teaching or len(self.people) == 1

    @property
    def advises(self) -> bool:
        """Odds and hints draw on hidden cards, so they are only for the deciding seat's own eyes."""
        return self.wants_advice and self.awaiting is Awaiting.ASKING and self.eyes == self.decider

    @property
    def can_adjust(self) -> bool:
        return self.awaiting is Awaiting.ASKING and can_adjust(self._now.game)

    def bot_view(self) -> View:
        """All that the deciding bot may know. Not for the screen."""
        assert self.awaiting is Awaiting.BOT
        return self._view(self.decider)

    def heeds(self, key: Hashable, animating: bool = False) -> bool:
        """Told of every key press and click, it says which count. A bounce meant for an earlier question doesn't."""
        # The key that opens an effect's choice must not answer it too.
        choosing = bool(self._question and self._question.effect) or is_stop(self._question)
        addressee = (Awaiting.SHOWING, None, False) if animating else (self.awaiting, self.decider, choosing)
        return self._guard.allows(key, addressee)

    # Frames

    def step(self) -> Event:
        """Shows the next frame."""
        event = self._now.frames[self._frames_shown].event(self.eyes)
        self._frames_shown += 1
        self.playback.take()  # Too late to play anything back.
        if not isinstance(event, GameOver):
            self.pause = self._rules.pauses.get(type(event))
        elif self._ends_unseen(event):
            self.pause = "over"
        return event

    def _ends_unseen(self, over: GameOver) -> bool:
        """The check step has already held the table, and a concession leaves nothing to see."""
        before = self._now.frames[self._frames_shown - 2].event(None)
        return over.ending != "conceded" and self._rules.pauses.get(type(before)) != "check"

    def skip(self) -> None:
        """Shows every frame up to the next stop."""
        while self.awaiting is Awaiting.SHOWING:
            self.step()

    def move_on(self) -> None:
        if self.pause == "both_look":
            self.playback.begin(self._history)
        self.pause = None

    # Curtains

    def look(self) -> None:
        """The deciding seat asks to see their hand. Between two people, that draws a curtain first."""
        self.looking = self.awaiting is Awaiting.ASKING
        self.nothing_ready = False

    def lift(self) -> None:
        seat = self.decider
        if self.awaiting is Awaiting.CURTAIN and seat is not None:
            self.move_on()
            self.skip()
            self._lifted_for = seat
            self.ready.set_default(self.view)

    def hide(self) -> None:
        """Back to the table, dropping whatever was being asked in private."""
        self._lifted_for = self.query = None
        self.looking = False

    def _hide_if_done(self) -> None:
        """After a move, the hand stays in sight only while its owner goes on deciding in private."""
        question, move = self._question, self._now.move
        goes_on = self._rules.whole_turns or (move is not None and move.kind == ADJUST)
        if any(isinstance(frame.event(None), self._rules.both_watch) for frame in self._now.frames):
            self._lifted_for = None
            self.pause = "both_look"
        elif not (question and question.seat == self._lifted_for and (question.private or goes_on)):
            self._lifted_for = None
            self.just_hid = True
            if self.playback.has_missed and move != CONCEDE:
                self.pause = "both_look"
        elif goes_on and self._history[-2].game.turn:
            self.playback.miss(len(self._history) - 1)

    # Moves

    def refusal(self, move: Move) -> Refusal | None:
        """Why the deciding seat can't make a move."""
        question = self._question
        return self._now.game.refusal(question.seat if question else P1, move)

    def needs_hand(self, move: Move) -> bool:
        return self._now.game.needs_hand(move) or names_hidden_card(move)

    def propose(self, move: Move) -> None:
        """Makes a person's move, unless it is one to ask about first. Raises IllegalMove."""
        seat = self.decider
        assert self.awaiting is Awaiting.ASKING and seat is not None
        if refusal := self.refusal(move):
            raise IllegalMove(seat, move, refusal)
        if move == CONCEDE:
            self.offer_concession(seat)
            return
        if cautions := self._cautions(seat, move):
            self.query = Sure(seat, move, cautions)
        else:
            self.play(seat, move)

    def play_ready_card(self) -> None:
        """A refusal or a caution would tell both players about the card, so either is the same as having none."""
        seat = self.decider
        assert self.awaiting is Awaiting.ASKING and seat is not None
        move = self.ready.move(self._view(seat))
        if move and not self.refusal(move) and not self._cautions(seat, move):
            self.play(seat, move)
        else:
            self.nothing_ready = True

    def _cautions(self, seat: Seat, move: Move) -> tuple[Caution, ...]:
        if self.record.is_coached and move == self.hinted:
            return ()
        found = self._rules.cautions(self._view(seat), seat, move, self.record.matchup)
        return tuple(caution for caution in found if self.reminders or not caution.reminder)

    def is_wasteful(self, move: Move) -> bool:
        """Whether a legal move would spend something for nothing, as far as `eyes` can tell."""
        seat = self.decider
        return seat is not None and self._rules.is_wasteful(self.view, seat, move, self.record.matchup)

    def pass_if_forced(self) -> bool:
        """Passes for a person who can do nothing else. Never with curtains, where that would tell of their hand."""
        seat = self.decider
        move = forced_pass(self._now.game) if self.awaiting is Awaiting.ASKING and not self.curtains else None
        if move and seat is not None:
            self.play(seat, move)
        return move is not None

    def offer_concession(self, seat: Seat) -> None:
        if self._lifted_for != seat:
            self.hide()
        if self._question:
            self.query = Sure(seat, CONCEDE, (Caution("concede"),))

    def answer(self, yes: bool) -> None:
        query, self.query = self.query, None
        if yes and isinstance(query, Sure | Stop):
            self.play(query.seat, query.move)
        elif yes and isinstance(query, TakeBack):
            self._go_back(query.way.undo)

    def play(self, seat: Seat, move: Move) -> None:
        """Makes a move with no questions asked. Raises IllegalMove."""
        self._history.append(self.record.play(self._now.game, seat, move))
        self._frames_shown = 0
        self.pause = self.hinted = None
        self.looking = self.just_hid = self.nothing_ready = False
        self.save_soon()
        if self._lifted_for is not None:
            self._hide_if_done()

    def save(self) -> None:
        """A failure is kept for the screen to show, and play goes on."""
        try:
            if self._store:
                self._store(self.record)
        except OSError as error:
            self.save_error = error
        else:
            self.save_error = None

    # Undo

    @property
    def can_undo(self) -> bool:
        return any(last_move(self._history, seat, not self.curtains) for seat in self._who_may_undo)

    @property
    def _who_may_undo(self) -> list[Seat]:
        return self.people if self._lifted_for is None else [self._lifted_for]

    def ways_back(self) -> list[WayBack]:
        """The last move of each person who could be asking, the latest first. In private, only one could."""
        ways = (way_back(self._history, seat, self.open_hands, not self.curtains) for seat in self._who_may_undo)
        return sorted(filter(None, ways), key=lambda way: -way.undo.moves_made)

    def grants(self, way: WayBack) -> bool:
        """Whether going back needs nobody's consent. A bot always agrees."""
        return way.free or self.record.options.teaching or len(self.people) == 1

    def undo(self, way: WayBack) -> None:
        """Goes back at once if that is free. Otherwise the opponent is asked, with every hand put away."""
        if self.grants(way):
            self._go_back(way.undo)
        else:
            self.hide()
            self.query = TakeBack(other(way.undo.seat), way)

    def _go_back(self, undo: Undo) -> None:
        del self._history[undo.moves_made + 1 :]
        self.record.cut(undo.moves_made)
        self.playback.cut(undo.moves_made)
        self.record.undos.append(undo)
        self._frames_shown = len(self._now.frames)
        self.pause = self.query = self.hinted = None
        self.looking = self.nothing_ready = False
        self.ready.forget_after(self._now.game.turn)
        if self._lifted_for != undo.seat:
            self._lifted_for = None
        self.save_soon()
