"""The drawings in `data/`: grids of up to 24 pixels by 20, facing right. A letter is a role, not a colour.

L A a   armour: light, mid, dark     T t   trim         C c   cloth      V v   visor glow
M m k   metal: light, mid, dark      B b   cardboard    G g   green      O o   smoke
* + ~   sparks, flame and glow       W     white        #     a line     .     the backdrop

A helmet is one layer of a portrait (see `pilots`), and pilots have these roles as well:

I H h   hair: light, mid, dark       S s   skin         E e   iris       R     blush
r p     mouth and tongue             q     glasses    D     a drop of sweat
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

WIDTH, HEIGHT = 24, 20
DATA = Path(__file__).parent / "data"
FOLDERS = ("robots", "helmets", "items")

Point = tuple[int, int]
Sprite = dict[Point, str]
"""The role of each pixel that is drawn, by column and row."""


@cache
def read_toml(name: str) -> dict[str, Any]:
    return tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))


def read_grid(grid: str) -> Sprite:
    """A grid stands on the picture's bottom edge, and its dots are see-through."""
    rows = grid.split()
    return {
        (x, y): role
        for y, row in enumerate(rows, start=HEIGHT - len(rows))
        for x, role in enumerate(row)
        if role != "."
    }


@cache
def grids_in(name: str) -> dict[str, str]:
    return {path.stem: path.read_text(encoding="utf-8") for path in sorted((DATA / name).glob("*.txt"))}


@cache
def subjects() -> dict[str, str]:
    """The grid of everything that a card's `art` can name."""
    return {name: grid for each in FOLDERS for name, grid in grids_in(each).items()}


def outlined(drawing: Sprite) -> Sprite:
    """Adds the dark line that lifts a figure off its backdrop. Light and flame have none."""
    solid = [point for point, role in drawing.items() if role not in "*+~"]
    around = {(x + right, y + down): "#" for x, y in solid for right, down in ((1, 0), (-1, 0), (0, 1), (0, -1))}
    return around | drawing
