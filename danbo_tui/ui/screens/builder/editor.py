"""The deck editor."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.worker import Worker

from danbo_tui.core.cards import Card
from danbo_tui.formats.decks.decks import DeckList
from danbo_tui.ui.screens.ask import offer
from danbo_tui.ui.screens.builder.actions import DeckActions
from danbo_tui.ui.screens.builder.card_grid import SHORTEST_CARD
from danbo_tui.ui.screens.builder.charts import Charts
from danbo_tui.ui.screens.builder.describers import DESCRIBERS
from danbo_tui.ui.screens.builder.draft import Draft
from danbo_tui.ui.screens.builder.hand import HandPane
from danbo_tui.ui.screens.builder.lists import CardList, ColumnHeadings, PaneList, ScrollPane
from danbo_tui.ui.screens.builder.overview import DeckOverview, PictureRow
from danbo_tui.ui.screens.builder.paste import PasteScreen
from danbo_tui.ui.screens.builder.pool_pane import PoolPane
from danbo_tui.ui.screens.builder.results_pane import ResultsPane
from danbo_tui.ui.screens.builder.status import size_text, status, unsaved
from danbo_tui.ui.screens.builder.tabbed_page import PageTab, TabbedPage
from danbo_tui.ui.screens.page import PageCommand
from danbo_tui.ui.widgets.card_sheet import CardSheet
from danbo_tui.ui.widgets.menu import Choice
from danbo_tui.ui.widgets.words import Words

SIDE_BY_SIDE, THREE_ACROSS = 100, 160
"""The widths from which the pool and the deck are both in sight, and from which the card has a column of its own."""
AROUND_PANES, AROUND_ROWS, CARD_TEXT = 5, 3, 10
"""In lines: the page outside its panes, the deck's pane outside its list, and what a card's text needs."""


class EditorScreen(TabbedPage[DeckList]):
    """Closes with the deck as it was left."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self._describer = draft, DESCRIBERS[draft.deck.game]
        self._heading, self._status = Words(classes="heading"), Words(id="status")
        add_one = partial(self._add, copies=1)
        self._pool_pane = PoolPane(draft.pool, CardList(self._describer, add_one, self._add))
        self._deck_list, self._empty = CardList(self._describer, self.read, self._add), Words(classes="muted remark")
        self._small_charts, self._pictures = Charts(whole_only=True), PictureRow()
        self._small_sheet = CardSheet()
        under_list = self._small_charts, self._small_sheet
        self._headings = ColumnHeadings(self._deck_list, self._pool_pane.sort)
        above_list = self._empty, self._headings
        self._deck_pane = Vertical(*above_list, self._deck_list, *under_list, classes="pane list", id="deck")
        self._panes = Horizontal(id="panes")
        self._sheet, self._charts, self._overview = CardSheet(), Charts(), DeckOverview()
        self._chart_pane = ScrollPane(self._pictures, self._charts, classes="pane", id="charts")
        self._hand = HandPane(self._describer, self.read)
        self._results = ResultsPane(lambda: self.draft, self._change)
        self._remark, self._is_filling, self._fill_seeds = "", False, count(1)
        self._options = PaneList()
        self._option_pane = Vertical(self._options, classes="pane list")
        pool, deck, sheet, charts = self._pool_pane, self._deck_pane, self._sheet, self._chart_pane
        super().__init__(
            [
                PageTab("add", (pool, sheet, deck), pool.focus_order),
                PageTab("deck", (deck, sheet, pool), (self._deck_list,)),
                PageTab("charts", (charts, deck), (charts,), alone=True),
                PageTab("hand", (self._hand,), self._hand.focus_order),
                PageTab("test", (self._results, sheet), (self._results.list,), alone=True),
                PageTab("more", (self._option_pane, self._overview), (self._options,)),
            ],
            first=1 if draft.deck.cards else 0,
        )

    def compose(self) -> ComposeResult:
        yield from (self._heading, self.tab_strip)
        with self._panes:
            yield from (self._pool_pane, self._deck_pane, self._results, self._sheet, self._chart_pane)
            yield from (self._hand, self._option_pane, self._overview)
        yield self._status

    def about(self) -> str:
        return self.say("builder.about.editor")

    def update_text(self) -> None:
        super().update_text()
        self._pool_pane.update_text()
        self._empty.show(self.say("builder.empty"))
        self._chart_pane.border_title = Content(self.say("builder.tab.charts"))
        self._option_pane.border_title = Content(self.say("builder.tab.more"))
        self._show_deck()

    def commands(self) -> list[PageCommand]:
        say = self.say
        commands = self._first_commands()
        if self._pool_pane.box.has_focus:
            return [*commands, *self._pool_pane.commands(), *self.tab_commands()[:1]]
        commands += self._next_steps()
        if self.tab.name == "test" and (card := self._results.card):
            commands.append(PageCommand("i", say("builder.read"), partial(self.read, card), shown=False))
        if self._is_editing and (card := self._marked.card):
            commands += [
                PageCommand("+", say("builder.enter.add"), partial(self._add, card, 1), shown=self.tab.name == "deck"),
                PageCommand("-", say("builder.remove"), partial(self._add, card, -1)),
                PageCommand("i", say("builder.read"), partial(self.read, card), shown=False),
            ]
        if self.draft.can_undo:
            commands.append(PageCommand("u", say("builder.undo"), self._undo))
        if self.tab.name == "add":
            commands += self._pool_pane.commands()
        if self.tab.name == "deck":
            commands.append(self._pool_pane.sort_command())
        if self._hand.display:
            commands += self._hand.commands()
        whole = (command._replace(shown=command.key in ("b", "w")) for command in self._deck_commands())
        return [*commands, *self.tab_commands(), *whole]

    def would_lose_work(self) -> bool:
        if self.draft.trouble:
            self.draft.save()
        return bool(self.draft.trouble)

    def back(self) -> None:
        if not (self.would_lose_work() and self.draft.trouble):
            self._close()
            return
        say = self.say
        ways = {"stay": self._show_deck, "copy": self._actions.copy_out, "leave": self._close}
        answers = [(say(f"builder.leave.{name}"), way) for name, way in ways.items()]
        offer(self, say("builder.leave.question"), answers, unsaved(self.draft.trouble, say))

    def panes_in_sight(self) -> Sequence[Widget]:
        if self._is_editing and self.app.size.width >= SIDE_BY_SIDE:
            return self.tab.panes
        return super().panes_in_sight()

    def tab_shown(self) -> None:
        self._place_card()
        charts = self._describer.charts(self.draft.copies, self.say)
        # Beside the large charts, the room under the deck's list goes to its marked card.
        spare = self.app.size.height - AROUND_PANES - AROUND_ROWS - len(self._deck_list.cards)
        self._small_sheet.display = self._chart_pane.display and bool(self.draft.cards) and spare >= SHORTEST_CARD
        self._small_charts.display = not self._chart_pane.display
        self._small_charts.show(charts if self.draft.cards else ())
        if self._chart_pane.display:
            self._charts.show(charts)
            self._pictures.show(self.draft.cards)
        if self._hand.display:
            self._hand.use(self.draft.copies)
        if self._results.display:
            self._results.update_text()
        if self._overview.display:
            self._overview.show_deck(self.draft, self.say)
            commands = *self._next_steps(), *self._deck_commands()
            self._options.show(Choice(command.label, command.run, command.key) for command in commands)
        self._show_marked()
        self._show_status()

    def on_results_pane_progressed(self) -> None:
        if self._results.display:
            self._results.update_text()
            self.refresh_commands()
        self._show_status()

    def on_menu_moved(self) -> None:
        self._show_marked()
        self.refresh_commands()

    def on_pool_pane_sorted(self) -> None:
        self._show_deck()

    def on_paste(self, event: events.Paste) -> None:
        self._paste(event.text)

    @property
    def _is_editing(self) -> bool:
        return self.tab.name in ("add", "deck")

    @property
    def _marked(self) -> CardList:
        return self._pool_pane.list if self.tab.name == "add" else self._deck_list

    @property
    def _actions(self) -> DeckActions:
        return DeckActions(self, self.draft, self._go_on_with)

    def _first_commands(self) -> list[PageCommand]:
        if self.tab.name != "test":
            return [self.enter_command(self.say(f"builder.enter.{self.tab.name}"))]
        commands = self._results.commands()
        if self.focused is self.tab_strip:
            return [self.enter_command(""), *(command for command in commands if command.key != "enter")]
        if self._results.card or self._results.is_current:
            return commands
        fill, test = self._next_steps()
        return [(fill if self.draft.is_short else test)._replace(key="enter", shown=False), *commands]

    def _next_steps(self) -> list[PageCommand]:
        return [
            PageCommand("f", self.say("builder.do.fill"), self._fill, shown=bool(self.draft.broken)),
            PageCommand("t", self.say("builder.do.test"), self._test),
        ]

    def _deck_commands(self) -> list[PageCommand]:
        """What the last tab lists, after the next steps."""
        actions, draft = self._actions, self.draft
        wanted = (
            ("b", "try", actions.try_out, not draft.deck.problems),
            ("w", "why", actions.explain, bool(draft.deck.problems)),
            ("", "set_aside", lambda: self._change(draft.deck), bool(draft.unread)),
            ("e", "export", actions.copy_out, True),
            ("p", "paste", self._paste, True),
            ("r", "rename", actions.rename, True),
            ("", "plan", actions.write_plan, True),
            ("", "copy", actions.duplicate, True),
            ("", "delete", partial(actions.delete, self._close), not draft.deck.shipped),
            ("", "close", self.back, True),
        )
        commands = [
            PageCommand(key, self.say(f"builder.do.{name}"), run) for key, name, run, offered in wanted if offered
        ]
        if draft.deck.warnings:
            accept = self.say("deck.accept_names")
            commands.insert(-1, PageCommand("", accept, lambda: self._change(replace(draft.deck, warnings=()))))
        return commands

    # Changes

    def _add(self, card: Card, copies: int) -> None:
        self.draft.add(card.id, copies)
        self._show_deck()

    def _undo(self) -> None:
        self.draft.undo()
        self._show_deck()

    def _change(self, deck: DeckList) -> None:
        self.draft.change(deck)
        self._show_deck()

    def _fill(self) -> None:
        if not self._is_filling:
            self._is_filling = True
            self._show_status()
            _: Worker[None] = self.run_worker(self._fill_and_show)

    async def _fill_and_show(self) -> None:
        added = await self._actions.fill(next(self._fill_seeds), self._pool_pane.cards_of_set)
        self._is_filling = False
        if added and self.tab.name == "test":
            self._results.start()
        elif added:
            self._remark = self.say("builder.fill.done", count=added)
            self.open_tab_named("deck")
        self._show_status()

    def _test(self) -> None:
        """From another tab, it only shows a test that still holds."""
        self._remark = ""
        if self.tab.name == "test" or not self._results.is_current:
            self._results.start()
        self.open_tab_named("test")

    def _paste(self, text: str = "") -> None:
        def read(pasted: DeckList | None) -> None:
            if pasted:
                self.draft.take(pasted)
                self._show_deck()

        self.app.push_screen(PasteScreen(self.draft.deck.game, text), read)

    def _go_on_with(self, draft: Draft) -> None:
        self.draft = draft
        self._show_deck()

    def _close(self) -> None:
        self.dismiss(self.draft.deck)

    # Showing

    def _place_card(self) -> None:
        """Where there is room for two columns only, the marked card goes under the list that isn't in use."""
        is_under = self._is_editing and SIDE_BY_SIDE <= self.app.size.width < THREE_ACROSS
        self._panes.set_class(is_under, "card-under")
        self._pool_pane.set_class(self.tab.name == "add", "in-use")
        self._deck_pane.set_class(self.tab.name == "deck", "in-use")
        height = self.app.size.height - AROUND_PANES
        # The picture gets only what a short deck leaves, and in a low window even the text gives way.
        left, text = height - AROUND_ROWS - max(len(self._deck_list.cards), 3), min(CARD_TEXT, height * 2 // 5)
        self._panes.styles.grid_rows = ["1fr", max(text, left if self.tab.name == "add" else 0)]

    def _show_marked(self) -> None:
        card = self._results.card if self.tab.name == "test" else self._marked.card
        (self._small_sheet if self._small_sheet.display else self._sheet).show(card)

    def _show_status(self) -> None:
        testing = "" if self.tab.name == "test" else self._results.summary()
        filling = self.say("builder.fill.working") if self._is_filling else ""
        self._status.show(status(self.draft, self.say, self._remark or testing, filling), layout=False)

    def _show_deck(self) -> None:
        say, draft, deck = self.say, self.draft, self.draft.deck
        self._heading.show(f"{deck.name.in_language(say.language)}  ·  {say(f'word.{deck.game}')}", layout=False)
        self._deck_pane.border_title = self._pool_pane.titled(say("builder.deck_title", size=size_text(deck)))
        self._empty.display = not deck.cards
        # A card that has just lost its last copy keeps its line, so a held key can't eat the next card too.
        cards, marked = self._describer.in_order(draft.cards, self._pool_pane.order, say), self._deck_list.card
        if marked and marked.id not in deck.cards and self.tab.name == "deck":
            cards.insert(min(self._deck_list.index, len(cards)), marked)
        self._deck_list.list_cards(cards)
        self._headings.show(self._pool_pane.order)
        for card_list in (self._pool_pane.list, self._deck_list):
            card_list.count(deck.cards, draft.too_many)
        self._remark = ""
        self.tab_shown()
        self.refresh_commands()
