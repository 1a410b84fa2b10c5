"""A pilot's portrait, put together from layers: hair, armour, weapon, head, face, fringe and helmet."""

from typing import NamedTuple

from danbo_tui.ui.art.gallery import HEIGHT, WIDTH, Sprite, grids_in, outlined, read_toml

HEAD_TOP, FRINGE_TOP, EYES_TOP, CHIN = 3, 7, 8, 15
"""Rows of pixels, which are the same for every pilot."""

_UNLIT = str.maketrans("L", "A")
_SHADED = str.maketrans("ATCHM", "atchm")


class Pilot(NamedTuple):
    """Each field is a key in `data/pilots.toml`, `hair.toml`, `faces.toml` or `gear.toml`."""

    skin: str
    hair_color: str
    hair_style: str
    fringe: str
    eye_color: str
    face: str
    armor: str
    weapon: str


def choices_for(weapon: str) -> list[list[str]]:
    """What each field of `Pilot` can be, for a melee or a ranged unit."""
    pilots, hair = read_toml("pilots"), read_toml("hair")
    tables = (
        pilots["skins"],
        pilots["hair_colors"],
        hair["styles"],
        hair["fringes"],
        pilots["eye_colors"],
        read_toml("faces")["faces"],
        read_toml("gear")["armors"],
        pilots["carries"][weapon],
    )
    return [list(table) for table in tables]


def portrait(pilot: Pilot, helmet: str, mood: str = "") -> Sprite:
    """The pilot's head and shoulders. A `mood` takes the place of her own expression."""
    faces, hair, gear = read_toml("faces"), read_toml("hair"), read_toml("gear")
    weapon = " ".join(row.rjust(WIDTH, ".") for row in gear["weapons"][pilot.weapon].split())
    headgear = read_layer(grids_in("helmets")[helmet], top=0)
    bareheaded = (
        read_layer(hair["styles"][pilot.hair_style])
        | outlined(read_layer(gear["armors"][pilot.armor]))
        | outlined(read_layer(weapon))
        | read_layer(faces["head"], HEAD_TOP)
        | read_layer(hair["fringes"][pilot.fringe], FRINGE_TOP)
    )
    # A shadow tells the helmet from hair of a like colour.
    shadow = {(x, y + 1): "h" for x, y in headgear if bareheaded.get((x, y + 1)) in ("H", "I")}
    face = read_layer(faces["moods"][mood] if mood else faces["faces"][pilot.face], EYES_TOP)
    return outlined(bareheaded | shadow | headgear | read_layer(weapon) | face)


def read_layer(grid: str, top: int | None = None) -> Sprite:
    """A grid that starts at row `top`, or else stands on the bottom edge. Rows of half the width are mirrored."""
    rows = [row if len(row) == WIDTH else row + _right_half(row) for row in grid.split()]
    start = HEIGHT - len(rows) if top is None else top
    return {(x, y): role for y, row in enumerate(rows, start) for x, role in enumerate(row) if role != "."}


def _right_half(left: str) -> str:
    """The light comes from the left, so the mirror image has no highlights and a shaded edge."""
    drawn = left.lstrip(".").translate(_UNLIT)
    shaded = drawn[:1].translate(_SHADED) + drawn[1:] if len(drawn) > 1 else drawn
    return shaded[::-1].ljust(len(left), ".")
