from itertools import chain, combinations

import pytest

from danbo_tui.core.names import Name
from danbo_tui.core.words import GAME_NAMES, fold
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.ui.art.blocks import COLUMNS, ROWS, picture
from danbo_tui.ui.art.gallery import FOLDERS, HEIGHT, WIDTH, grids_in, read_toml, subjects
from danbo_tui.ui.art.looks import ColorScheme, look_of
from danbo_tui.ui.art.painter import paint, palette
from tests.support.games import TESTS, engine_cards

STATES = ("normal", "light", "medium", "wrecked")
PAINT = ColorScheme("#c9d6ee", "#f2c23c", "#d8383f", "#5cf2ff")
KINDS = ("lbx", "support", "unit", "strategy", "tactic", "uniform")


def a_card(kind, **changes):
    card = next(card for game in GAME_NAMES for card in engine_cards(game).values() if card.kind == kind)
    return card.model_copy(update=changes)


def colors(content):
    """Each cell's two pixels, line by line."""
    return [
        [(span.style.background, span.style.foreground) for span in line.spans for _ in range(span.start, span.end)]
        for line in content.split()
    ]


def test_every_grid_is_well_formed_and_its_own_drawing():
    damage = [damage[layer] for damage in read_toml("damage").values() for layer in ("marks", "air")]
    for grid in (*grids_in("robots").values(), *grids_in("items").values(), *damage):
        assert len(grid.split()) <= HEIGHT
        assert {len(row) for row in grid.split()} <= {WIDTH}
        assert set("".join(grid.split())) <= {*palette(PAINT), ".", "x"}
    assert len(set(subjects().values())) == sum(len(grids_in(name)) for name in FOLDERS)


def test_the_looks_name_only_what_exists_and_each_name_once():
    looks = read_toml("looks")
    wanted = {part[kind] for part in looks["parts"] for kind in KINDS if kind in part}
    wanted |= {name for choices in looks["defaults"].values() for names in choices.values() for name in names}
    assert wanted == set(subjects())
    paints = {part["paint"] for part in looks["parts"]}
    assert paints.union(*(tone["paints"] for tone in looks["tones"].values())) == set(looks["paints"])
    assert {tone["backdrop"] for tone in looks["tones"].values()} == set(read_toml("backdrops"))
    names = [fold(name) for part in looks["parts"] for name in part["names"]]
    assert len(names) == len(set(names))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_machines_are_robots_and_units_are_helmets(game):
    folders = {"lbx": "robots", "unit": "helmets"}
    for card in (*load_pool(game).values(), *engine_cards(game).values()):
        assert look_of(card).subject in (grids_in(folders[card.kind]) if card.kind in folders else subjects())


def test_a_picture_is_chosen_by_art_then_name_then_type():
    assert look_of(a_card("lbx", name=Name.plain("ハンター"))).subject == "sniper"
    assert look_of(a_card("unit", name=Name.plain("ＨＵＮＴＥＲ"))).subject == "wolf-helm"
    assert look_of(a_card("lbx", name=Name.plain("Mine"), type=Name.plain("Joker"))).subject == "jester"
    assert look_of(a_card("lbx", name=Name.plain("Hunter"), art="Tank")).subject == "tank"
    assert look_of(a_card("lbx", name=Name.plain("Hunter"), art="no such picture")).subject == "sniper"


def test_custom_cards_get_varied_pictures_that_suit_them():
    looks = [look_of(a_card("lbx", name=Name.plain(f"Toy {number}"), attribute="impact")) for number in range(40)]
    assert {look.subject for look in looks} == set(read_toml("looks")["defaults"]["lbx"]["impact"])
    assert len({look.colors for look in looks}) > 3
    assert look_of(a_card("unit", weapon="ranged")).subject in read_toml("looks")["defaults"]["unit"]["ranged"]


@pytest.mark.parametrize(("width", "zoom"), [(COLUMNS, 1), (17, 1), (41, 1), (55, 2)])
def test_a_picture_fills_its_block_and_can_face_left(width, zoom):
    card = a_card("lbx")
    right, left = (picture(card, facing_left=facing, width=width, zoom=zoom) for facing in (False, True))
    assert [len(row) for row in colors(right)] == [line.cell_length for line in right.split()] == [width] * ROWS * zoom
    assert colors(left) == [row[::-1] for row in colors(right)] != colors(right)
    assert picture(card, width=width, zoom=zoom) is right


@pytest.mark.parametrize("subject", ["lancer", *grids_in("helmets")])
def test_the_damage_states_can_be_told_apart_at_a_glance(subject):
    look = look_of(a_card("unit", art=subject))._replace(colors=PAINT, backdrop="city", variant=0)
    pictures = [list(chain(*paint(look, state))) for state in STATES]
    for one, other in combinations(pictures, 2):
        assert sum(abs(a.brightness - b.brightness) > 0.2 for a, b in zip(one, other, strict=True)) >= 20
    *standing, wrecked = (sum(pixel.brightness for pixel in each) for each in pictures)
    assert wrecked < 0.8 * min(standing)


def test_the_manual_lists_every_picture():
    manual = (TESTS.parent / "docs" / "decks.md").read_text(encoding="utf-8")
    for name in FOLDERS:
        assert f"| {name.title()} | {', '.join(f'`{subject}`' for subject in grids_in(name))} |" in manual
