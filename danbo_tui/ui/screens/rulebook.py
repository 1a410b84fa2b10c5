"""The rulebook: its contents and a search box, the text, and on a wide screen the terms that go with it."""

from collections.abc import Callable
from functools import partial

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from danbo_tui.teach.rulebook import pages
from danbo_tui.teach.rulebook.pages import Paragraph, RulebookSection
from danbo_tui.ui.screens.ask import TextBox
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.book import Book, TermColumn
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words

WIDE, TALL = 130, 34


class RulebookScreen(Page[None]):
    """Opens at `rule`: a number such as `L8`, or a game's name."""

    AUTO_FOCUS = "Menu"

    def __init__(self, rule: str | None = None) -> None:
        super().__init__()
        self._opening = rule
        self._searched = ""
        self._box = TextBox(max_length=80)
        self._menu = Menu()
        self._book = Book()
        self._terms = TermColumn(classes="box")

    def compose(self) -> ComposeResult:
        yield Words(classes="heading")
        with Horizontal():
            with Vertical(id="side"):
                yield self._box
                with Vertical(id="contents", classes="box"):
                    yield self._menu
            yield self._book.add_class("box")
            yield self._terms

    def about(self) -> str:
        return self.say("rulebook.screen.about")

    def update_text(self) -> None:
        self.query_one(Words).show(self.say("rulebook.title"))
        self._box.placeholder = self.say("rulebook.screen.placeholder")
        self._terms.border_title = Content(self.say("rulebook.glossary"))
        self._fill(self._menu.index)
        if self._opening:
            self._open(self._opening)
            self._opening = None

    def commands(self) -> list[PageCommand]:
        paging = [
            self._command("pagedown", "page_down", partial(self._book.turn_page, 1), shown=self._book.has_focus),
            self._command("pageup", "page_up", partial(self._book.turn_page, -1), shown=False),
        ]
        clear = self._command("escape", "clear", self._clear)
        if self._box.has_focus:
            return [*self._ways_across(), *paging, clear]
        return [
            *self._ways_across(),
            self._command("/", "search", self._box.focus),
            PageCommand("g", self.say("rulebook.glossary"), partial(self._open, self.say("rulebook.glossary"))),
            self._command("l", "lbx", partial(self._open, "lbx")),
            self._command("m", "musume", partial(self._open, "musume")),
            *paging,
            *([clear] if self._searched else []),
        ]

    def _ways_across(self) -> list[PageCommand]:
        """From the search box to the contents, from there to the text, and back."""
        command = self._command
        if self._box.has_focus:
            # Queued behind the letters that are still on their way to the box.
            to_results = partial(self._box.call_later, self._menu.focus)
            return [command("enter", "results", to_results), command("down", "results", to_results, shown=False)]
        if self._book.has_focus:
            back = self._menu.focus
            return [command("left", "contents", back), command("enter", "contents", back, shown=False)]
        return [command("enter", "read", self._book.focus), command("right", "read", self._book.focus, shown=False)]

    def _command(self, key: str, label: str, run: Callable[[], object], shown: bool = True) -> PageCommand:
        return PageCommand(key, self.say(f"rulebook.screen.{label}"), run, shown)

    def on_resize(self) -> None:
        self.set_class(self.size.width >= WIDE, "wide")
        if self._book.roomy != (self.size.height >= TALL):
            self._book.roomy = self.size.height >= TALL
            self._book.open_at(self._book.index)

    def on_input_changed(self) -> None:
        if self._searched != self._box.value.strip():
            self._searched = self._box.value.strip()
            self._fill(0)

    def on_menu_moved(self) -> None:
        if self._menu.index != self._book.index:
            self._book.open_at(self._menu.index)
        self._show_terms()

    def on_book_turned(self) -> None:
        # Not `mark`: its message could arrive after more scrolling, and turn the page back.
        self._menu.index = self._book.index
        self._menu.refresh()
        self._show_terms()

    def _fill(self, index: int) -> None:
        say, query = self.say, self._searched
        sections = pages.found(query, say) if query else pages.book(say)
        count = say("rulebook.screen.found", count=len(sections)) if query else say("rulebook.screen.contents")
        self.query_one("#contents").border_title = Content(count)
        nothing = RulebookSection(
            say("rulebook.screen.search"), (Paragraph("text", say("rulebook.nothing", query=query)),)
        )
        self._book.show(sections or [nothing], index, query)
        self._menu.show((Choice(_entry(section), self._book.focus) for section in sections), index)

    def _clear(self) -> None:
        """Back to the whole book, at the rule that the search had led to."""
        number = self._book.sections[self._book.index].number
        self._open(number)
        self._menu.focus()

    def _open(self, place: str) -> None:
        """Ends any search, and turns to a rule, a game or a title."""
        self._searched = self._box.value = ""
        sections = pages.book(self.say)
        names = [(each.number, each.game, each.title) for each in sections]
        self._fill(next((index for index, known in enumerate(names) if place in known), 0))

    def _show_terms(self) -> None:
        """The terms that the rule at the top explains come first."""
        section = self._book.sections[self._book.index]
        terms = sorted(pages.terms_of(section.game), key=lambda term: section.number not in term.rules)
        self._terms.show([pages.term_paragraph(term, self.say) for term in terms])


def _entry(section: RulebookSection) -> Content:
    if not section.number:
        return Content.styled(section.title, "bold $primary")
    return Content.assemble((set_cell_size(section.number, 4), "$muted"), section.title)
