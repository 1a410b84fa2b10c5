"""danbo: two Japanese trading card games, for two people at one terminal.

The names in `__all__` are the whole of the library, as docs/library.md describes it. Every submodule is internal.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from danbo_tui.library import BadFile, Deck, Game, IllegalMove, UnreadableMove, load_cards, load_deck

__all__ = ["BadFile", "Deck", "Game", "IllegalMove", "UnreadableMove", "load_cards", "load_deck"]
__version__ = "0.1.0"


def __getattr__(name: str) -> object:
    # Loaded on first use: the home screen opens without the engines.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from danbo_tui import library

    return getattr(library, name)
