"""The end of a game against a rival: what they say, the idea after a loss, the game's numbers, and what next."""

import time
from collections.abc import Callable
from functools import cached_property, partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from danbo_tui.core.seats import P1
from danbo_tui.hotseat.record import Record
from danbo_tui.teach.next_step import lesson_for
from danbo_tui.tournament import wording
from danbo_tui.tournament.challenges import Challenge, challenge_after, challenge_in, note_victory
from danbo_tui.tournament.progress import player_key
from danbo_tui.tournament.rivals import Rival
from danbo_tui.ui.art.rivals import TROPHY, Mood, PortraitModel
from danbo_tui.ui.screens.game_over import GameOverPage
from danbo_tui.ui.screens.learn.lists import listed_exercise
from danbo_tui.ui.screens.names import player_name
from danbo_tui.ui.screens.page import Page
from danbo_tui.ui.screens.result import ResultScreen
from danbo_tui.ui.screens.tournament.screen import TournamentScreen
from danbo_tui.ui.widgets.animation import Animation
from danbo_tui.ui.widgets.menu import Choice
from danbo_tui.ui.widgets.rival_portrait import RivalPortrait
from danbo_tui.ui.widgets.standing import StandingLine
from danbo_tui.ui.widgets.summary import FigureTable
from danbo_tui.ui.widgets.words import Words

FRAMES = 30
SECONDS_A_FRAME = 0.1


def rival_result_screen(record: Record) -> Page[None]:
    """The usual result screen, if the save names a rival that this danbo doesn't know."""
    challenge = challenge_in(record.game, record.players)
    return RivalResultScreen(record, challenge) if challenge else ResultScreen(record)


class RivalResultScreen(GameOverPage):
    def __init__(self, record: Record, challenge: Challenge, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__(record, clock)
        self._challenge, self._rival = challenge, challenge.rival
        self._is_won, self._is_crowned = challenge.is_won(record), wording.is_crowned(challenge, record)
        self._trouble = note_victory(record)

    def compose(self) -> ComposeResult:
        mood: Mood = "" if self.record.winner == "draw" else "dizzy" if self._is_won else "laughing"
        yield Words(classes="heading")
        with Horizontal(classes="meeting"):
            yield RivalPortrait(PortraitModel(self._rival.id, mood))
            yield Words(id="speech")
            if self._is_crowned:
                yield RivalPortrait(PortraitModel(TROPHY), id="trophy")
        yield StandingLine()
        yield Words(id="note", classes="box")
        with Horizontal(id="below"):
            if figures := self._summary.figures:
                yield FigureTable(self.record.names, figures)
            yield self._menu

    def on_mount(self) -> None:
        self._throw_confetti()

    def about(self) -> str:
        return self.say("tournament.result.about")

    # What happened

    @cached_property
    def _animation(self) -> Animation:
        return Animation(self, FRAMES, SECONDS_A_FRAME, self._throw_confetti)

    def _throw_confetti(self) -> None:
        for portrait in self.query(RivalPortrait) if self._is_crowned else ():
            portrait.show(portrait.model._replace(confetti=1 + self._animation.frame))

    def update_text(self) -> None:
        say, note = self.say, self.query_one("#note", Words)
        self.query_one(".heading", Words).show(self._headline())
        self.query_one("#speech", Words).show(self._speech())
        self.query_one(StandingLine).show_pair(self.record.players)
        if self._trouble:
            note.show(Content.styled(self._trouble.text(say), "$warning"))
        elif self._is_won:
            note.show(wording.what_a_win_means(self._challenge, self.record, say))
        else:
            note.border_title = Content(wording.idea_title(self._rival, say))
            note.show(self._rival.text("idea", say))
        for table in self.query(FigureTable):
            table.redraw()
        self._menu.show(self._choices())

    def _headline(self) -> str:
        names = {"player": self._challenge.challenger.name, "rival": self._rival.text("name", self.say)}
        if self.record.winner == "draw":
            return self.say("result.draw")
        outcome = "champion" if self._is_crowned else "beat" if self._is_won else "lost"
        return self.say(f"tournament.result.{outcome}", **names)

    def _speech(self) -> Content:
        say = self.say
        words = say("tournament.quoted", words=wording.parting_words(self._challenge, self.record, say))
        return Content.assemble((words, "bold $p2"), "\n\n", (self._ending(), "$muted"))

    # What next

    def _choices(self) -> list[Choice]:
        say = self.say
        again = say("tournament.result.play_again" if self._is_won else "tournament.result.try_again")
        ladder = Choice(say("tournament.result.ladder"), self._open_ladder)
        rematch = Choice(again, partial(self._play, self._rival))
        review = Choice(say("review_screen.open"), partial(self.router.open_review, self.record))
        if self._is_won:
            choices = [*self._next_rival(), ladder, rematch, review]
        else:
            choices = [rematch, *self._lesson(), review, ladder]
        return [*choices, Choice(say("app.home"), self.router.go_home)]

    def _next_rival(self) -> list[Choice]:
        if (rival := self._rival.following) is None or self.record.from_replay:
            return []
        label = self.say("tournament.result.next", rival=rival.text("name", self.say))
        return [Choice(label, partial(self._play, rival))]

    def _lesson(self) -> list[Choice]:
        if (lesson := lesson_for(self._rival.game, self._rival.rule)) is None:
            return []
        label = self.say("tournament.result.lesson", title=lesson.loaded.scenario.title)
        return [Choice(label, partial(self._open_lesson, lesson.id))]

    def _open_lesson(self, lesson_id: str) -> None:
        self.app.push_screen(listed_exercise(self._rival.game, "lessons", lesson_id, self.say).screen())

    def _play(self, rival: Rival) -> None:
        self.router.switch_to_greeting(challenge_after(self.record, self._challenge, rival, self.say))

    def _open_ladder(self) -> None:
        name = self._challenge.challenger.name
        is_remembered = player_key(name) == player_key(player_name(self.danbo, P1))
        self.app.switch_screen(TournamentScreen(self.record.game, None if is_remembered else name))
