"""Commands, and the keys that run them."""

import unicodedata
from collections.abc import Callable
from string import punctuation
from typing import NamedTuple

from textual.events import Click, Key

from danbo_tui.ui.compat import key_name

QUIT_KEYS = ("ctrl+q", "ctrl+c")
PALETTE_KEY = "ctrl+p"
CLICK = "click"

_CAPTIONS = {
    "escape": "esc",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "pageup": "pgup",
    "pagedown": "pgdn",
}
_CAPTIONS |= {key_name(mark): mark for mark in punctuation}
_EDITING_KEYS = ("left", "right", "home", "end", "backspace", "delete")


class PageCommand(NamedTuple):
    """Something that a page can do: a key, a place on the key bar, a line of help and an entry in the palette."""

    key: str
    """A character (`u`, `/`) or one of Textual's key names (`enter`). Empty for a command of the palette alone."""
    label: str
    run: Callable[[], object]
    shown: bool = True
    """Whether the key bar offers it. Help and the palette always do."""

    @property
    def caption(self) -> str:
        """The key as the screen spells it."""
        return _CAPTIONS.get(self.key, self.key)

    def answers(self, event: Key) -> bool:
        return self.key in (event.key, event.character)


def available(*offered: tuple[object, PageCommand]) -> list[PageCommand]:
    """The commands whose conditions hold."""
    return [command for condition, command in offered if condition]


def plain_key(event: Key) -> Key:
    """The key that was meant, whatever the input method and Caps Lock made of it: `Ｐ` is `p`."""
    if not event.character or len(event.character) != 1:
        return event
    # Only the width is undone: `²` and `ª` are keys of their own.
    full_width = unicodedata.east_asian_width(event.character) == "F"
    character = (unicodedata.normalize("NFKC", event.character) if full_width else event.character).lower()
    if character == event.character or len(character) != 1:
        return event
    plain = Key(key_name(character), character)
    plain.time = event.time
    return plain


def press_of(event: Key | Click) -> str:
    """What a bounce would repeat. All clicks are one, since a double click may drift."""
    return event.key if isinstance(event, Key) else CLICK


def edits_text(event: Key) -> bool:
    """Whether a text box that has the focus needs this key for itself."""
    return event.is_printable or event.key in _EDITING_KEYS
