"""The board, the desk and the log, laid out to suit the terminal. The table and the replay viewer share it."""

from collections.abc import Collection, Sequence
from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from danbo_tui.core.cards import Card
from danbo_tui.core.words import GameName
from danbo_tui.hotseat.log import Log
from danbo_tui.ui.table.board import Board
from danbo_tui.ui.table.desk import Desk, Surroundings
from danbo_tui.ui.table.prompt import Prompt
from danbo_tui.ui.table.scene import Scene
from danbo_tui.ui.table.story import Sentences, Story
from danbo_tui.ui.widgets.card_sheet import CardSheet

ROOMY = 116, 30
"""From here on the log stands beside the desk."""
GRAND = 170, 44
"""From here on the log has a column of its own, under a whole card."""


class Tabletop(Horizontal):
    DEFAULT_CSS = """
    Tabletop {
        /* The containers are covered, and Textual would otherwise paint each of them too on every key. */
        visibility: hidden;
        Drawing, CardSheet { visibility: visible; }
        #below { height: 1fr; }
        Desk { width: 1fr; height: 1fr; }
        #below Story { display: none; width: 34%; max-width: 56; height: 1fr; }
        #aside { display: none; width: 52; }
        #aside Story { height: 1fr; }
        CardSheet { height: 26; }
        &.roomy #below Story { display: block; }
        &.grand #aside { display: block; }
    }
    """

    def __init__(self, game: GameName) -> None:
        super().__init__()
        self.board, self.desk = Board(game), Desk()
        self._stories = Story(), Story()
        self._sheet = CardSheet()
        self._sheet.can_focus = False
        self._latest: Card | None = None
        self._sentences = Sentences(iter(()), 0)

    def compose(self) -> ComposeResult:
        with Vertical():
            yield self.board
            yield Horizontal(self.desk, self._stories[0], id="below")
        yield Vertical(self._sheet, self._stories[1], id="aside")

    def _at_least(self, size: tuple[int, int]) -> bool:
        return self.app.size.width >= size[0] and self.app.size.height >= size[1]

    def show_table(
        self, scene: Scene[Any], log: Log, news_after: int, corner: str = "", spotlight: Collection[str] = ()
    ) -> None:
        """Log lines of later moves than `news_after` stand out."""
        self.set_class(self._at_least(GRAND), "grand")
        self.set_class(self._at_least(ROOMY) and not self._at_least(GRAND), "roomy")
        self.board.show(scene, corner, spotlight)
        self._sentences = Sentences(log.newest_first(scene.narrator), news_after)
        for story in self._stories:
            story.show(scene.say("table.log"), self._sentences)
        shown = (card for event, _ in reversed(scene.moments) for card in (event.source, *event.cards) if card)
        self._latest = next(map(scene.card, shown), None)

    def show_prompt(
        self, scene: Scene[Any], prompt: Prompt, cursor: int | None, notices: Sequence[Content] = (), flag: str = ""
    ) -> None:
        story = None if self._at_least(ROOMY) else self._sentences
        self.desk.show(prompt, cursor, Surroundings(scene.narrator, story, notices, flag, scene.art))
        self._follow_cursor()

    def _follow_cursor(self) -> None:
        """Shows in full the card under the cursor, or else the last that both players saw."""
        if not self.has_class("grand"):
            self._sheet.show(None)
            return
        option, prompt = self.desk.current, self.desk.prompt
        face = option.face if option and option.face else next(iter(prompt.faces), None)
        card, state = (face.card, face.state) if face and face.card else (self._latest, "normal")
        self._sheet.display = card is not None
        self._sheet.show(card, state)
