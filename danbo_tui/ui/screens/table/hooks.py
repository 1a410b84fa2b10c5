"""The points at which a mode adds to a session that the controller runs."""

from collections.abc import Collection, Sequence
from typing import Protocol

from textual.content import Content

from danbo_tui.core.moves import Move
from danbo_tui.core.view import View
from danbo_tui.hotseat.session import Session
from danbo_tui.present.prompt import Prompt
from danbo_tui.present.styled import Styled


class SessionHooks(Protocol):
    """What `TableController` asks of a game, a lesson or a puzzle."""

    bot_pace: float
    """The least time in seconds that a bot seems to think, so that its moves can be followed."""

    @property
    def session(self) -> Session:
        """The session to run. A mode may replace it, to start again."""

    # At each stop, in this order

    def on_stop(self) -> None:
        """The frames have been shown, and something new is about to be drawn."""

    def skip_stop(self) -> bool:
        """May move the session past a stop that needs nobody, and says whether it did."""
        return False

    def is_paused(self) -> bool:
        """Whether the bot must wait, as it does while a coach speaks."""
        return False

    async def bot_move(self, view: View) -> Move:
        """The move of the bot that `view` belongs to."""

    def on_game_over(self) -> None:
        """Both players have seen how the game ended. By default the table stays."""
        return

    # Other pages

    def open_menu(self) -> None: ...

    def on_suspend(self) -> None:
        """Another page has opened on top, and any work in the background has been cancelled."""
        return

    # What is shown

    def prompt(self) -> Prompt: ...

    def notices(self) -> Sequence[Styled | Content]:
        """Words for above the prompt."""

    def flag(self) -> str:
        """A word or two for the right of the prompt's line."""
        return ""

    def corner(self) -> str:
        """A word or two for the board's top right corner."""

    def spotlight(self) -> Collection[str]:
        """The zones of the board to mark."""
        return ()
