"""The page after the last pick: both decks, which can be adjusted and kept, and the way to the match."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from danbo_tui.core.seats import SEATS, Seat
from danbo_tui.draft import wording
from danbo_tui.draft.files import DraftFile, FirstGameFile
from danbo_tui.draft.match import first_game, keep_deck
from danbo_tui.hotseat.bounce import BounceGuard
from danbo_tui.present.notices import why_not_saved
from danbo_tui.ui.screens.ask import offer
from danbo_tui.ui.screens.draft.base import DraftPage
from danbo_tui.ui.screens.draft.card_lists import DraftAdjustScreen, DraftPicksScreen
from danbo_tui.ui.screens.draft.seat_panel import SeatPanel
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.keys import available
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words


class DraftDecksScreen(DraftPage):
    def __init__(
        self, file: DraftFile, guard: BounceGuard | None, next_page: Callable[[DraftFile, BounceGuard], Page[None]]
    ) -> None:
        super().__init__(file, guard)
        self._next_page = next_page
        self._menu = Menu()
        self._panels = [SeatPanel(self.draft, seat) for seat in SEATS]
        self._news = Content()

    def compose(self) -> ComposeResult:
        yield Words(classes="heading")
        yield Horizontal(*self._panels, id="seats")
        yield self._menu
        yield Words(id="news")

    def about(self) -> str:
        return self.say("draft.ready.about")

    def commands(self) -> list[PageCommand]:
        say = self.say
        return [
            PageCommand("enter", say("app.choose"), self._menu.choose),
            PageCommand("d", say("draft.do.picks"), lambda: self.app.push_screen(DraftPicksScreen(self.draft))),
            *available((self.draft.can_undo, PageCommand("u", say("draft.do.undo_last"), self._ask_to_undo))),
            *self._menu.commands(),
            PageCommand("escape", say("draft.do.leave"), self.back),
        ]

    def on_mount(self) -> None:
        self._menu.focus()

    def on_screen_resume(self) -> None:
        self.update_text()

    def update_text(self) -> None:
        draft, say = self.draft, self.say
        if not draft.is_over:
            return
        self.query_one(".heading", Words).show(self.heading())
        choices = [Choice(say("draft.do.start"), self._start)]
        for seat in draft.people:
            choices.append(Choice(say("draft.do.adjust", player=draft.names[seat]), partial(self._adjust, seat)))
            choices.append(Choice(say("draft.do.keep", player=draft.names[seat]), partial(self._keep, seat)))
        self._menu.show(choices)
        for panel in self._panels:
            panel.show()
        news = self._news or self.trouble() or wording.last_pick_text(draft, say)
        self.query_one("#news", Words).show(news, layout=False)

    def _start(self) -> None:
        self.router.switch_to_greeting(first_game(self.draft, self.say), FirstGameFile(self.file))

    def _adjust(self, seat: Seat) -> None:
        self._news = Content()
        self.app.push_screen(DraftAdjustScreen(self.draft, seat, self.change))

    def _keep(self, seat: Seat) -> None:
        try:
            self._news = Content.styled(self.say("draft.ready.kept", name=keep_deck(self.draft, seat).name), "$success")
        except OSError as error:
            self._news = Content.styled(self.say("draft.ready.not_kept", reason=why_not_saved(error)), "$warning")
        self.update_text()

    def _ask_to_undo(self) -> None:
        draft, say = self.draft, self.say
        if all(draft.deck(seat) == draft.suggested_deck(seat) for seat in SEATS):
            self._undo()
        else:
            answers = [(say("app.cancel"), None), (say("draft.do.undo_last"), self._undo)]
            offer(self, say("draft.ready.adjusted"), answers)

    def _undo(self) -> None:
        self.change(self.draft.undo)
        self.app.switch_screen(self._next_page(self.file, self.guard))
