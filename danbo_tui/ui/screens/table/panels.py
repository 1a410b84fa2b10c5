"""The board, the prompt panel and the log, laid out to suit the terminal."""

from collections.abc import Collection, Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from danbo_tui.core.cards import Card
from danbo_tui.core.words import GameName
from danbo_tui.hotseat.log import Log
from danbo_tui.present.prompt import Prompt
from danbo_tui.present.styled import Styled
from danbo_tui.present.table_model import TableModel
from danbo_tui.ui.screens.table.board import Board
from danbo_tui.ui.screens.table.log_panel import LogPanel, Sentences
from danbo_tui.ui.screens.table.prompt_panel import PromptPanel, Surroundings
from danbo_tui.ui.widgets.card_sheet import CardSheet

ROOMY = 116, 30
"""From here on the log stands beside the prompt panel."""
LARGE = 170, 44
"""From here on the log has a column of its own, under a whole card."""


class TablePanels(Horizontal):
    def __init__(self, game: GameName) -> None:
        super().__init__()
        self.board, self.prompt_panel = Board(game), PromptPanel()
        self._log_panels = LogPanel(), LogPanel()
        self._sheet = CardSheet()
        self._sheet.can_focus = False
        self._latest: Card | None = None
        self._sentences = Sentences(iter(()), 0)

    def compose(self) -> ComposeResult:
        with Vertical():
            yield self.board
            yield Horizontal(self.prompt_panel, self._log_panels[0], id="below")
        yield Vertical(self._sheet, self._log_panels[1], id="aside")

    @property
    def is_large(self) -> bool:
        return self.has_class("large")

    def _at_least(self, size: tuple[int, int]) -> bool:
        return self.app.size.width >= size[0] and self.app.size.height >= size[1]

    def show_table(
        self, model: TableModel, log: Log, news_after: int, corner: str = "", spotlight: Collection[str] = ()
    ) -> None:
        """Log lines of later moves than `news_after` stand out."""
        self.set_class(self._at_least(LARGE), "large")
        self.set_class(self._at_least(ROOMY) and not self._at_least(LARGE), "roomy")
        self.board.show(model, corner, spotlight)
        self._sentences = Sentences(log.newest_first(model.narrator), news_after)
        for log_panel in self._log_panels:
            log_panel.show(model.say("table.log"), self._sentences)
        shown = (card for event, _ in reversed(model.moments) for card in (event.source, *event.shown) if card)
        self._latest = next(map(model.card, shown), None)

    def show_prompt(
        self,
        model: TableModel,
        prompt: Prompt,
        cursor: int | None,
        notices: Sequence[Styled | Content] = (),
        flag: str = "",
    ) -> None:
        log_panel = None if self._at_least(ROOMY) else self._sentences
        self.prompt_panel.show(prompt, cursor, Surroundings(model, log_panel, notices, flag))
        self._follow_cursor()

    def _follow_cursor(self) -> None:
        """Shows in full the card under the cursor, or else the last that both players saw."""
        if not self.is_large:
            self._sheet.show(None)
            return
        option, prompt = self.prompt_panel.current, self.prompt_panel.prompt
        face = option.face if option and option.face else next(iter(prompt.faces), None)
        card, state = (face.card, face.state) if face and face.card else (self._latest, "normal")
        self._sheet.display = card is not None
        self._sheet.show(card, state)
