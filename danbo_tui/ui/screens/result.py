"""The end of a game: who won and how, their machine, the game's numbers, the running score, and the next game."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from danbo_tui.core.seats import other
from danbo_tui.hotseat.next_game import NextGame
from danbo_tui.hotseat.record import Record
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.teach.lessons.course import is_coached_game
from danbo_tui.ui.art.diorama import DioramaModel
from danbo_tui.ui.screens.between_games import NextGameLines
from danbo_tui.ui.screens.game_over import GameOverPage
from danbo_tui.ui.widgets.animation import Animation
from danbo_tui.ui.widgets.menu import Choice
from danbo_tui.ui.widgets.standing import StandingLine
from danbo_tui.ui.widgets.summary import FigureTable, VictoryPicture
from danbo_tui.ui.widgets.words import Words

FRAMES = 20
SECONDS_A_FRAME = 0.07


class ResultScreen(GameOverPage):
    def __init__(self, record: Record, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__(record, clock)
        self._view, self._winner = self._summary.view, self._summary.winner
        self._next = NextGame(record)
        self._ends_the_course = is_coached_game(record)
        self._next_save = SaveFile()
        self._next_lines = NextGameLines(self, self._next, self._next_save)

    def compose(self) -> ComposeResult:
        yield VictoryPicture(self._diorama_model(), self._summary.machines)
        yield Words(classes="heading")
        yield Words(id="outcome")
        yield StandingLine()
        with Horizontal(id="below"):
            if figures := self._summary.figures:
                yield FigureTable(self.record.names, figures)
            with Vertical(id="next"):
                yield Words(id="score")
                yield Words(id="prompt")
                yield self._menu

    def on_mount(self) -> None:
        if self._next.match_goes_on:
            with suppress(OSError):
                waiting = self._next.placeholder(self.say)
                waiting.begin()
                self._next_save.write(waiting)

    def admits(self, event: events.Key | events.Click) -> bool:
        self._animation.skip()
        return super().admits(event)

    def about(self) -> str:
        return self.say("result.about")

    def on_resize(self) -> None:
        roomy = self.app.size.height >= 40
        self.set_class(roomy, "-roomy")
        self._menu.space_out(roomy)

    # What happened

    @cached_property
    def _animation(self) -> Animation:
        return Animation(self, FRAMES, SECONDS_A_FRAME, self._draw_picture)

    def _draw_picture(self) -> None:
        self.query_one(VictoryPicture).show(self._diorama_model())

    def _diorama_model(self) -> DioramaModel:
        frame = self._animation.frame
        if self._winner is None:
            return DioramaModel("DRAW", frame // 2)
        if self.record.players[self._winner].bot:
            return DioramaModel("K.O.", frame // 2, other(self._winner))
        return DioramaModel("WIN!", frame // 2, other(self._winner), 100 * frame // FRAMES)

    def _outcome(self) -> Content:
        """A line each: how the game was won, by which machine, and the thanks."""
        say, summary = self.say, self._summary
        feats = [Content.styled(summary.feat(seat, say), f"bold $p{seat + 1}") for seat in summary.machines]
        length = say("result.turns", count=self._view.turn) if self._view.turn else ""
        lines = [
            [Content(self._ending()), Content.styled(summary.comeback(say), "bold $accent")],
            feats,
            [Content.styled(length + say("result.thanks"), "$muted")],
        ]
        space = Content(" ")
        return Content("\n").join(filter(None, (space.join(filter(None, parts)) for parts in lines)))

    def update_text(self) -> None:
        self.query_one(".heading", Words).show(self._next.headline(self.say))
        self.query_one("#outcome", Words).show(self._outcome())
        self.query_one(StandingLine).show_pair(self.record.players)
        self.query_one("#score", Words).show(score := self._next_lines.score())
        self.query_one("#score").display = bool(score)
        for table in self.query(FigureTable):
            table.redraw()
        prompt = self.say("tournament.after_the_course") if self._ends_the_course else self._next.who_chooses(self.say)
        self.query_one("#prompt", Words).show(prompt)
        watch = Choice(self.say("replay.watch"), partial(self.router.open_replay, self.record))
        review = Choice(self.say("review_screen.open"), partial(self.router.open_review, self.record))
        home = Choice(self.say("app.home"), self.router.go_home)
        self._menu.show([*self._tournament_line(), *self._next_lines.choices(), review, watch, home])

    def _tournament_line(self) -> list[Choice]:
        line = Choice(self.say("tournament.open"), partial(self.router.open_tournament, self.record.game))
        return [line] if self._ends_the_course else []
