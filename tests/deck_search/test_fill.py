"""Completing a draft."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from danbo_tui.core.words import GAME_NAMES
from danbo_tui.deck_search.fill import favourites_of, fill
from danbo_tui.deck_search.games import BUILDING
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import broken_rules, starters
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.builder.draft import Draft
from tests.support.tin import TIN

both_games = pytest.mark.parametrize("game", GAME_NAMES)


@pytest.fixture(autouse=True)
def short_climb(monkeypatch):
    monkeypatch.setattr("danbo_tui.deck_search.fill.CLIMB_STEPS", 400)


def draft_of(game, cards, **more):
    return replace(starters(game)[0], cards=dict(cards), **more)


@both_games
@pytest.mark.parametrize("count", [0, 3])
def test_a_few_favourites_get_every_copy_in_a_legal_deck_that_can_start(game, count):
    pool = load_pool(game)
    favourites = Random(1).sample(sorted({card.name.en: card.id for card in pool.values()}.values()), count)
    deck = fill(draft_of(game, dict.fromkeys(favourites, 1)))
    assert [deck[number] for number in favourites] == [BUILDING[game].most_copies] * count
    assert not broken_rules(game, deck, pool)
    assert not Draft(draft_of(game, deck)).start_warning(Translator("en"))


@both_games
def test_a_longer_draft_keeps_its_counts_and_a_seed_gives_one_deck(game):
    part = Counter(starters(game)[0].card_list()[::2])
    draft = draft_of(game, part)
    deck = fill(draft, 5)
    assert favourites_of(draft) == {} and part <= Counter(deck) and not broken_rules(game, deck, load_pool(game))
    assert deck == fill(draft, 5)


@both_games
def test_too_many_cards_or_copies_cannot_be_filled(game):
    whole = starters(game)[0].cards
    extra = next(number for number in load_pool(game) if number not in whole)
    assert fill(draft_of(game, whole | {extra: 1})) is None
    assert fill(draft_of(game, {extra: 5})) is None


def test_namesakes_share_their_four_copies():
    unit = next(card for card in load_pool("musume").values() if card.kind == "unit")
    twin = unit.model_copy(update={"id": "TWIN-001"})
    deck = fill(draft_of("musume", {unit.id: 1, twin.id: 1}, carried={twin.id: twin}))
    assert deck[unit.id] + deck[twin.id] == 4 and deck[twin.id] >= 1


def test_a_card_that_the_deck_carries_is_built_around():
    assert fill(draft_of("lbx", {"TIN-001": 1}, carried={"TIN-001": TIN["TIN-001"]}))["TIN-001"] == 3


def test_a_uniform_gets_somebody_to_wear_it():
    pool = load_pool("musume")
    uniform = next(card for card in pool.values() if card.kind == "uniform" and not card.fits_any)
    deck = fill(draft_of("musume", {uniform.id: 1}))
    assert any(pool[number].kind == "unit" and uniform.suits(pool[number]) for number in deck)


@both_games
def test_filling_can_be_held_to_some_cards(game):
    one, two = starters(game)
    draft, among = draft_of(game, {next(iter(one.cards)): 1}), set(two.cards)
    assert set(fill(draft, among=among)) <= among | set(draft.cards)
    assert fill(draft, among=list(among)[:2]) is None
