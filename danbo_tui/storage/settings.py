"""The remembered settings, `settings.json`. The home screen needs them, so they are read without pydantic."""

import locale
import os
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal, get_args

from rich.cells import cell_len

from danbo_tui.core.words import LANGUAGES, Language, control_character
from danbo_tui.storage.json_store import JsonStore, Trouble
from danbo_tui.text.translator import Translator

ThemeName = Literal["dark", "light", "contrast"]
THEME_NAMES: tuple[ThemeName, ...] = get_args(ThemeName)
HandOrder = Literal["drawn", "kind", "strength", "name"]
HAND_ORDERS: tuple[HandOrder, ...] = get_args(HandOrder)

FORMAT = 1
LONGEST_NAME = 20
"""In cells, so ten kana."""
STORE = JsonStore("settings.json", "settings.file", largest=100_000)


def locale_language() -> Language:
    """Japanese if the user's locale asks for it, and otherwise English."""
    asked = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    try:
        # Windows sets none of the variables, and calls its locale `Japanese_Japan`.
        name = next(filter(None, asked), None) or locale.getlocale()[0] or ""
    except ValueError:
        return "en"
    return "ja" if name.lower().startswith("ja") else "en"


def name_fault(name: str, say: Translator) -> str | None:
    """Why `name` can't be a player's name, or None if it can."""
    if character := control_character(name):
        return say("settings.name.control", character=character)
    if name.strip() and not cell_len("".join(name.split())):
        return say("settings.name.invisible")
    if cell_len(name) > LONGEST_NAME or len(name) > 4 * LONGEST_NAME:
        return say("settings.name.long", most=LONGEST_NAME, wide=LONGEST_NAME // 2)
    return None


@dataclass(frozen=True)
class Settings:
    language: Language = field(default_factory=locale_language)
    theme: ThemeName = "dark"
    motion: bool = True
    ascii: bool = False
    reminders: bool = True
    """Ask before a move that is probably a mistake."""
    hand_order: HandOrder = "drawn"
    names: tuple[str, str] = ("", "")
    """An empty name stands for "Player 1" or "Player 2", in the language of the day."""
    welcomed: bool = False
    """The course has been offered."""


def _are_names(value: object) -> bool:
    return (
        isinstance(value, list)
        and len(value) == 2
        and all(isinstance(name, str) and not name_fault(name, Translator("en")) for name in value)
    )


_CHECKS: dict[str, Callable[[object], bool]] = {
    "language": lambda value: value in LANGUAGES,
    "theme": lambda value: value in THEME_NAMES,
    "hand_order": lambda value: value in HAND_ORDERS,
    "names": _are_names,
    **dict.fromkeys(("motion", "ascii", "reminders", "welcomed"), lambda value: isinstance(value, bool)),
}


def load_settings() -> Settings:
    """The stored settings, with the default for whatever is missing or wrong. Never fails."""
    return read_settings()[0]


def read_settings() -> tuple[Settings, Trouble | None]:
    """`load_settings`, and what to tell the user about the file."""
    stored, trouble = _read()
    known: dict[str, Any] = {key: stored[key] for key in _CHECKS if key in stored}
    if "names" in known:
        known["names"] = tuple(known["names"])
    return Settings(**known), trouble


def save_settings(**changes: Any) -> Trouble | None:
    """Stores only `changes`, so that unknown keys, and what another running copy has changed, survive."""
    stored, trouble = _read()
    checked = asdict(replace(Settings(), **changes))
    return STORE.write({**stored, "format": FORMAT, **{key: checked[key] for key in changes}}, trouble)


def _read() -> tuple[dict[str, object], Trouble | None]:
    """The file's keys, less those with a wrong value."""
    stored, trouble = STORE.read()
    if stored is None:
        return {}, trouble
    if type(version := stored.setdefault("format", FORMAT)) is not int:
        return {}, Trouble(STORE, "damaged", 1)
    wrong = [key for key, is_right in _CHECKS.items() if key in stored and not is_right(stored[key])]
    right = {key: value for key, value in stored.items() if key not in wrong}
    if version > FORMAT:
        return right, Trouble(STORE, "newer", version)
    return right, Trouble(STORE, "bad_value", ", ".join(wrong)) if wrong else None
