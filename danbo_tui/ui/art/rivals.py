"""The pictures of the tournament: a rival's portrait, or the trophy, in front of rays."""

from functools import cache
from math import atan2, pi
from typing import Any, Literal, NamedTuple
from zlib import crc32

from textual.color import Color

from danbo_tui.ui.art.diorama import Pixels
from danbo_tui.ui.art.gallery import HEIGHT, WIDTH, Point, Sprite, outlined, read_toml
from danbo_tui.ui.art.looks import ColorScheme
from danbo_tui.ui.art.painter import SUNLIGHT, palette, pilot_palette
from danbo_tui.ui.art.pilots import EYES_TOP, FRINGE_TOP, HEAD_TOP, Pilot, read_layer

TROPHY = "trophy"
RAYS = 16
CONFETTI = ("#ffe060", "#ffffff", "#70d8f8", "#ff88b0", "#90e878")
PIXELS_A_SCRAP = 23

Mood = Literal["", "laughing", "dizzy"]
"""A face or a mood of `faces.toml`, in place of the rival's own."""


class PortraitModel(NamedTuple):
    subject: str
    """A rival's id, or `TROPHY`."""
    mood: Mood = ""
    confetti: int = 0
    """How far it has fallen, if there is any."""


def paint_portrait(model: PortraitModel, width: int, height: int) -> Pixels:
    """The figure stands on the bottom edge, in the middle. With too little height, the shoulders are cut off."""
    left, top = (width - WIDTH) // 2, max(0, height - HEIGHT)
    front, dark = figure(model.subject, model.mood), Color.parse(_entry(model.subject)["rays"])
    shades = dark.hex, dark.blend(SUNLIGHT, 0.14).hex

    def color_at(x: int, y: int) -> str:
        if (x, y) in front:
            return front[x, y]
        draw = crc32(f"{x * x} {y - model.confetti} {x}".encode()) >> 4
        if model.confetti and not draw % PIXELS_A_SCRAP:
            return CONFETTI[draw % len(CONFETTI)]
        return shades[round(atan2(y - (HEIGHT - 1) / 2, x - (WIDTH - 1) / 2) * RAYS / (2 * pi)) % 2]

    return [[color_at(x - left, y - top) for x in range(width)] for y in range(height)]


def sketch(subject: str) -> list[str]:
    """A few lines of ASCII, all of one width."""
    return list(_entry(subject)["sketch"])


@cache
def figure(subject: str, mood: Mood) -> dict[Point, str]:
    entry = _entry(subject)
    colors = palette(ColorScheme(*entry["colors"]))
    if subject == TROPHY:
        drawing = outlined(read_layer(entry["grid"]))
    else:
        person = Pilot._make([*entry["person"].split(), "", ""])
        colors, drawing = colors | pilot_palette(person), _portrait(entry, person, mood)
    return {point: colors[role].hex for point, role in drawing.items()}


def _portrait(entry: dict[str, Any], person: Pilot, mood: Mood) -> Sprite:
    faces, hair = read_toml("faces"), read_toml("hair")
    body = read_layer(read_toml("rivals")["clothes"][entry["clothes"]])
    if entry.get("is_human", True):
        head = read_layer(faces["head"], HEAD_TOP) | read_layer(hair["fringes"][person.fringe], FRINGE_TOP)
        body = read_layer(hair["styles"][person.hair_style]) | outlined(body) | head
    face = read_layer((faces["faces"] | faces["moods"])[mood or person.face], EYES_TOP)
    return outlined(body | read_layer(entry["hat"], top=0) | face | read_layer(entry.get("front", ""), EYES_TOP))


def _entry(subject: str) -> dict[str, Any]:
    drawn = read_toml("rivals")
    entry: dict[str, Any] = drawn[TROPHY] if subject == TROPHY else drawn["rivals"][subject]
    return entry
