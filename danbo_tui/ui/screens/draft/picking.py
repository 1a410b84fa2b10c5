"""The page on which bundles are picked."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.timer import Timer

from danbo_tui.core.cards import Card
from danbo_tui.core.seats import SEATS
from danbo_tui.draft import wording
from danbo_tui.draft.files import DraftFile
from danbo_tui.draft.picking import bot_pick
from danbo_tui.hotseat.bounce import BounceGuard
from danbo_tui.present.styled import SEAT_COLORS
from danbo_tui.ui.screens.draft.base import DraftPage
from danbo_tui.ui.screens.draft.bundles import BundleMenu
from danbo_tui.ui.screens.draft.card_lists import DraftPicksScreen
from danbo_tui.ui.screens.draft.reading import DraftReadingScreen
from danbo_tui.ui.screens.draft.seat_panel import SeatPanel
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.card_sheet import CardSheet
from danbo_tui.ui.widgets.keys import available
from danbo_tui.ui.widgets.words import Words

BOT_SECONDS = 1.0
"""How long the mark rests on the bundle that a bot is about to take."""
TWO_SHEETS_FROM = 150


class DraftScreen(DraftPage):
    def __init__(
        self, file: DraftFile, guard: BounceGuard | None, next_page: Callable[[DraftFile, BounceGuard], Page[None]]
    ) -> None:
        super().__init__(file, guard)
        self._next_page = next_page
        self._menu = BundleMenu(self.draft, self._choose)
        self._panels = [SeatPanel(self.draft, seat) for seat in SEATS]
        self._sheet, self._other_sheet = CardSheet(), CardSheet(id="other")
        self._bot_timer: Timer | None = None
        self._undone = False

    def compose(self) -> ComposeResult:
        self._fit_width()
        yield Words(classes="heading")
        with Horizontal(id="middle"):
            with Vertical(id="left"):
                yield Vertical(self._menu, id="bundles", classes="box")
                yield Horizontal(*self._panels, id="seats")
            yield from (self._sheet, self._other_sheet)
        yield Words(id="uses")
        yield Words(id="news")

    def about(self) -> str:
        return f"{wording.how_it_works(self.draft, self.say)}\n{self.say('draft.marks')}"

    def commands(self) -> list[PageCommand]:
        say, draft = self.say, self.draft
        if draft.is_over or not self._menu.choices:
            return []
        place = self._menu.marked.place
        take = PageCommand("enter", say("draft.do.take", number=place + 1), partial(self._choose, place))
        return [
            *available(
                (self._is_bots_turn, PageCommand("enter", say("draft.do.go_on"), self._let_bot_pick)),
                (not self._is_bots_turn and place in draft.free, take),
                (True, PageCommand("i", say("draft.do.read"), self._read)),
                (True, PageCommand("d", say("draft.do.picks"), self._open_picks)),
                (draft.can_undo, PageCommand("u", say("draft.do.undo"), self._undo)),
            ),
            *(
                PageCommand(
                    str(at + 1), say("draft.do.mark", number=at + 1), partial(self._menu.mark_bundle, at), False
                )
                for at in range(len(draft.table))
            ),
            PageCommand("escape", say("draft.do.leave"), self.back),
        ]

    def on_mount(self) -> None:
        self.file.save()
        self._menu.focus()
        self._begin_turn()

    def on_resize(self) -> None:
        self._fit_width()
        self._show_marked()

    def _fit_width(self) -> None:
        self.set_class(self.app.size.width >= TWO_SHEETS_FROM, "-wide")

    def on_screen_resume(self) -> None:
        self._wait_for_bot()

    # Picks

    @property
    def _is_bots_turn(self) -> bool:
        return not self.draft.is_over and self.draft.picker not in self.draft.people

    def _bots_choice(self) -> int:
        return bot_pick(self.draft, self.draft.setup.players[self.draft.picker].bot or "normal")

    def _begin_turn(self) -> None:
        self.update_text()
        self._menu.mark_bundle(self._bots_choice() if self._is_bots_turn else self.draft.free[0])
        self._wait_for_bot()

    def _wait_for_bot(self) -> None:
        if self._bot_timer:
            self._bot_timer.stop()
        self._bot_timer = self.set_timer(BOT_SECONDS, self._let_bot_pick) if self._is_bots_turn else None

    def _let_bot_pick(self) -> None:
        # Under another page it waits, so that no pick goes unseen.
        if self.is_active and self._is_bots_turn:
            # An Enter that was meant to hurry the bot, and comes just too late, must not take a bundle.
            self.guard.allows("enter", self.draft.picker)
            self._take(self._bots_choice())

    def _choose(self, place: int) -> None:
        if not self._is_bots_turn and place in self.draft.free:
            self._take(place)

    def _take(self, place: int) -> None:
        self.change(partial(self.draft.take, place))
        self._undone = False
        if self.draft.is_over:
            self.app.switch_screen(self._next_page(self.file, self.guard))
        else:
            self._begin_turn()

    def _undo(self) -> None:
        self.change(self.draft.undo)
        self._undone = True
        self._begin_turn()

    def _read(self) -> None:
        self.app.push_screen(DraftReadingScreen(self._marked_cards()))

    def _marked_cards(self) -> list[Card]:
        return [self.draft.cards[card_id] for card_id in self.draft.table[self._menu.marked.place]]

    def _open_picks(self) -> None:
        self.app.push_screen(DraftPicksScreen(self.draft))

    # Words

    def update_text(self) -> None:
        draft, say = self.draft, self.say
        if draft.is_over:
            return
        self.query_one(".heading", Words).show(self.heading())
        box = self.query_one("#bundles")
        box.border_title = Content.styled(wording.turn_text(draft, say), f"bold {SEAT_COLORS[draft.picker]}")
        box.border_subtitle = Content(wording.next_text(draft, say))
        self._menu.show_table()
        for panel in self._panels:
            panel.show()
        self.query_one("#news", Words).show(self.trouble() or self._news(), layout=False)

    def _news(self) -> Content:
        draft, say = self.draft, self.say
        if self._undone:
            return Content(say("draft.undone"))
        if not draft.picks:
            return Content(say("draft.aim", size=draft.judge.size))
        return Content.styled(wording.last_pick_text(draft, say), SEAT_COLORS[draft.history[-1].seat])

    def on_menu_moved(self) -> None:
        self._show_marked()
        self.refresh_commands()

    def _show_marked(self) -> None:
        if self.draft.is_over or not self._menu.choices:
            return
        row, cards = self._menu.marked, self._marked_cards()
        side_by_side = self.has_class("-wide") and len(cards) == 2
        self._sheet.show(cards[0] if side_by_side else row.card)
        self._other_sheet.show(cards[1] if side_by_side else None)
        self.query_one("#uses", Words).show(self._uses(row.place), layout=False)

    def _uses(self, place: int) -> Content:
        draft, say = self.draft, self.say
        if (taker := draft.takers.get(place)) is not None:
            return Content.styled(say("draft.taken", player=draft.names[taker]), "$muted")
        if not draft.picks:
            return Content(say("draft.welcome"))
        notes = wording.bundle_notes(draft, draft.table[place], say)
        return Content(" ").join(Content.styled(note, SEAT_COLORS[seat]) for seat, note in notes)
