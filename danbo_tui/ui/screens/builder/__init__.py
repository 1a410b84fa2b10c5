"""The deck builder and the card browser. `DecksScreen` is the way in."""

from danbo_tui.ui.screens.builder.decks import DecksScreen

__all__ = ["DecksScreen"]
