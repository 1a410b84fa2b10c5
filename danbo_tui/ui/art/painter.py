"""Paints a picture: the backdrop, the figure in front of it, and the damage that it has taken."""

from typing import NamedTuple

from textual.color import Color

from danbo_tui.ui.art.gallery import HEIGHT, WIDTH, Point, Sprite, outlined, read_grid, read_toml, subjects
from danbo_tui.ui.art.looks import ColorScheme, Look
from danbo_tui.ui.art.pilots import Pilot, portrait, read_layer

Pixels = list[list[Color]]

OUTLINE = Color(22, 18, 34)
# Highlights lean to warm and shadows to violet, as a painter's do.
SUNLIGHT = Color(255, 252, 235)
SHADOW = Color(34, 24, 72)
NIGHT = Color(16, 20, 72)
MOUTH = Color(168, 44, 64)
BLUSH = Color(255, 96, 112)
ARMOR_ROLES = "LAaTtMmVv*+"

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
    "p": Color(250, 112, 128),
    "q": Color(132, 176, 232),
    "D": Color(196, 236, 255),
}


class DamageLook(NamedTuple):
    """An entry of `data/damage.toml`, which explains the fields."""

    soot: float
    gloom: float
    sinks: int
    marks: str
    air: str


class PilotDamageLook(NamedTuple):
    """An entry of `data/pilot_damage.toml`, which explains the fields."""

    soot: float
    gloom: float
    night: float
    mood: str
    marks: str
    air: str


class Backdrop(NamedTuple):
    """An entry of `data/backdrops.toml`."""

    skies: list[list[str]]
    colors: dict[str, str]
    grid: str


def paint(look: Look, state: str, width: int = WIDTH) -> Pixels:
    """Rows of pixels, facing right. The backdrop runs on to either side of the figure to fill `width`."""
    damage = read_toml("pilot_damage" if look.pilot else "damage")[state]
    pixels = _backdrop(Backdrop(**read_toml("backdrops")[look.backdrop]), look.variant, width, damage["gloom"])
    if night := damage.get("night"):
        pixels = [[color.blend(NIGHT, night) for color in row] for row in pixels]
    left = (width - WIDTH) // 2
    for (x, y), color in figure(look, state).items():
        if 0 <= x + left < width and 0 <= y < HEIGHT:
            pixels[y][x + left] = color
    return pixels


def figure(look: Look, state: str) -> dict[Point, Color]:
    """Everything in front of the backdrop."""
    return _pilot_figure(look, look.pilot, state) if look.pilot else _plain_figure(look, state)


def _plain_figure(look: Look, state: str) -> dict[Point, Color]:
    damage, colors = DamageLook(**read_toml("damage")[state]), palette(look.colors)
    drawing = outlined(_damaged(read_grid(subjects()[look.subject]), read_grid(damage.marks), damage.sinks))
    front = {point: _dulled(colors[role], damage.soot) for point, role in drawing.items()}
    return front | {point: FIXED[role] for point, role in read_grid(damage.air).items()}


def _pilot_figure(look: Look, pilot: Pilot, state: str) -> dict[Point, Color]:
    """Only her armour takes marks and soot."""
    damage = PilotDamageLook(**read_toml("pilot_damage")[state])
    colors, marks = palette(look.colors) | pilot_palette(pilot), read_layer(damage.marks, top=0)
    worn = {role: _dulled(color, damage.soot).blend(NIGHT, damage.night) for role, color in colors.items()}
    front = {
        point: worn[marks.get(point, role)] if role in ARMOR_ROLES else colors[role]
        for point, role in portrait(pilot, look.subject, damage.mood).items()
    }
    return front | {point: FIXED[role] for point, role in read_layer(damage.air, top=0).items()}


def pilot_palette(pilot: Pilot) -> dict[str, Color]:
    """The colours of the roles that are a pilot's own."""
    pilots = read_toml("pilots")
    skin = Color.parse(pilots["skins"][pilot.skin])
    hair = Color.parse(pilots["hair_colors"][pilot.hair_color])
    iris = Color.parse(pilots["eye_colors"][pilot.eye_color])
    return {
        "S": skin,
        "s": skin.blend(MOUTH, 0.2),
        "R": skin.blend(BLUSH, 0.42),
        "r": MOUTH.blend(OUTLINE, min(1, 1.3 * (1 - skin.brightness))),
        "I": hair.blend(SUNLIGHT, 0.2 + 0.4 * hair.brightness),
        "H": hair,
        "h": hair.blend(SHADOW, 0.35),
        "E": iris.blend(OUTLINE, 0.2),
        "e": iris.blend(OUTLINE, 0.78),
    }


def palette(colors: ColorScheme) -> dict[str, Color]:
    """From a machine's four colours to the colour of every role in a drawing."""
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


def _damaged(drawing: Sprite, marks: Sprite, sinks: int) -> Sprite:
    """Marks show only where there is armour to bear them; an `x` breaks a piece off. A wreck's lights are out."""
    lights_out = str.maketrans("Vv~", "kkk") if sinks else {}
    return {
        (x, y + sinks): marks.get((x, y), role).translate(lights_out)
        for (x, y), role in drawing.items()
        if marks.get((x, y)) != "x" and y + sinks < HEIGHT - 1
    }


def _backdrop(backdrop: Backdrop, variant: int, width: int, gloom: float) -> Pixels:
    shift, hour = divmod(variant, len(backdrop.skies))
    zenith, horizon = map(Color.parse, backdrop.skies[hour])
    colors = {role: Color.parse(color) for role, color in backdrop.colors.items()}
    scenery = read_grid(backdrop.grid)
    repeat = max(x for x, _ in scenery) + 1

    def color_at(point: Point) -> Color:
        sky = zenith.blend(horizon, min(1, point[1] // 2 / 7))
        return _dulled(colors[scenery[point]] if point in scenery else sky, gloom)

    left = (width - WIDTH) // 2
    return [[color_at(((x - left + shift) % repeat, y)) for x in range(width)] for y in range(HEIGHT)]


def _dulled(color: Color, amount: float) -> Color:
    return color.blend(color.monochrome, amount).blend(OUTLINE, amount * 0.6) if amount else color
