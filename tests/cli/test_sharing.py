"""A deck that is sent as one file, to a friend who has no sets, the same ones, or other cards of the same numbers."""

import json
import shutil
from pathlib import Path

import pytest

import danbo_tui
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import find_deck, read_deck, starters
from danbo_tui.formats.decks.sharing import export_deck, matchup_of
from danbo_tui.formats.kinds import CARDS_LINE
from danbo_tui.formats.problems import BadFile
from danbo_tui.ui.screens.builder.decks import DecksScreen
from danbo_tui.ui.screens.builder.draft import Draft
from danbo_tui.ui.screens.builder.editor import EditorScreen
from danbo_tui.ui.screens.setup import SetupScreen
from tests.support.app import running, ui_test
from tests.support.builder import LEGAL, own_deck
from tests.support.tin import TIN, TIN_DECK, TIN_TEXT, in_words, run, write

OTHER_SET = TIN_TEXT.replace("Élan", "Paper Dragon")
"""It differs in TIN-007 alone."""
TIN_CARDS = {card: TIN[card] for card in TIN_DECK}
FRIENDS = {"none": None, "same": TIN_TEXT, "other": OTHER_SET}


@pytest.fixture
def sent(danbo_home, tmp_path):
    """The exported Tin Toys deck, with the sender's data folder gone."""
    path = export_deck(own_deck(), "en", tmp_path / "tins.txt")
    shutil.rmtree(danbo_home)
    return path


def install(home, card_set):
    if card_set:
        write(home / "cards" / "mine.yaml", card_set)
        write(home / "decks" / "mine.txt", LEGAL.replace("Tins", "Mine"))


def sevens(matchup):
    """The number and the name of each seat's seventh card."""
    return [next((card, matchup.cards[card].name.en) for card in deck if "-007" in card) for deck in matchup.decks]


def test_only_the_custom_cards_in_the_deck_go_with_it(capsys, danbo_home):
    own_deck(LEGAL.replace("TIN-010", "FAN1-001"))
    first, second = (Path(run(capsys, "deck", "export", "tins").out.strip()) for _ in range(2))
    assert (first.parent, second.name) == (danbo_home / "exports", "tins-2.txt")
    assert find_deck(first).carried == {card: TIN[card] for card in TIN_DECK if card != "TIN-010"}
    assert CARDS_LINE not in export_deck(starters("musume")[0], "ja").read_text(encoding="utf-8")


def test_export_neither_overwrites_nor_sends_a_draft(capsys, tmp_path):
    own_deck()
    mine, draft = write(tmp_path / "mine.txt", "mine"), write(tmp_path / "draft.txt", "3 TIN-001")
    assert (run(capsys, "deck", "export", "tins", mine).status, mine.read_text(encoding="utf-8")) == (1, "mine")
    assert run(capsys, "deck", "export", draft)[:2] == (1, "")


@pytest.mark.parametrize("friend", FRIENDS)
def test_it_is_the_same_deck_whatever_sets_the_friend_has(capsys, danbo_home, sent, friend):
    install(danbo_home, FRIENDS[friend])
    before = dict(load_pool("lbx"))
    write(danbo_home / "decks" / "gift.txt", sent.read_text(encoding="utf-8"))
    assert run(capsys, "check", sent)[::2] == (0, "")
    assert json.loads(run(capsys, "deck", "show", "Tins", "--json").out)["cards"] == TIN_DECK
    assert matchup_of(load_pool("lbx"), find_deck("Tins"), find_deck(sent)).cards == TIN_CARDS
    game = danbo_tui.Game("lbx", danbo_tui.load_deck(sent), seed=1)
    assert set(game.view("p1")["p1"]["hand"]) <= TIN_DECK.keys()
    assert dict(load_pool("lbx")) == before


def test_a_number_in_dispute_stays_with_the_installed_card_or_else_with_p1s(danbo_home, sent):
    install(danbo_home, OTHER_SET)
    pool, mine, gift = load_pool("lbx"), find_deck("Mine"), find_deck(sent)
    expected = [("TIN-007", "Paper Dragon"), ("TIN-007B", "Élan")]
    assert sevens(matchup_of(pool, mine, gift)) == expected
    assert sevens(matchup_of(pool, gift, mine)) == expected[::-1]
    assert len(matchup_of(pool, gift, mine).cards) == 11
    another = find_deck(export_deck(mine, "ja"))
    assert sevens(matchup_of({}, another, gift)) == expected


def test_the_save_of_such_a_game_needs_neither_file(capsys, danbo_home, sent, tmp_path):
    install(danbo_home, OTHER_SET)
    options = "--deck1", sent, "--deck2", "Mine", "--games", 1, "--jobs", 1, "--save", tmp_path / "games"
    assert run(capsys, "simulate", "lbx", *options).status == 0
    shutil.rmtree(danbo_home)
    sent.unlink()
    [save] = (tmp_path / "games").iterdir()
    assert run(capsys, "check", save)[::2] == (0, "")
    assert "TIN-007B" in {card["id"] for card in json.loads(save.read_text(encoding="utf-8"))["cards"]}


@pytest.mark.parametrize("friend", FRIENDS)
def test_a_scenario_names_its_cards_by_their_own_numbers(capsys, danbo_home, sent, friend):
    install(danbo_home, FRIENDS[friend])
    scenario = write(sent.with_name("test.yaml"), "format: 1\ngame: lbx\ndecks: {p1: tins.txt, p2: Hunter}\n")
    side = json.loads(run(capsys, "scenario", scenario, "--json").out)["p1"]
    assert {*side["deck"], *side["hand"]} == TIN_DECK.keys()


def test_the_builder_offers_both_cards_of_a_number_and_keeps_the_carried_ones(danbo_home, sent):
    install(danbo_home, OTHER_SET)
    path = Path(shutil.copy(sent, danbo_home / "decks"))
    draft = Draft(find_deck(path))
    assert [draft.pool[card].name.en for card in ("TIN-007", "TIN-007B")] == ["Paper Dragon", "Élan"]
    draft.add("TIN-007B", -1)
    draft.add("TIN-007", 1)
    deck = find_deck(path)
    names = {card.name.en: deck.cards[card.id] for card in deck.held(load_pool("lbx"))}
    assert (names["Élan"], names["Paper Dragon"], deck.problems) == (2, 1, [])
    assert draft.original.read_bytes() == sent.read_bytes()


def test_it_can_be_pasted_into_an_open_deck(sent):
    draft = Draft(starters("lbx")[0])
    draft.take(read_deck(sent.read_text(encoding="utf-8")))
    assert ({card.id for card in draft.cards}, draft.deck.problems) == (TIN_DECK.keys(), [])
    draft.undo()
    draft.add("TIN-001", 1)
    assert draft.deck.cards == starters("lbx")[0].cards


def test_a_damaged_card_is_named_by_its_line_in_the_file(sent):
    text = sent.read_text(encoding="utf-8")
    line = text[: text.index("color:")].count("\n") + 1
    cases = [
        (text.replace("color:", "color: x", 1), f"line {line}: TIN-001: color: Unknown word"),
        (text[: text.index("format:")], "line 14: The deck's cards should follow"),
        (text.replace("# game: lbx", "# game: musume"), "This is for lbx, not for musume."),
    ]
    for damaged, told in cases:
        with pytest.raises(BadFile) as bad:
            read_deck(damaged)
        assert in_words(bad.value.problems)[0].startswith(told)


@pytest.mark.parametrize("friend", FRIENDS)
def test_a_file_that_is_cut_off_among_its_cards_is_refused(danbo_home, sent, friend):
    install(danbo_home, FRIENDS[friend])
    text = sent.read_text(encoding="utf-8")
    first, last = text.index("cards:"), text.index("\nset:")
    line_ends = [at for at in range(first, last + 1) if text[at] == "\n"]
    for end in (*line_ends[-15:], *range(first, last, 211)):
        with pytest.raises(BadFile) as bad:
            read_deck(text[:end])
        assert [each.key for each in bad.value.problems] == ["deck.cards_missing"]


def test_a_deck_that_lacks_one_of_its_cards_is_not_played(capsys, sent):
    write(
        sent,
        sent.read_text(encoding="utf-8").replace("- id: TIN-007", "- id: TIN-077").replace("name: Élan", "name: A"),
    )
    status, _, told = run(capsys, "play", "lbx", "--plain", "--deck1", sent)
    assert status == 1 and "TIN-007" in told


@ui_test
async def test_from_the_export_screen_to_a_friends_table(danbo_home, tmp_path):
    async with running(lambda: EditorScreen(Draft(own_deck()))) as user:
        await user.press("e")
        assert "needs custom cards" in user.text
        await user.press("s", "s")
        assert "holds 10 custom cards" in user.text
    [exported] = (danbo_home / "exports").iterdir()
    text = exported.read_text(encoding="utf-8")
    shutil.rmtree(danbo_home)
    path = write(danbo_home / "decks" / "gift.txt", text)
    async with running(DecksScreen) as user:
        assert "Tins" in user.text and "✗" not in user.text
        user.app.push_screen(SetupScreen("lbx", find_deck(path)))
        await user.settle()
        await user.press("enter")
        assert not isinstance(user.app.screen, SetupScreen)
