"""The Test tab: win rates, the cards that did best and worst, and swaps to take."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget

from danbo_tui.core.cards import Card
from danbo_tui.deck_search.report import Swap
from danbo_tui.formats.decks.decks import DeckList, broken_rules
from danbo_tui.ui.protocols import services
from danbo_tui.ui.screens.builder.charts import GAP, Chart, chart_lines
from danbo_tui.ui.screens.builder.deck_test import LONG_SECONDS, USUAL_SECONDS, DeckTest
from danbo_tui.ui.screens.builder.draft import Draft
from danbo_tui.ui.screens.builder.lists import MARK_WIDTH, PaneList
from danbo_tui.ui.screens.builder.results import rate_text, rates_chart, swap_row, verdict, worth_charts
from danbo_tui.ui.screens.builder.swaps import reverse, swapped, taken_swaps
from danbo_tui.ui.widgets.keys import PageCommand, available
from danbo_tui.ui.widgets.lines import bar, beside
from danbo_tui.ui.widgets.menu import Choice
from danbo_tui.ui.widgets.words import Words

PROGRESS_WIDTH, SHORTEST_BAR = 16, 5
ROOMY = 22
"""The height from which there are blank lines between the parts."""


class ResultCharts(Widget):
    """The win rates, and beside them the best cards and the worst."""

    def __init__(self) -> None:
        super().__init__()
        self._columns: Sequence[Sequence[Chart]] = ()

    def show(self, *columns: Sequence[Chart]) -> None:
        self._columns = columns
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Content:
        return Content("\n").join(self._lines(self.size.width))

    def _lines(self, width: int) -> list[Content]:
        each = (width - GAP) // 2
        draw = partial(chart_lines, width=each, shortest_bar=SHORTEST_BAR)
        return beside(*(([line for chart in column for line in draw(chart)], each + GAP) for column in self._columns))


class ResultsPane(Vertical):
    class Progressed(Message):
        """The test has begun, ended, or has more to show."""

    def __init__(self, draft: Callable[[], Draft], change: Callable[[DeckList], object]) -> None:
        super().__init__(classes="pane", id="results")
        self._draft, self._change = draft, change
        self._test: DeckTest | None = None
        self._seeds = count(1)
        self._notes, self._charts, self._verdict = Words(id="notes"), ResultCharts(), Words(id="gain")
        self.list = PaneList()

    def compose(self) -> ComposeResult:
        yield from (self._notes, self._charts, self._verdict, self.list)

    def on_resize(self) -> None:
        self.set_class(self.size.height >= ROOMY, "roomy")
        self.update_text()

    # The test

    @property
    def is_current(self) -> bool:
        """Whether the deck as it stands has been tested, or is being tested."""
        return bool(self._test and self._test.state in ("running", "done") and not self._is_stale)

    @property
    def _is_testing(self) -> bool:
        return bool(self._test and self._test.state == "running")

    @property
    def _is_stale(self) -> bool:
        return bool(self._test and self._test.deck.cards != self._draft().deck.cards)

    def start(self, seconds: int = USUAL_SECONDS) -> None:
        """Each test has new deals. A draft isn't tested."""
        if not self._draft().deck.problems:
            self._stop()
            self._test = DeckTest(self, self._draft(), seconds, next(self._seeds), self._progressed)
            self.list.mark(0)
            self._progressed()

    def _stop(self) -> None:
        if self._test:
            self._test.stop()

    def _progressed(self) -> None:
        self.post_message(self.Progressed().set_sender(self))

    # The swaps

    @property
    def card(self) -> Card | None:
        """The one that the marked swap brings in."""
        swaps = self._swaps[self.list.index :]
        return self._test.pool.get(swaps[0].add) if self._test and swaps else None

    @property
    def _swaps(self) -> Sequence[Swap]:
        # The search reads the card files afresh, and they may have gained cards since the editor was opened.
        return [swap for swap in self._test.report.swaps if swap.add in self._test.pool] if self._test else ()

    @property
    def _taken(self) -> Sequence[Swap]:
        return taken_swaps(self._swaps, self._test.deck.cards, self._draft().deck.cards) if self._test else ()

    def _deck_after(self, swaps: Sequence[Swap]) -> DeckList | None:
        """None if the swaps can't be made in the deck as it stands, or would break one more rule."""
        draft = self._draft()
        cards = swapped(draft.deck.cards, swaps) if all(swap.add in draft.pool for swap in swaps) else None
        if not (swaps and cards) or len(broken_rules(draft.deck.game, cards, draft.pool)) > len(draft.broken):
            return None
        return replace(draft.deck, cards=cards)

    def _make(self, swaps: Sequence[Swap], step: int = 0) -> None:
        if deck := self._deck_after(swaps):
            self._change(deck)
            self.list.mark(self.list.index + step)

    def commands(self) -> list[PageCommand]:
        """Enter comes first."""
        say, taken, marked = services(self).say, self._taken, self._swaps[self.list.index :][:1]
        rest, is_legal = [swap for swap in self._swaps if swap not in taken], not self._draft().deck.problems
        enter = "put_back" if marked and marked[0] in taken else "take"
        return available(
            (marked, PageCommand("enter", say(f"builder.test.{enter}"), self.list.choose)),
            (self._deck_after(rest), PageCommand("a", say("builder.test.take_all"), partial(self._make, rest))),
            (self._is_testing, PageCommand("s", say("builder.test.stop"), self._stop)),
            (
                is_legal and not self._is_testing,
                PageCommand("l", say("builder.test.longer"), partial(self.start, LONG_SECONDS)),
            ),
        )

    # Showing

    def summary(self) -> str:
        """A line for the other tabs."""
        say, test = services(self).say, self._test
        if not test or test.state not in ("running", "done"):
            return ""
        if self._is_stale:
            return say("builder.test.stale")
        return say(
            f"builder.test.summary.{test.state}", share=test.report.progress, rate=rate_text(test.report.overall)
        )

    def update_text(self) -> None:
        say, test, notes = services(self).say, self._test, self._warnings()
        if not test:
            notes.append(Content(say("builder.test.about", seconds=USUAL_SECONDS)))
        self._notes.display, self._charts.display, self._verdict.display = bool(notes), bool(test), bool(test)
        self._notes.show(Content("\n").join(notes))
        self.border_title = self._progress(test) if test else Content(say("builder.tab.test"))
        if test:
            self._charts.show([rates_chart(test.report, test.against, say)], worth_charts(test.report, test.cards, say))
            title = Content.styled(say("builder.test.swaps"), "bold $primary")
            self._verdict.show(Content("  ").join((title, verdict(test.report, say))))
            taken = self._taken
            self.list.show(self._choice(test, swap, swap in taken) for swap in self._swaps)

    def _warnings(self) -> list[Content]:
        say, draft, test = services(self).say, self._draft(), self._test
        keys = []
        if draft.deck.problems:
            keys.append("builder.test.fill_first" if draft.is_short else "builder.test.mend_first")
        elif test and test.state == "failed":
            keys.append("builder.test.failed")
        elif self._is_stale:
            keys.append("builder.test.stale")
        if test and test.has_cards_by_hand:
            keys.append("by_hand.bots")
        return [Content.styled(say(key), "$warning") for key in keys]

    def _progress(self, test: DeckTest) -> Content:
        say, report = services(self).say, test.report
        stage = say(f"improve.stage.{report.stage}" if test.state in ("running", "done") else "builder.test.stopped")
        words = say("improve.progress", stage=stage, count=report.games)
        if test.state == "running":
            return Content(f"{bar(round(100 * report.progress), 100, PROGRESS_WIDTH, '━').plain} {words}")
        return Content(say("builder.test.before_edit", progress=words) if self._is_stale else words)

    def _choice(self, test: DeckTest, swap: Swap, is_taken: bool) -> Choice:
        """Taking a swap moves the mark on, so that each takes one key."""
        tick = Content.styled("✓ " if is_taken else "  ", "bold $success")
        row = swap_row(swap, test.pool, self.size.width - MARK_WIDTH - tick.cell_length - 1, services(self).say)
        change = [reverse(swap) if is_taken else swap]
        return Choice(tick + row, partial(self._make, change, int(not is_taken)) if self._deck_after(change) else None)
