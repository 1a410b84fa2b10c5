"""The builder as it is used: keys, clicks and pastes in, screens and files out."""

import pytest
from textual import events

from danbo_tui.core.words import fold
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.data_folder import home
from danbo_tui.formats.decks import decks
from danbo_tui.formats.decks.decks import load_deck, own_decks, read_deck, starters
from danbo_tui.ui.screens.builder.browser import BrowserScreen
from danbo_tui.ui.screens.builder.decks import DecksScreen
from danbo_tui.ui.screens.builder.draft import Draft
from danbo_tui.ui.screens.builder.editor import EditorScreen
from danbo_tui.ui.screens.setup import SetupScreen
from danbo_tui.ui.widgets.card_sheet import CardSheet
from tests.support.app import running, ui_test
from tests.support.builder import LEGAL, full_disk, own_deck


def editing(deck, **options):
    return running(lambda: EditorScreen(Draft(deck)), **options)


async def paste(user, text):
    user.app.post_message(events.Paste(text))
    await user.settle()


@ui_test
async def test_a_deck_is_begun_filtered_and_filled_with_arrows_and_enter():
    own_deck().path.unlink()
    async with running(DecksScreen) as user:
        await user.click("+ New deck")
        await user.press("escape", "home", "n", "enter")
        assert "A name needs" in user.text
        await user.type("a[/]b")
        await user.press("enter", "up", "enter", "enter", "up")
        await user.type("drone")
        await user.press("enter", "enter", "right", "right", "left")
        assert "Cards 1/" in user.text and "Draft 2/30" in user.text and "Support▾" in user.text
        await user.press("escape")
        assert any("▸" in line and "a[/]b" in line and "✗ 2/30" in line for line in user.lines)
    assert [deck.cards for deck in own_decks()[0]] == [{"TIN-009": 2}]


@ui_test
async def test_legality_is_live_and_only_a_legal_deck_can_be_played():
    async with editing(own_deck()) as user:
        assert "Legal 30/30" in user.text
        await user.press("right")
        assert "Draft 31/30" in user.text and "4!" in user.text and "TIN-001" in user.lines[-2]
        await user.press("b")
        assert isinstance(user.page, EditorScreen)
        await user.press("w")
        assert user.text.count("(L1)") == 2
        await user.press("escape", "u", "b")
        assert isinstance(user.page, SetupScreen) and "Tins" in user.text


@ui_test
async def test_a_held_key_stops_at_no_copies_and_clicks_count_only_on_the_signs():
    deck = own_deck()
    async with editing(deck) as user:
        user.send(*["left"] * 6)
        await user.settle()
        assert "Draft 27/30" in user.text
        await user.click("Paper Owl")
        assert "TIN-008" in user.text and "Draft 27/30" in user.text
        await user.click("+ ▲ Paper Owl")
        await user.click("- 3 + ▲ Box Runner")
    assert [load_deck(deck.path).cards.get(f"TIN-00{number}") for number in (1, 2, 5, 8)] == [None, 3, 2, 4]


@ui_test
async def test_a_failed_write_is_shown_and_leaving_asks_first(monkeypatch):
    deck = own_deck()
    async with editing(deck) as user:
        with monkeypatch.context() as patch:
            patch.setattr(decks, "write_atomically", full_disk)
            await user.press("left")
            assert "NOT SAVED: No space left on device" in user.text
            await user.press("escape")
            assert "Leave, and lose them" in user.text
            await user.press("enter")
            assert isinstance(user.page, EditorScreen)
        await user.press("escape")
        assert not isinstance(user.page, EditorScreen)
    assert load_deck(deck.path).cards["TIN-001"] == 2


@ui_test
async def test_a_pasted_list_reports_its_lines_and_copies_out_as_the_same_deck():
    own_deck()
    async with running(DecksScreen, language="ja") as user:
        await paste(user, LEGAL.replace("\n", "\r") + "2 Tin Lancr\r\x1b[2J")
        assert "13行目" in user.text and "14行目" in user.text and "\x1b" not in user.text
        await user.press("enter", "e")
        pasted = next(deck for deck in own_decks()[0] if deck.name.en == "Tins copy")
        copied = read_deck(user.app.clipboard)
        assert (copied.name, copied.cards) == (pasted.name, pasted.cards)
        assert "# 2 Tin Lancr" in user.text and "3 TIN-001 ブリキ槍兵" in user.text
        assert pasted.path.name in "".join(user.text.split())


@ui_test
async def test_a_paste_in_the_editor_replaces_the_cards_until_it_is_undone():
    deck = own_deck()
    async with editing(deck) as user:
        await paste(user, "# game: musume\n1 X")
        await user.press("enter")
        assert "can't be used" in user.text
        await paste(user, "2 Paper Owl")
        await user.press("enter")
        assert load_deck(deck.path).cards == {"TIN-008": 2}
        await user.press("u")
    assert load_deck(deck.path).cards == deck.cards


@ui_test
async def test_decks_are_copied_renamed_and_deleted_only_after_a_question():
    async with running(DecksScreen) as user:
        await user.press("d", "r", "c", "r")
        await user.type(starters("lbx")[1].name.en)
        await user.press("enter")
        assert "Another deck has that name" in user.text
        await user.type("!")
        await user.press("enter", "d", "enter")
        assert [deck.name.en for deck in own_decks()[0]] == [starters("lbx")[1].name.en + "!"]
        await user.press("enter", "6", "end", "up", "enter", "down", "enter")
        assert isinstance(user.page, DecksScreen) and "!" not in user.text
    assert own_decks() == ([], [])


@ui_test
async def test_broken_files_are_named_and_unread_lines_can_be_set_aside():
    own_deck(LEGAL + "2 Nonesuch\n")
    (home() / "cards" / "bad.yaml").write_text("cards: [", encoding="utf-8")
    async with running(DecksScreen, size=(80, 30)) as user:
        await user.click("1 file skipped")
        assert "bad.yaml" in "".join(user.text.replace("│", "").split())
        await user.press("escape")
        await user.click("Tins")
        assert "Draft 30/30" in user.text and "Nonesuch" in user.text
        await user.press("6")
        await user.click("Turn unread lines")
        assert "Legal 30/30" in user.text and "tins.txt.1.bak" in user.text


@pytest.mark.parametrize(
    ("game", "titles"),
    [
        ("lbx", ("AP by level", "an action succeeds", "Name costs")),
        ("musume", ("Chance of a redraw", "Skills by cost", "wear each uniform", "judgement turns up")),
    ],
)
@ui_test
async def test_the_charts_and_a_test_hand_fit_the_smallest_window(game, titles):
    deck = starters(game)[0]
    async with editing(deck) as user:
        await user.press("up", "right")
        assert all(title in user.text for title in titles)
        await user.press("right", "down", "right", "enter", "d")
        assert f"Hand 7, deck {len(deck.card_list()) - 7}" in user.text
        await user.press("n")
        assert "Hand 5," in user.text
        await user.resize(200, 50)
        assert user.text.count("▄" * 24) >= 5 * 10
    assert own_decks() == ([], [])


@ui_test
async def test_the_function_list_gives_each_carrier_and_enter_reads_it():
    carriers = [card for card in load_pool("lbx").values() if card.kind == "lbx" and card.function]
    async with running(lambda: BrowserScreen("lbx"), size=(80, len(carriers) + 6)) as user:
        await user.click("Function list")
        for card in carriers:
            assert any(card.function.name.en in line and card.id in line for line in user.lines)
        await user.press("enter")
        assert carriers[0].id in user.text and carriers[-1].id not in user.text


@ui_test
async def test_from_100_columns_pool_and_deck_stand_side_by_side_in_one_order():
    async with editing(own_deck(), size=(100, 30)) as user:
        assert "Cards " in user.lines[2] and "In the deck" in user.lines[2] and user.text.count("Lv Action  Cost") == 2
        await user.press("o")
        assert user.lines[2].count("by level") == 2
        await user.click("Name")
        names = [card.name.en for card in user.page._deck_list.cards]
        assert user.lines[2].count("by name") == 2 and names == sorted(names, key=fold)
        await user.resize(80, 24)
        assert "Cards " not in user.lines[2] and "In the deck" in user.lines[2]


@ui_test
async def test_a_tall_window_shows_the_marked_card_beside_the_charts():
    async with editing(own_deck(), size=(200, 50)) as user:
        await user.press("down", "3")
        assert "AP by level" in user.text and "LBX / Pierce / red" in user.text


@pytest.mark.parametrize("keys", [("/", *"hunter", "enter"), ("/", *"hunter")])
@ui_test
async def test_the_preview_follows_a_search(keys):
    async with running(lambda: BrowserScreen("lbx")) as user:
        assert "FAN1-001" in user.text
        await user.press(*keys)
        assert user.page.query(CardSheet).first().card.name.en == "Hunter"
        assert "FAN1-001" not in user.text
