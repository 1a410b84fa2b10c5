"""Deck lists from other programs and other people's card sets."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from danbo_tui.formats.decks import decks
from danbo_tui.formats.decks.card_index import CardIndex
from danbo_tui.formats.decks.decks import load_deck, own_decks, read_deck, save_deck
from danbo_tui.formats.kinds import kind_of
from danbo_tui.formats.problems import BadFile
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.builder.draft import Draft
from danbo_tui.ui.screens.builder.status import status
from danbo_tui.ui.widgets.card_sheet import card_sign
from danbo_tui.ui.widgets.deck_panel import card_counts
from tests.formats.test_deck_lists import read, with_cards
from tests.support.tin import INPUTS, TIN, TIN_DECK, in_words, install_tin

FRIENDS = INPUTS / "decks/warned/another-cards-name.txt"
WARNING = "TIN-007 is Élan here, not Paper Dragon"
RECORDS = [{"id": card, "name": TIN[card].name.en, "cost": 2, "Quantity": 3} for card in TIN_DECK]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "data",
    [["Exported from a site", *list(TIN_DECK) * 3], TIN_DECK, RECORDS, {"name": "Tins", "cards": RECORDS}],
    ids=["array", "map", "records", "named"],
)
def test_json(data, indent):
    text = json.dumps(data, indent=indent)
    assert (kind_of(text, Path("deck.json")), read(text)) == ("deck", (TIN_DECK, []))


def test_a_sideboard_in_json_is_not_counted():
    cards, problems = read('{"main": {"TIN-001": 3}, "sideboard": {"TIN-002": 1}}')
    assert (cards, [each.key for each in problems]) == ({"TIN-001": 3}, ["sideboard"])


@pytest.mark.parametrize("first", [0, 1])
def test_xml_gets_one_message(first):
    with pytest.raises(BadFile) as bad:
        read((INPUTS / "decks/bad/markup.dek").read_text(encoding="utf-8").split("\n", first)[-1])
    assert ["XML aren't read" in words for words in in_words(bad.value.problems)] == [True]


def test_accents_tell_cards_apart_where_they_must():
    assert read("2 Elan\n3 Élan", with_cards(E="Elan")) == ({"E": 2, "TIN-007": 3}, [])


@pytest.mark.parametrize(
    "top", ["What,How many\nName,Count", "Name,Count\nKarte,Anzahl", "カード名,枚数\nName,Count", "Karte,Anzahl"]
)
def test_a_header_row_is_not_the_decks_name(top):
    deck = read_deck(f"{top}\nTin Lancer,3", "lbx", Path("mine.csv"), TIN)
    assert (deck.name.en, deck.cards, [each.key for each in deck.problems]) == ("mine", {"TIN-001": 3}, ["deck_size"])


@pytest.mark.parametrize(
    "text",
    [
        "3 TIN-007 Paper Dragon", "Paper Dragon (TIN-007) x3", "3 TIN-007 Paper Dragon (Paper Toys) 7",
        "TIN-007,Paper Dragon,3", "Name,Count,Number\nPaper Dragon,3,TIN-007",
    ],
)  # fmt: skip
def test_a_number_with_another_name_is_a_warning(text):
    assert read(text) == ({"TIN-007": 3}, [])
    assert [WARNING in words for words in in_words(read_deck(text, "lbx", cards=TIN).warnings)] == [True]


@pytest.mark.parametrize("text", ["3 TIN-007 elan", "3 TIN-007 エラン", "3 TIN-007 [Attackers]", "TIN-007,blue,3,ace"])
def test_a_number_with_its_own_name_or_a_note_is_not(text):
    assert read_deck(text, "lbx", cards=TIN).warnings == ()


def test_the_warning_outlives_an_edit_until_the_names_are_accepted(danbo_home):
    install_tin(danbo_home)
    draft = Draft(save_deck(load_deck(FRIENDS)))
    draft.add("TIN-001", -1)
    draft.add("TIN-001", 1)
    assert (draft.deck.cards, draft.deck.problems) == (TIN_DECK, [])
    assert WARNING in status(draft, Translator("en")).plain
    draft.change(replace(draft.deck, warnings=()))
    assert load_deck(draft.deck.path).warnings == ()


def test_the_cards_are_indexed_once_for_all_the_lists(danbo_home, monkeypatch):
    install_tin(danbo_home)
    (danbo_home / "decks").mkdir(exist_ok=True)
    for number in range(5):
        (danbo_home / f"decks/{number}.txt").write_text("3 Tin Lancer", encoding="utf-8")
    indexed = []
    monkeypatch.setattr(decks, "CardIndex", lambda cards: indexed.append(cards) or CardIndex(cards))
    assert len(own_decks()[0]) == 5
    assert 1 <= len(indexed) <= 2


def test_cards_of_one_name_are_counted_by_attribute():
    pierce, impact = TIN["TIN-011"], TIN["TIN-012"]
    lines = card_counts([(pierce, 3), (impact, 2), (pierce.model_copy(update={"id": "TIN-013"}), 1)], Translator("en"))
    assert [line.plain for line in lines] == [f" 4 {card_sign(pierce)} Twin", f" 2 {card_sign(impact)} Twin"]
