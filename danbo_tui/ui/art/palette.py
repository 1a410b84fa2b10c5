"""From a machine's four colours to the colour of every role in a drawing."""

from typing import NamedTuple

from textual.color import Color

OUTLINE = Color(22, 18, 34)
# Highlights lean to warm and shadows to violet, as a painter's do.
SUNLIGHT = Color(255, 252, 235)
SHADOW = Color(34, 24, 72)

FIXED = {
    "#": OUTLINE,
    "W": Color(255, 255, 255),
    "M": Color(208, 217, 230),
    "m": Color(136, 147, 172),
    "k": Color(66, 68, 94),
    "B": Color(226, 178, 116),
    "b": Color(170, 120, 72),
    "G": Color(64, 184, 104),
    "g": Color(40, 128, 88),
    "*": Color(255, 240, 130),
    "+": Color(255, 136, 44),
    "O": Color(168, 166, 176),
    "o": Color(104, 101, 116),
}


class ColorScheme(NamedTuple):
    armor: str
    trim: str
    cloth: str
    glow: str


def palette(colors: ColorScheme) -> dict[str, Color]:
    armor, trim, cloth, glow = map(Color.parse, colors)
    return FIXED | {
        "L": armor.blend(SUNLIGHT, 0.2 + 0.75 * armor.brightness**2),
        "A": armor,
        "a": armor.blend(SHADOW, 0.42),
        "T": trim,
        "t": trim.blend(SHADOW, 0.35),
        "C": cloth,
        "c": cloth.blend(SHADOW, 0.4),
        "V": glow,
        "v": glow.blend(SHADOW, 0.45),
        "~": glow.blend(SUNLIGHT, 0.35),
    }
