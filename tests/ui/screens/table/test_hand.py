"""The hand's tiles and the text under them, at every size."""

import re
from dataclasses import replace
from itertools import combinations, product

import pytest

from danbo_tui.core.seats import P1
from danbo_tui.core.words import GAME_NAMES
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import shipped_decks
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.options import card_option
from danbo_tui.present.prompt import Prompt
from danbo_tui.present.table_model import TableModel
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.table import details
from danbo_tui.ui.screens.table.tile_line import NARROWEST_WITH_PICTURE, TileLine
from danbo_tui.ui.screens.table.tiles import in_one_line
from tests.support.app import ui_test
from tests.support.sessions import lbx_record, musume_record
from tests.support.table import at_table, carry_on, make_move

in_both_games_and_languages = pytest.mark.parametrize(("game", "language"), list(product(GAME_NAMES, ("en", "ja"))))
# A tile's width, the rows that it may take, and whether there are pictures: from a full hand at 80x24 up to 200x60.
ROOMS = (13, 4, False), (13, 6, False), (16, 8, False), (15, 6, True), (20, 9, True), (33, 21, True)


def table_of(game, language):
    """A model that knows every shipped card."""
    record = lbx_record() if game == "lbx" else musume_record()
    view, narrator = record.begin().game.view(P1), record.narrator(Translator(language))
    return TableModel(view, replace(narrator, cards=load_pool(game)), (None, None))


def faces_of(model, card_ids):
    return [PRESENTERS[model.view.game].face(model, P1, card_id) for card_id in card_ids]


def read_tiles(faces, say, width, height, with_art):
    """Each tile's words. Pictures are all one character, so they tell nothing apart."""
    line = TileLine(faces, (), say, width * len(faces), height, with_art)
    assert line.shape.height <= height
    return [tuple(row.plain for row in line.lines(range(at, at + 1), None)) for at in range(len(faces))]


@in_both_games_and_languages
def test_the_different_cards_of_every_shipped_deck_read_differently(game, language):
    model = table_of(game, language)
    for deck, room in product(shipped_decks(game), ROOMS):
        faces = faces_of(model, deck.cards)
        for dimmed in (faces, [replace(face, status="not now") for face in faces]):
            assert len(set(read_tiles(dimmed, model.say, *room))) == len(faces), (deck.name, room)


@in_both_games_and_languages
def test_no_two_names_are_cut_to_the_same_stub(game, language):
    model = table_of(game, language)
    by_name = {card.name.in_language(language): card.id for card in load_pool(game).values()}
    tiles = read_tiles(faces_of(model, by_name.values()), model.say, *ROOMS[0])
    assert len({tile[1] for tile in tiles}) == len(by_name)


def test_an_attack_function_shows_its_ap_on_the_smallest_tile():
    model = table_of("lbx", "en")
    cards = [card for card in load_pool("lbx").values() if card.kind == "lbx" and card.function]
    for card in cards:
        (tile,) = read_tiles(faces_of(model, [card.id]), model.say, *ROOMS[0])
        assert str(card.function.ap) in tile[-1]


def test_cards_that_differ_in_nothing_that_fits_show_their_ids():
    model = table_of("lbx", "en")
    (face,) = faces_of(model, list(load_pool("lbx"))[:1])
    twins = [replace(face, card=face.card.model_copy(update={"id": card_id})) for card_id in ("MINE-1", "MINE-2")]
    one, two = read_tiles(twins, model.say, *ROOMS[0])
    assert "MINE-1" in one[2] and "MINE-2" in two[2]


def test_a_long_name_takes_two_lines_where_there_is_room():
    model = table_of("lbx", "en")
    card = next(card for card in load_pool("lbx").values() if card.name.en == "Perfect Ambush")
    (tile,) = read_tiles(faces_of(model, [card.id]), model.say, 13, 6, False)
    assert "Perfect" in tile[1] and "Ambush" in tile[2]


def test_a_wider_window_never_shows_fewer_cards_nor_a_strip_of_a_picture():
    model = table_of("lbx", "en")
    every = faces_of(model, load_pool("lbx"))
    for count in range(1, 15):
        shown = {}
        for width, height in product((80, 100, 119, 120, 140, 169, 170, 200), (4, 9, 16, 26)):
            line = TileLine(every[:count], (), model.say, width, height, with_art=width >= 120)
            shown[width, height] = len(line.in_sight(None, 0))
            assert not line.shape.picture_rows or line.shape.width >= NARROWEST_WITH_PICTURE
        assert all(shown[smaller] <= shown[larger] for smaller, larger in combinations(shown, 2))


@in_both_games_and_languages
def test_every_shipped_card_can_be_said_in_the_lines_under_the_hand_at_80_columns(game, language):
    model = table_of(game, language)
    for face in faces_of(model, load_pool(game)):
        prompt = Prompt("", cards=[card_option(model, face)])
        assert details.tallest(model, prompt, 78).brief <= 3, face.card.id


@ui_test
async def test_the_hand_has_the_whole_width_at_every_size_and_pictures_from_120x30():
    async with at_table(lbx_record(p1={"hand": ["5 HIGH"]})) as user:
        await carry_on(user)
        panel = user.page.panels.prompt_panel
        for width, height in ((80, 24), (100, 30), (120, 30), (120, 36), (140, 42), (170, 54), (200, 60)):
            await user.resize(width, height)
            own = "\n".join(user.lines[panel.region.y : panel.region.bottom])
            assert panel.size.width == width
            assert own.count("Lv0") >= 6 and "1▸" not in own
            assert ("▄▄▄▄" in own) == (width >= 120)


@ui_test
async def test_while_both_look_the_question_is_under_the_fighters_and_beside_its_answers():
    async with at_table(lbx_record(), size=(140, 42)) as user:
        for move in ("play HIGH", "play MID"):
            await carry_on(user)
            await make_move(user, move)
        await carry_on(user)
        panel = user.page.panels.prompt_panel
        own = user.lines[panel.region.y : panel.region.bottom]
        question = next(row for row, line in enumerate(own) if panel.prompt.text in line)
        assert len(own) - question <= 4
        assert own[question - 1].count("▄" * 24) == 2
        assert not any("d a n b o" in line for line in own)


@ui_test
async def test_a_cursor_move_repaints_no_row_of_a_picture(monkeypatch):
    async with at_table(lbx_record(p1={"hand": ["HIGH", "MID", "LOW"]}), size=(200, 60)) as user:
        await carry_on(user)
        panel, repainted = user.page.panels.prompt_panel, []
        monkeypatch.setattr(panel, "refresh", lambda *regions, **_: repainted.extend(regions or [panel.size.region]))
        pictures = {row for row, line in enumerate(user.lines[panel.region.y :]) if "▄▄▄▄" in line}
        await user.press("right")
        rows = {row for region in repainted for row in region.line_range}
        assert rows and pictures and rows.isdisjoint(pictures)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_smallest_lbx_tiles_cut_no_word_or_number_of_a_rule(language):
    model = table_of("lbx", language)
    for face in faces_of(model, load_pool("lbx")):
        for fact in face.facts:
            line = in_one_line(fact, ROOMS[0][0] - 2)
            words = set(re.findall(r"[A-Za-z']+|\d+", f"{fact.text} {fact.label}"))
            assert words.issuperset(re.findall(r"[A-Za-z']+|\d+", line)), (fact.text, line)
