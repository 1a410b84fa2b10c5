"""The commented set that a maker of cards starts from."""

import secrets
from pathlib import Path

from danbo_tui.core.words import GameName
from danbo_tui.formats.data_folder import home
from danbo_tui.text.translator import Translator

# No vowels, so that an id spells no word; no X, which counts copies in a deck list; nothing that looks like 0 or 1.
_LETTERS = "BCDFGHJKMNPQRSTVWZ"
_DIGITS = "23456789"


def new_set_id() -> str:
    """One of 839,808 ids such as `KT7RM`, so that friends who have never compared sets can share them."""
    return "".join(map(secrets.choice, (_LETTERS, _LETTERS, _DIGITS, _LETTERS, _LETTERS)))


def write_first_set(game: GameName, say: Translator, path: Path | None = None) -> Path:
    """Writes a set to edit, by default where it is playable at once. Never over a file: raises OSError."""
    set_id = new_set_id()
    # The file is named for the id too, or a friend's would replace it when copied into the folder.
    path = path or home() / "cards" / f"my-{game}-{set_id.lower()}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(say(f"first_set.{game}").replace("SET", set_id))
    return path
