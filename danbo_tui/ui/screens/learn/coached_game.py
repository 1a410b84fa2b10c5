"""The page that leads into the coached game."""

from textual.app import ComposeResult
from textual.containers import Center, Vertical

from danbo_tui.core.words import GameName
from danbo_tui.teach.lessons.course import coached_game
from danbo_tui.ui.art.diorama import DioramaModel
from danbo_tui.ui.screens.names import player_name
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.diorama import Diorama
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words


class CoachedGameScreen(Page[None]):
    def __init__(self, game: GameName) -> None:
        super().__init__()
        self._game = game
        self._menu = Menu()

    def compose(self) -> ComposeResult:
        yield Diorama(DioramaModel("VS"))
        yield Words(classes="heading")
        with Center(), Vertical():
            yield Words(id="how")
            yield self._menu

    def about(self) -> str:
        return self.say("lesson.game.how")

    def commands(self) -> list[PageCommand]:
        return [PageCommand("enter", self.say("learn.begin"), self._begin)]

    def update_text(self) -> None:
        self.query_one(".heading", Words).show(self.say("lesson.game.title"))
        self.query_one("#how", Words).show(self.about())
        self._menu.show([Choice(self.say("learn.begin"), self._begin)])

    def _begin(self) -> None:
        self.router.switch_to_greeting(coached_game(self._game, player_name(self.danbo, 0), self.say))
