"""`--ascii`: stand-ins for terminals that draw box lines and symbols two cells wide."""

import unicodedata

from rich.cells import cell_len

_LOOKALIKES = {
    ">": "▸▶►▹▷→⇒›»≥❯⟶",
    "<": "◂◀◄◃◁←⇐‹«≤❮",
    "^": "▴▲△↑",
    "v": "▾▼▽↓✓✔",
    "*": "●★•※✦✱◉",
    "%": "◆",
    "o": "○☆◇◦◯°□▫",
    "x": "×✗✘✕",
    ".": "·░",
    "~": "…‥⋯",
    ":": "▒",
    "#": "■▪▮▰",
    "-": "–—―‐−╌┄┈▱▔",
    "_": "▁▂",
    "=": "━═≈≡",
    "|": "▏▕▎",
    "'": "‘’′",
    '"': "“”″",
    "/": "╱÷",
    "\\": "╲",
    "+": "±",
    "!": "⚠",
}


class _StandIns(dict[int, str]):
    """A table for `str.translate` that works out each new character once."""

    def __missing__(self, code: int) -> str:
        self[code] = stand_in = _stand_in(chr(code))
        return stand_in


def _stand_in(character: str) -> str:
    """One ASCII character for a narrow symbol. Japanese, and letters with no Latin form, stay."""
    if character.isascii() or cell_len(character) != 1 or unicodedata.east_asian_width(character) == "H":
        return character
    name = unicodedata.name(character, "")
    if name.startswith("BOX DRAWINGS"):
        across = any(word in name for word in ("HORIZONTAL", "LEFT", "RIGHT"))
        upright = any(word in name for word in ("VERTICAL", "UP", "DOWN"))
        if not across:
            return "|"
        return "+" if upright else "-"
    if "BLOCK" in name or "SHADE" in name or "QUADRANT" in name:
        return "#"
    if (number := unicodedata.numeric(character, -1)) in range(10):
        return str(int(number))
    base = unicodedata.normalize("NFKD", character)[0]
    if base.isascii():
        return base
    return character if character.isalpha() else "*"


_STAND_INS = _StandIns({ord(symbol): plain for plain, symbols in _LOOKALIKES.items() for symbol in symbols})


def to_ascii(text: str) -> str:
    """`text` at the same width in cells, with no symbol whose width a terminal could dispute."""
    return text if text.isascii() else text.translate(_STAND_INS)
