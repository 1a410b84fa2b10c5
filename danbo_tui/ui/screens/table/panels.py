"""The board, the prompt panel and the log, one under another. `table.tcss` shares the rows among them."""

from collections.abc import Collection, Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from danbo_tui.core.words import GameName
from danbo_tui.hotseat.log import Log
from danbo_tui.present.prompt import Prompt
from danbo_tui.present.styled import Styled
from danbo_tui.present.table_model import TableModel
from danbo_tui.ui.screens.table.board import Board
from danbo_tui.ui.screens.table.log_panel import LogPanel, Sentences
from danbo_tui.ui.screens.table.prompt_panel import PromptPanel, Surroundings


class TablePanels(Vertical):
    def __init__(self, game: GameName) -> None:
        super().__init__()
        self.board, self.prompt_panel, self._log_panel = Board(game), PromptPanel(), LogPanel()
        self._sentences = Sentences(iter(()), 0)

    def compose(self) -> ComposeResult:
        yield self.board
        # Textual draws every widget of a container again when one changes, so the board is kept out of this one.
        yield Vertical(self.prompt_panel, self._log_panel, id="below")

    @property
    def is_large(self) -> bool:
        """Whether the log has a panel of its own."""
        return self._log_panel.display

    def show_table(
        self, model: TableModel, log: Log, news_after: int, corner: str = "", spotlight: Collection[str] = ()
    ) -> None:
        """Log lines of later moves than `news_after` stand out."""
        self.board.show(model, corner, spotlight)
        self._sentences = Sentences(log.newest_first(model.narrator), news_after)
        self._log_panel.show(model.say("table.log"), self._sentences)

    def show_prompt(
        self,
        model: TableModel,
        prompt: Prompt,
        cursor: int | None,
        notices: Sequence[Styled | Content] = (),
        flag: str = "",
    ) -> None:
        around = Surroundings(model, self._sentences, lambda: not self.is_large, notices, flag)
        self.prompt_panel.show(prompt, cursor, around)
