import copy
import random

import pytest

import danbo_tui
from danbo_tui import BadFile, Deck, Game, IllegalMove, UnreadableMove, load_cards, load_deck
from danbo_tui.core.words import GAME_NAMES
from danbo_tui.formats.scenarios.expectations import mismatches
from tests.support.tin import INPUTS, TIN_DECK, install_tin


def test_the_promised_names():
    assert danbo_tui.__all__ == ["BadFile", "Deck", "Game", "IllegalMove", "UnreadableMove", "load_cards", "load_deck"]
    assert not hasattr(danbo_tui, "Matchup")


@pytest.mark.parametrize("name", GAME_NAMES)
def test_views_agree_with_the_outcome_and_hide_what_is_hidden(name):
    game, chance = Game(name, seed=3), random.Random(3)
    while game.to_move:
        mine, table = game.view(game.to_move), game.view()
        assert (mine["legal"], type(mine[game.to_move]["hand"])) == (game.legal_moves(), list)
        assert {type(table[seat][pile]) for seat in ("p1", "p2") for pile in ("deck", "hand")} == {int}
        assert mine["step"] == "setup" or mismatches(mine, game._game.outcome()) == []
        game.play(chance.choice(game.legal_moves()))
    assert (game.view()["step"], game.legal_moves(), game.winner in ("p1", "p2", "draw")) == ("over", [], True)


def test_bad_moves_change_nothing_and_a_copy_goes_its_own_way():
    game = Game("lbx", seed=1, first="p1")
    before = game.view("p1")
    with pytest.raises(IllegalMove) as illegal:
        game.play("p2 pass")
    with pytest.raises(UnreadableMove):
        game.play("p1 fly")
    twin = copy.copy(game)
    twin.play("p1 concede")
    assert (illegal.value.rule, twin.winner, game.view("p1")) == ("L5", "p2", before)


def test_decks_and_cards(danbo_home):
    install_tin(danbo_home)
    assert load_deck(INPUTS / "decks/same/clean.txt") == Deck("Tin Toys", "lbx", TIN_DECK)
    assert load_cards("lbx")["TIN-008"]["name"]["en"] == "Paper Owl"
    with pytest.raises(BadFile, match="Paper Owl"):
        load_deck(INPUTS / "decks/bad/misspelt.txt")
    for deck in (Deck("", "lbx", {"TIN-001": 30}), Deck("", "lbx", {"NONE": 30}), Deck("", "musume", TIN_DECK)):
        with pytest.raises(BadFile):
            Game("lbx", deck)
    with pytest.raises(ValueError, match="chess"):
        load_cards("chess")
