"""The line that says how two players stand."""

from typing import TYPE_CHECKING

from textual.worker import Worker

from danbo_tui.core.words import GameName
from danbo_tui.ui.protocols import services
from danbo_tui.ui.widgets.words import Words

if TYPE_CHECKING:
    from danbo_tui.score.history import History, Seated


class StandingLine(Words):
    """Such as "Van leads Kaz 7-5". It is blank until the saves have been read, and for two who have never met.

    Call `show_pair` from the page's `update_text`, and `reload` when a game may have ended. The score's modules are
    imported after the first paint.
    """

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._players: tuple[Seated, Seated] | None = None
        self._game: GameName | None = None
        self._history: History | None = None
        self._will_read = False

    def show_pair(self, players: "tuple[Seated, Seated] | None", game: GameName | None = None) -> None:
        """In today's language, and with `game` in that game alone. None is the remembered pair, or else the last."""
        self._players, self._game = players, game
        if self._history:
            self.show(self._sentence(self._history))

    def reload(self) -> None:
        self._will_read = self._will_read or self.call_after_refresh(self._start_reading)

    def on_mount(self) -> None:
        self.reload()

    def _start_reading(self) -> None:
        self._will_read = False
        if self.is_attached and self.screen.is_active:
            _: Worker[None] = self.run_worker(self._read, exclusive=True)

    async def _read(self) -> None:
        from danbo_tui.score.history import load_history
        from danbo_tui.ui.widgets.threaded import read_in_thread

        self._history = await read_in_thread(load_history)
        self.show_pair(self._players, self._game)

    def _sentence(self, history: "History") -> str:
        from danbo_tui.score.standing import latest_standing, standing

        app = services(self)
        if self._players is None:
            return latest_standing(app.settings.names, app.say, history)
        return standing(self._players, app.say, self._game, history)
