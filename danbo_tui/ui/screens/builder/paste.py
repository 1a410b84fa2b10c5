"""The page on which a deck list is pasted or typed, and read as it changes."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import TextArea
from textual.widgets.text_area import Edit, EditResult

from danbo_tui.core.words import GameName, control_character
from danbo_tui.formats.decks.decks import DeckList, read_deck
from danbo_tui.formats.problems import BadFile, Problem
from danbo_tui.formats.reading import tidy
from danbo_tui.ui.screens.builder.lists import PaneList, ScrollPane
from danbo_tui.ui.screens.builder.status import legality
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.menu import Choice
from danbo_tui.ui.widgets.words import Words


def _harmless(text: str) -> str:
    """Control characters blotted out, but for the line ends and tabs that a list is made of."""
    blots = {ord(each): "\ufffd" for each in set(text) - set("\r\n\t") if control_character(each)}
    return tidy(text).translate(blots)


class DeckListBox(TextArea):
    def edit(self, edit: Edit) -> EditResult:
        edit.text = _harmless(edit.text)
        return super().edit(edit)

    def action_cursor_down(self, select: bool = False) -> None:
        if self.cursor_at_last_line and not select:
            self.screen.focus_next()
        else:
            super().action_cursor_down(select)


class PasteScreen(Page[DeckList | None]):
    """Closes with the deck that was read. Given no game, it tells the game from the list."""

    AUTO_FOCUS = ""
    BINDINGS = [Binding("up", "app.focus_previous")]

    def __init__(self, game: GameName | None = None, text: str = "") -> None:
        super().__init__()
        self._game = game
        self._deck: DeckList | None = None
        self._heading, self._report = Words(classes="heading"), Words()
        self._box = DeckListBox(_harmless(text), soft_wrap=False, show_line_numbers=True, highlight_cursor_line=False)
        self._menu = PaneList()

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._box, self._menu)
        with ScrollPane(classes="box"):
            yield self._report

    def on_mount(self) -> None:
        self.set_focus(self._menu if self._box.text else self._box)

    def about(self) -> str:
        return self.say("builder.about.paste")

    def update_text(self) -> None:
        self._heading.show(self.say("builder.paste.title"))
        self._box.placeholder = self.say("builder.paste.placeholder")
        self._read()

    def commands(self) -> list[PageCommand]:
        use = self.say("builder.paste.use")
        enter = [PageCommand("enter", self.say("app.choose"), self._menu.choose)] if self._menu.has_focus else []
        return [*enter, PageCommand("ctrl+s", use, self._use), PageCommand("escape", self.say("app.cancel"), self.back)]

    def on_text_area_changed(self) -> None:
        self._read()

    def on_paste(self, event: events.Paste) -> None:
        if not self._box.has_focus:
            self._box.load_text(_harmless(event.text))

    def _read(self) -> None:
        say, text = self.say, self._box.text
        problems: list[Problem] = []
        self._deck, head = None, Content.styled(say("builder.paste.empty"), "$muted")
        try:
            if text.strip():
                deck = read_deck(text, self._game)
                problems = [*deck.problems, *deck.warnings]
                self._deck = deck if deck.cards else None
                head = Content.assemble(legality(deck, say), f"  {say(f'word.{deck.game}')}")
        except BadFile as bad:
            problems, head = bad.problems, Content.styled(say("builder.paste.refused"), "bold $error")
        self._report.show(Content("\n").join([head, *(f"• {problem.text(say)}" for problem in problems)]))
        label = say("builder.paste.replace" if self._game else "builder.paste.create")
        self._menu.show([Choice(label, self._use if self._deck else None)])

    def _use(self) -> None:
        self._read()
        if self._deck:
            self.dismiss(self._deck)
