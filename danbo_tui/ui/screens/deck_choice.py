"""Picks a deck from all that there are. Drafts and broken files are listed too, with why they can't be played."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content

from danbo_tui.core.cards import Card
from danbo_tui.formats.decks.decks import DeckList
from danbo_tui.formats.problems import Problem
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.page import Dialog, Page, PageCommand
from danbo_tui.ui.widgets.deck_panel import DeckPanel
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words

TIER_WIDTH = 11


class TieredList(Menu):
    """A long name is cut before a tier is."""

    @property
    def _note_column(self) -> int:
        return min(super()._note_column, self.size.width - TIER_WIDTH)


def tier_text(deck: DeckList, say: Translator) -> str:
    return say(f"tier.{deck.tier}") if deck.tier else ""


class DeckChoiceScreen(Page[DeckList | None]):
    def __init__(self, player: str, decks: Sequence[DeckList], chosen: DeckList, cards: Mapping[str, Card]) -> None:
        super().__init__()
        self._player = player
        self._decks = decks
        self._menu = TieredList(index=decks.index(chosen), classes="box")
        self._panel = DeckPanel(cards, listed=True)

    def compose(self) -> ComposeResult:
        yield Words(classes="heading")
        with Horizontal():
            yield self._menu
            yield self._panel

    def about(self) -> str:
        return self.say("setup.deck.about")

    def commands(self) -> list[PageCommand]:
        return [PageCommand("enter", self.say("app.choose"), self._menu.choose)]

    def update_text(self) -> None:
        self.query_one(Words).show(self.say("setup.deck.whose", player=self._player))
        self._menu.show(map(self._choice, self._decks))

    def _choice(self, deck: DeckList) -> Choice:
        if deck.problems:
            return Choice(self.say("setup.deck.draft", name=deck.name))
        # Only the last game's decks have no file, and one may share its name with a deck that was kept.
        note = tier_text(deck, self.say) if deck.path else self.say("setup.deck.last_game")
        return Choice(deck.name.in_language(self.say.language), partial(self.dismiss, deck), note)

    def on_menu_moved(self) -> None:
        self._panel.show(self._decks[self._menu.index], self.say)

    def on_resize(self) -> None:
        self._menu.space_out(self.app.size.height > 2 * len(self._decks) + 4)


class SkippedFilesScreen(Dialog[None]):
    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__()
        self._problems = problems

    def compose(self) -> ComposeResult:
        yield Words(classes="heading")
        with VerticalScroll(classes="box"):
            yield Words(id="problems")

    def about(self) -> str:
        return self.say("setup.skipped.detail")

    def update_text(self) -> None:
        self.query_one(".heading", Words).show(self.say("setup.skipped.label"))
        self.query_one("#problems", Words).show("\n\n".join(problem.text(self.say) for problem in self._problems))


def skipped_choice(page: Page[None], skipped: Iterable[Problem]) -> list[Choice]:
    """A menu's line for the files that were skipped, if any were."""
    if not (problems := list(dict.fromkeys(skipped))):
        return []
    label = page.say("builder.skipped", count=len({problem.file for problem in problems}))
    detail = "\n".join(problem.text(page.say) for problem in problems[:10])
    marked = Content.styled(label, "bold $warning")
    return [Choice(marked, lambda: page.app.push_screen(SkippedFilesScreen(problems)), detail=detail)]
