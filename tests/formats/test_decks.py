from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from danbo_tui.core.names import Bilingual
from danbo_tui.core.words import GAME_NAMES, LANGUAGES, control_character
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import (
    DeckList,
    deck_text,
    find_deck,
    list_decks,
    own_decks,
    playable_decks,
    read_deck,
    save_deck,
    starters,
)  # fmt: skip
from danbo_tui.formats.problems import BadFile
from tests.support.tin import CONFORMANCE, TIN_DECK, install_tin, write

WORDS = st.text(st.characters(exclude_categories=["C"]) | st.sampled_from(',;"#: '), min_size=1, max_size=30).filter(
    lambda text: text.strip() and not control_character(text)
)
TITLES = st.builds(Bilingual, en=WORDS, ja=WORDS)


def tin_deck(name="Tin"):
    return DeckList(Bilingual.plain(name), "lbx", dict(TIN_DECK))


def refusal(*arguments):
    with pytest.raises(BadFile) as bad:
        find_deck(*arguments)
    return bad.value.problems[0]


@given(st.data(), st.sampled_from(GAME_NAMES), st.sampled_from(LANGUAGES), TITLES, st.none() | TITLES)
def test_export_then_import_gives_the_same_deck(data, game, language, name, plan):
    cards = data.draw(st.dictionaries(st.sampled_from(list(load_pool(game))), st.integers(1, 250), max_size=8))
    deck = DeckList(name, game, cards, plan)
    back = read_deck(deck_text(deck, language))
    assert (back, list(back.cards)) == (deck, list(cards))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_deck_is_found_by_either_name_or_by_its_file(game):
    deck = starters(game)[1]
    for wanted in (deck.name.en.upper(), deck.name.ja, deck.path.stem):
        assert find_deck(wanted, game) == deck
    assert find_deck(str(deck.path)).cards == deck.cards


def test_a_deck_that_is_not_found(danbo_home):
    install_tin(danbo_home)
    save_deck(tin_deck("Tin Toys"))
    assert refusal("Tin Tois").nearest == "Tin Toys"
    assert refusal("Tin Toys", "musume").key == "wrong_game"
    assert [refusal(name).key for name in ("", "x" * 5000, "a\0b")] == ["no_deck"] * 3
    save_deck(replace(tin_deck("Tin Toys"), cards={"TIN-001": 1}))
    assert refusal("Tin Toys").key == "ambiguous_deck"
    assert find_deck("tin-toys-2").cards == {"TIN-001": 1}


def test_the_game_is_told_from_the_cards_and_never_guessed(danbo_home):
    for game in GAME_NAMES:
        text = (CONFORMANCE / f"{game}-cards.yaml").read_text(encoding="utf-8")
        write(danbo_home / f"cards/{game}.yaml", text.replace("id: GUN", "id: BOTH").replace("id: LOW", "id: BOTH"))
    assert read_deck("3 BOTH\n3 ROCK").game == "musume"
    assert read_deck("50 BOTH").game == "musume"
    assert read_deck("3 BOTH").problems[0].key == "which_game"


@pytest.mark.parametrize("name", ["../../up", "CON", "a/b\\c:d", "...", "ブリキ", "x" * 80])
def test_saving_stays_in_the_folder_and_never_overwrites_another_deck(name, danbo_home):
    install_tin(danbo_home)
    first, second = save_deck(tin_deck(name)), save_deck(tin_deck(name))
    assert first.path != second.path
    assert first.path.parent == danbo_home / "decks"
    assert first.path.stem != "con"
    assert first in list_decks("lbx")


def test_a_shipped_deck_is_copied_and_the_copy_is_edited_in_place(danbo_home):
    shipped = starters("lbx")[0]
    copy = save_deck(shipped)
    assert (copy.shipped, copy.path.parent) == (False, danbo_home / "decks")
    draft = save_deck(replace(copy, cards={}))
    assert own_decks() == ([draft], [])
    assert (draft.path, draft.problems[0].key) == (copy.path, "deck_size")
    assert starters("lbx")[0] == shipped


def test_saving_keeps_comments_and_unread_lines(danbo_home):
    install_tin(danbo_home)
    path = write(danbo_home / "decks/mine.txt", "// for Kaz\n3 Tin Lancer\n3 Papr Owl")
    save_deck(save_deck(find_deck("mine")))
    expected = "# name: mine\n# game: lbx\n// for Kaz\n# 3 Papr Owl\n3 TIN-001 Tin Lancer\n"
    assert path.read_text(encoding="utf-8") == expected


def test_a_broken_file_among_the_decks_is_reported_and_skipped(danbo_home):
    install_tin(danbo_home)
    good = save_deck(tin_deck())
    write(danbo_home / "decks/a.txt", "milk\neggs")
    (danbo_home / "decks/b.txt").write_bytes(b"\0\1\2")
    decks, skipped = own_decks()
    assert (decks, [problem.key for problem in skipped]) == ([good], ["no_cards", "not_text"])


def test_both_decks_problems_come_together(danbo_home):
    install_tin(danbo_home)
    save_deck(replace(tin_deck("Short"), cards={"TIN-001": 3}))
    assert playable_decks("lbx", None, None) == starters("lbx")
    with pytest.raises(BadFile) as bad:
        playable_decks("lbx", "Short", "Nowhere")
    assert [problem.key for problem in bad.value.problems] == ["deck_size", "no_deck"]
