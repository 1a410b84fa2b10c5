"""Paints a picture: the diorama, the figure in front of it, and the harm that it has taken."""

from typing import Any

from textual.color import Color

from danbo_tui.ui.art.casting import Look
from danbo_tui.ui.art.gallery import HEIGHT, WIDTH, Drawing, InspectorSection, data, outlined, read_grid, subjects
from danbo_tui.ui.art.palette import FIXED, OUTLINE, palette

Pixels = list[list[Color]]


def paint(look: Look, state: str, width: int = WIDTH) -> Pixels:
    """Rows of pixels, facing right. The backdrop runs on to either side of the figure to fill `width`."""
    harm = data("damage")[state]
    colors = palette(look.paintwork)
    marks = read_grid(harm["marks"])
    figure = outlined(_damaged(read_grid(subjects()[look.subject]), marks, harm["sinks"]))
    pixels = _backdrop(data("scenes")[look.model], look.view, width, harm["gloom"])
    front = {section: _dulled(colors[role], harm["soot"]) for section, role in figure.items()}
    front |= {section: FIXED[role] for section, role in read_grid(harm["air"]).items()}
    left = (width - WIDTH) // 2
    for (x, y), color in front.items():
        if 0 <= x + left < width and 0 <= y < HEIGHT:
            pixels[y][x + left] = color
    return pixels


def _damaged(figure: Drawing, marks: Drawing, sinks: int) -> Drawing:
    """Marks show only where there is armour to bear them; an `x` breaks a piece off. A wreck's lights are out."""
    lights_out = str.maketrans("Vv~", "kkk") if sinks else {}
    return {
        (x, y + sinks): marks.get((x, y), role).translate(lights_out)
        for (x, y), role in figure.items()
        if marks.get((x, y)) != "x" and y + sinks < HEIGHT - 1
    }


def _backdrop(model: dict[str, Any], view: int, width: int, gloom: float) -> Pixels:
    shift, hour = divmod(view, len(model["skies"]))
    zenith, horizon = map(Color.parse, model["skies"][hour])
    colors = {role: Color.parse(color) for role, color in model["colors"].items()}
    scenery = read_grid(model["grid"])
    repeat = max(x for x, _ in scenery) + 1

    def color_at(section: InspectorSection) -> Color:
        sky = zenith.blend(horizon, min(1, section[1] // 2 / 7))
        return _dulled(colors[scenery[section]] if section in scenery else sky, gloom)

    left = (width - WIDTH) // 2
    return [[color_at(((x - left + shift) % repeat, y)) for x in range(width)] for y in range(HEIGHT)]


def _dulled(color: Color, amount: float) -> Color:
    return color.blend(color.monochrome, amount).blend(OUTLINE, amount * 0.6) if amount else color
