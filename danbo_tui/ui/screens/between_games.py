"""Between games: who is first, and with which decks. On the result screen, or alone when a match is taken up again."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from danbo_tui.core.seats import P1, P2, Seat
from danbo_tui.hotseat.next_game import DeckChange, DeckPair, NextGame
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.ui.screens.deck_picking import pick_decks
from danbo_tui.ui.screens.page import Dialog, Page, PageCommand
from danbo_tui.ui.widgets.menu import Choice, Menu, next_value
from danbo_tui.ui.widgets.words import Words


class NextGameLines:
    """The lines of a page's menu that lead to the next game, which is written to `save`."""

    def __init__(self, page: Page[None], following: NextGame, save: SaveFile) -> None:
        self._page, self._next, self._save = page, following, save
        self._change: DeckChange = "same"

    def score(self) -> Content:
        """Empty after a single game."""
        say, last, (left, right) = self._page.say, self._next.last, self._next.score
        best_of = last.options.best_of
        if best_of == 1 and not any(last.score):
            return Content("")
        return Content.assemble(
            (say("result.best_of", count=best_of) if best_of > 1 else say("result.so_far"), "$muted"),
            (f"   {last.names[P1]}  ", "bold $p1"),
            (f"{left} - {right}", "bold"),
            (f"  {last.names[P2]}", "bold $p2"),
        )

    def choices(self) -> list[Choice]:
        say = self._page.say
        games = [Choice(self._next.label(first, say), partial(self._play, first)) for first in self._next.firsts]
        decks = Choice(say("result.decks.label"), note=say(f"result.decks.{self._change}"), turn=self._turn_decks)
        return [*games, decks] if self._next.deck_changes else games

    def _turn_decks(self, by: int) -> None:
        self._change = next_value(self._next.deck_changes, self._change, by)
        self._page.update_text()

    def _play(self, first: Seat | None) -> None:
        start, change = partial(self._start, first), self._change
        if change in ("choose", "secret"):
            decks, before = self._next.decks_to_choose_from()
            pick_decks(self._page, self._next.last.names, decks, before if change == "choose" else None, start)
        else:
            start(self._next.decks_after(change))

    def _start(self, first: Seat | None, decks: DeckPair | None) -> None:
        record, router = self._next.record(first, self._page.say, decks), self._page.router
        if record.position:
            router.switch_to_table(record, self._save)
        else:
            router.switch_to_greeting(record, self._save)


class BetweenGamesScreen(Dialog[None]):
    DEFAULT_CLASSES = "dialog"

    def __init__(self, following: NextGame, save: SaveFile) -> None:
        super().__init__()
        self._next, self._lines, self._menu = following, NextGameLines(self, following, save), Menu()

    def compose(self) -> ComposeResult:
        yield Vertical(Words(id="question"), Words(id="detail"), self._menu, classes="box")

    def about(self) -> str:
        return self.say("result.between")

    def commands(self) -> list[PageCommand]:
        return [PageCommand("enter", self.say("app.choose"), self._menu.choose)]

    def update_text(self) -> None:
        self.query_one("#question", Words).show(self._lines.score())
        self.query_one("#detail", Words).show(self._next.who_chooses(self.say))
        self._menu.show(self._lines.choices())
