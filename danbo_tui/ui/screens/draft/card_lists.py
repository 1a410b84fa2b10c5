"""The pages that list a draft's cards beside the marked one: all the picks, and one deck to adjust."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from danbo_tui.core.cards import Card
from danbo_tui.core.seats import SEATS, Seat
from danbo_tui.draft import wording
from danbo_tui.draft.judge import Counts
from danbo_tui.draft.model import DeckDraft
from danbo_tui.present.styled import SEAT_COLORS
from danbo_tui.ui.protocols import services
from danbo_tui.ui.screens.ask import offer
from danbo_tui.ui.screens.draft.card_rows import card_row
from danbo_tui.ui.screens.draft.reading import DraftReadingScreen
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.card_sheet import CardSheet
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words

MENU_MARKS = 4


class Entry(NamedTuple):
    choice: Choice
    """Beside a card, its label is only the count."""
    card: Card | None = None
    dimmed: bool = False


class _CardMenu(Menu):
    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] = []

    def label_at(self, index: int) -> Content:
        label, (_, card, dimmed) = super().label_at(index), self.entries[index]
        if card is None:
            return label
        row = card_row(card, self.size.width - MENU_MARKS - label.cell_length - 1, services(self).say)
        line = Content.assemble(label.stylize("$accent"), " ", row)
        return Content.styled(line.plain, "$muted") if dimmed else line


class _CardListPage(Page[None]):
    def __init__(self, draft: DeckDraft) -> None:
        super().__init__()
        self._draft = draft
        self._menu, self._sheet = _CardMenu(), CardSheet()

    def compose(self) -> ComposeResult:
        yield Words(classes="heading")
        yield Horizontal(Vertical(self._menu, id="list", classes="box"), self._sheet, id="middle")

    def on_mount(self) -> None:
        self._menu.focus()

    def _show(self, title: str, entries: list[Entry]) -> None:
        self.query_one(".heading", Words).show(title)
        self._menu.entries = entries
        self._menu.show(entry.choice for entry in entries)

    def on_menu_moved(self) -> None:
        self._sheet.show(self._marked)
        self.refresh_commands()

    @property
    def _marked(self) -> Card | None:
        return self._menu.entries[self._menu.index].card if self._menu.entries else None

    def _read(self) -> None:
        if card := self._marked:
            self.app.push_screen(DraftReadingScreen([card]))


def _heading(text: str, style: str = "$primary") -> Entry:
    return Entry(Choice(Content.styled(text, f"bold {style}"), heading=True))


class DraftPicksScreen(_CardListPage):
    def about(self) -> str:
        return wording.how_it_works(self._draft, self.say)

    def commands(self) -> list[PageCommand]:
        return [PageCommand("enter", self.say("draft.do.read"), self._read)]

    def update_text(self) -> None:
        draft, say = self._draft, self.say
        entries: list[Entry] = []
        for seat in SEATS:
            if picked := draft.picked(seat):
                title = say("draft.picks.of", player=draft.names[seat], count=picked.total())
                entries += [_heading(title, SEAT_COLORS[seat]), *self._entries(picked)]
        self._show(
            say("draft.picks.title"), [*entries, _heading(say("draft.picks.spares")), *self._entries(draft.spares)]
        )

    def _entries(self, counts: Counts) -> list[Entry]:
        held = self._draft.judge.held(self._draft.in_order(counts))
        return [Entry(Choice(f"{copies:2}", self._read), card) for card, copies in held]


class DraftAdjustScreen(_CardListPage):
    """The deck may be illegal on the way. The draft gets it, through `change`, whenever it is legal."""

    def __init__(self, draft: DeckDraft, seat: Seat, change: Callable[[Callable[[], object]], None]) -> None:
        super().__init__(draft)
        self._seat, self._change = seat, change
        self._deck = draft.deck(seat).copy()
        self._available = draft.available(seat) & Counts(dict.fromkeys(draft.cards, draft.judge.most_copies))

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield Words(id="verdict")

    def about(self) -> str:
        return self.say("draft.adjust.about")

    def commands(self) -> list[PageCommand]:
        if (card := self._marked) is None:
            return [PageCommand("enter", self.say("app.choose"), self._menu.choose)]
        return [
            PageCommand("left", self.say("draft.adjust.fewer"), partial(self._add, card.id, -1)),
            PageCommand("right", self.say("draft.adjust.more"), partial(self._add, card.id, 1)),
            PageCommand("i", self.say("draft.do.read"), self._read),
        ]

    def update_text(self) -> None:
        draft, say, picked = self._draft, self.say, self._draft.picked(self._seat)
        held = draft.judge.held(draft.in_order(self._available))
        entries: list[Entry] = [
            Entry(Choice(say("draft.adjust.done"), self.back)),
            Entry(Choice(say("draft.adjust.reset"), self._reset)),
            _heading(say("draft.adjust.picks")),
            *(self._entry(card, most) for card, most in held if card.id in picked),
        ]
        if spares := [self._entry(card, most) for card, most in held if card.id not in picked]:
            entries += [_heading(say("draft.picks.spares")), *spares]
        count, size = self._deck.total(), draft.judge.size
        self._show(say("draft.adjust.title", player=draft.names[self._seat], count=count, size=size), entries)
        faults = [*self._faults(), *wording.weaknesses(draft, self._deck, say)]
        verdict = Content.styled("\n".join(faults), "$warning") or Content.styled(say("draft.adjust.fine"), "$success")
        self.query_one("#verdict", Words).show(verdict, layout=False)

    def _entry(self, card: Card, most: int) -> Entry:
        copies = self._deck[card.id]
        return Entry(Choice(f"{copies}/{most}", partial(self._step_round, card.id)), card, dimmed=not copies)

    def _faults(self) -> list[str]:
        return [problem.cause(self.say) for problem in self._draft.faults(self._deck)]

    def _add(self, card_id: str, by: int) -> None:
        if 0 <= self._deck[card_id] + by <= self._available[card_id]:
            self._deck[card_id] += by
            self._use(+self._deck)

    def _step_round(self, card_id: str) -> None:
        """For Enter and the mouse: one fewer, and from none back to all."""
        self._add(card_id, -1 if self._deck[card_id] else self._available[card_id])

    def _reset(self) -> None:
        self._use(self._draft.suggested_deck(self._seat))

    def _use(self, deck: Counts) -> None:
        self._deck = deck
        if not self._draft.faults(deck):
            self._change(partial(self._draft.adjust, self._seat, deck))
        self.update_text()

    def back(self) -> None:
        say = self.say
        if faults := self._faults():
            answers = [(say("draft.adjust.go_on"), None), (say("draft.adjust.give_up"), self._leave)]
            offer(self, say("draft.adjust.unfinished"), answers, "\n".join(faults))
        else:
            self._leave()

    def _leave(self) -> None:
        self.dismiss()
