"""The words that both games use, and how text from users is compared."""

import re
import unicodedata
from typing import Literal, get_args

GameName = Literal["lbx", "musume"]
Language = Literal["en", "ja"]
Attribute = Literal["slash", "pierce", "impact"]
Whose = Literal["you", "opponent"]
BotLevel = Literal["random", "easy", "normal", "hard"]

GAME_NAMES: tuple[GameName, ...] = get_args(GameName)
LANGUAGES: tuple[Language, ...] = get_args(Language)
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
BOT_LEVELS: tuple[BotLevel, ...] = get_args(BotLevel)

# Control codes, line separators, direction overrides and lone surrogates can all redraw or break a terminal.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def fold(text: str) -> str:
    """The form in which names and words are compared: NFKC, one letter case, single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def control_character(text: str) -> str | None:
    """The first character of `text` that must not reach a terminal, as `U+001B`, or None."""
    found = _CONTROL.search(text)
    return f"U+{ord(found[0]):04X}" if found else None


def printable(text: str) -> str:
    """`text` with its control characters spelled out, for quoting a path or a bad line."""
    return _CONTROL.sub(lambda found: f"<U+{ord(found[0]):04X}>", text)
