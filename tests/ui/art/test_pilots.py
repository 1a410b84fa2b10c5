from itertools import combinations

import pytest

from danbo_tui.core.names import Name
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.ui.art.crop import NARROWEST, bust_lines
from danbo_tui.ui.art.gallery import HEIGHT, WIDTH, grids_in, read_toml
from danbo_tui.ui.art.looks import look_of
from danbo_tui.ui.art.painter import figure, paint, palette, pilot_palette
from danbo_tui.ui.art.pilots import Pilot, choices_for, portrait

DAMAGED = ("light", "medium", "wrecked")
FACE_ROLES = "SsREer"
FIRST_HELMETS = "cat crown hood horned jester knight ninja samurai scout soldier winged wolf"


@pytest.fixture(scope="module")
def units():
    return [card for card in load_pool("musume").values() if card.kind == "unit"]


def renamed(card, name, **changes):
    return card.model_copy(update={"name": Name.plain(name), **changes})


def face_of(look):
    return {point for point, role in portrait(look.pilot, look.subject).items() if role in FACE_ROLES}


def share_that_differs(one, other):
    """Of the pixels that either figure has, those that the other lacks or has in a plainly different colour."""
    alike = sum(
        max(abs(a - b) for a, b in zip(one[point].rgb, other[point].rgb, strict=True)) < 48
        for point in one.keys() & other.keys()
    )
    return 1 - alike / len(one.keys() | other.keys())


def test_every_layer_is_well_formed(units):
    faces, hair, gear, look = read_toml("faces"), read_toml("hair"), read_toml("gear"), look_of(units[0])
    tables = (grids_in("helmets"), faces["faces"], faces["moods"], hair["styles"], hair["fringes"], gear["armors"])
    layers = [faces["head"], *(grid for table in tables for grid in table.values())]
    assert len(set(layers)) == len(layers)
    layers += [damage[layer] for damage in read_toml("pilot_damage").values() for layer in ("marks", "air")]
    assert {len(row) for grid in layers for row in grid.split()} == {WIDTH, WIDTH // 2}
    assert {len(row) for grid in gear["weapons"].values() for row in grid.split()} == {4}
    for grid in (*layers, *gear["weapons"].values()):
        assert len(grid.split()) <= HEIGHT
        assert set("".join(grid.split())) <= {*palette(look.colors), *pilot_palette(look.pilot), "."}


def test_the_cast_is_the_shipped_units_and_uses_every_layer(units):
    cast = read_toml("pilots")["cast"]
    assert {card.name.en: look_of(card).pilot for card in units} == {
        name: Pilot(*features.split()) for name, features in cast.items()
    }
    used = zip(*(look_of(card).pilot for card in units), strict=True)
    for features, melee, ranged in zip(used, choices_for("melee"), choices_for("ranged"), strict=True):
        assert set(features) == {*melee, *ranged}
    assert len({look_of(card).subject for card in units}) == len(units)


@pytest.mark.parametrize(
    ("columns", "rows", "least"),
    [(range(WIDTH), range(HEIGHT), 0.5), (range(5, 19), range(6, 16), 0.2)],
    ids=["whole", "bust"],
)
def test_no_two_shipped_units_look_alike(units, columns, rows, least):
    """Any two may meet in a deck, so this compares them all, without their backdrops. A bust is mostly face."""
    figures = {
        card.name.en: {
            (x, y): color for (x, y), color in figure(look_of(card), "normal").items() if x in columns and y in rows
        }
        for card in units
    }
    shares = {(one, other): share_that_differs(figures[one], figures[other]) for one, other in combinations(figures, 2)}
    assert {pair: share for pair, share in shares.items() if share < least} == {}


def test_a_pilot_is_the_same_on_all_her_cards_and_in_both_languages(units):
    for card in units:
        again = renamed(card, card.name.ja, id="MINE-1", attribute="slash", weapon="ranged")
        assert figure(look_of(again), "normal") == figure(look_of(card), "normal")


def test_custom_units_get_varied_pilots_that_never_change(units):
    pilots = [look_of(renamed(units[0], f"Toy {number}", weapon="ranged")).pilot for number in range(100)]
    assert len(set(pilots)) == len(pilots)
    assert [set(each) for each in zip(*pilots, strict=True)] == [set(each) for each in choices_for("ranged")]
    assert look_of(renamed(units[1], "Toy 0", weapon="ranged")).pilot == pilots[0]


@pytest.mark.parametrize("helmet", FIRST_HELMETS.split())
def test_art_puts_that_helmet_on_a_pilot_whatever_the_card(units, helmet):
    for card in (units[0], next(iter(load_pool("lbx").values()))):
        look = look_of(card.model_copy(update={"art": f"{helmet}-helm"}))
        assert look.subject == f"{helmet}-helm"
        assert len(face_of(look)) > 50


@pytest.mark.parametrize("state", DAMAGED)
def test_damage_changes_the_expression_and_never_marks_skin_hair_or_cloth(units, state):
    damage = read_toml("pilot_damage")[state]
    for look in map(look_of, units):
        drawing, painted = portrait(look.pilot, look.subject, damage["mood"]), figure(look, state)
        assert drawing != portrait(look.pilot, look.subject)
        assert drawing.keys() == portrait(look.pilot, look.subject).keys()
        colors = palette(look.colors) | pilot_palette(look.pilot)
        in_the_air = {colors[role] for role in set("".join(damage["air"].split())) - {"."}}
        for point, role in drawing.items():
            if role in FACE_ROLES + "IHhCc":
                assert painted[point] in {colors[role], *in_the_air}


def test_the_smallest_crop_shows_the_whole_face(units):
    left = (WIDTH - NARROWEST) // 2
    for card in units:
        look, lines = look_of(card), bust_lines(card, 5)
        whole, narrow = figure(look, "normal"), paint(look, "normal", NARROWEST)
        for x, y in face_of(look):
            assert lines.start <= y // 2 < lines.stop
            assert narrow[y][x - left] == whole[x, y]


@pytest.mark.parametrize(("art", "top"), [("lancer", 0), ("bomb", 3), ("cat-helm", 3)])
def test_a_crop_suits_its_subject_and_stays_inside_the_picture(units, art, top):
    card = units[0].model_copy(update={"art": art})
    assert bust_lines(card, 5) == slice(top, top + 5)
    assert [len(range(10)[bust_lines(card, lines)]) for lines in range(1, 13)] == [*range(1, 11), 10, 10]
