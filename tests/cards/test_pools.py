"""What the shipped cards and decks of both games must be.

A card's scenarios are those in `tests/cards/GAME/` whose titles start with its number.
"""

import json
import re
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from danbo_tui.core.fields import Model
from danbo_tui.core.game import Matchup
from danbo_tui.core.names import Name
from danbo_tui.core.rng import Rng
from danbo_tui.core.words import GAME_NAMES
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import shipped_decks
from danbo_tui.formats.scenarios.scenarios import run_scenario
from danbo_tui.games import GAMES
from danbo_tui.musume.cards import ANY_UNIT
from danbo_tui.text.translator import Translator
from tests.support.games import random_move, read_cards
from tests.support.scenarios import read_scenarios

pytestmark = pytest.mark.parametrize("game", GAME_NAMES)

FEWEST_CARDS = {"lbx": 95, "musume": 68}
DECKS = {"lbx": 6, "musume": 4}
NO_EFFECT = {"do": "draw", "amount": 0}
NOT_RULES = ("id", "name", "type", "rarity", "flavor", "art")
JAPANESE = re.compile("[ぁ-ヿ一-鿿]")
SOAK_GAMES = 3
MOST_MOVES = 3000


def parts(data):
    """Every mapping in a card's data, itself included."""
    if isinstance(data, dict):
        yield data
    if isinstance(data, dict | list):
        for value in data.values() if isinstance(data, dict) else data:
            yield from parts(value)


def names_on(part):
    """A card's name, and those of its attacks and of the cards that it refers to."""
    if isinstance(part, Name):
        return [] if part == ANY_UNIT else [part]
    if isinstance(part, Model):
        part = tuple(getattr(part, field) for field in type(part).model_fields)
    return [name for each in part for name in names_on(each)] if isinstance(part, tuple) else []


def is_in_both_languages(text):
    return not JAPANESE.search(text.en) and JAPANESE.search(text.ja)


@cache
def scenarios_by_card(game):
    found = defaultdict(list)
    for path in sorted((Path(__file__).parent / game).glob("*.yaml")):
        for loaded in read_scenarios(path):
            found[loaded.scenario.title.en.split()[0]].append(loaded)
    return dict(found)


def test_the_pool_is_as_large_as_the_first_printed_set(game):
    pool = load_pool(game)
    assert pool.problems == []
    assert len(pool) >= FEWEST_CARDS[game]
    assert all(number.startswith("FAN") for number in pool)


def test_every_card_has_a_rarity_and_all_its_words_in_both_languages(game):
    for card in load_pool(game).values():
        assert card.rarity and card.flavor, card.id
        assert [text for text in (*names_on(card), card.flavor) if not is_in_both_languages(text)] == [], card.id


def test_a_name_is_always_translated_the_same_way(game):
    pairs = {(name.en, name.ja) for card in load_pool(game).values() for name in names_on(card)}
    spellings = Counter(spelling for pair in pairs for spelling in pair)
    assert [spelling for spelling, count in spellings.items() if count > 1] == []


def test_no_card_is_another_under_a_new_number_or_name(game):
    alike = defaultdict(list)
    for card in load_pool(game).values():
        rules = {key: value for key, value in card.as_data().items() if key not in NOT_RULES}
        for part in parts(rules):
            if "do" not in part and {"cost", "name_cost"} & part.keys():
                del part["name"]
        alike[json.dumps(rules, sort_keys=True)].append(card.id)
        alike[card.flavor.en].append(card.id)
    assert [numbers for numbers in alike.values() if len(numbers) > 1] == []


def test_the_decks_are_legal_and_each_has_a_plan_of_its_own(game):
    decks = shipped_decks(game)
    assert sum(deck.tier != "tournament" for deck in decks) == DECKS[game]
    for deck in decks:
        assert deck.problems == [], deck.name.en
        assert is_in_both_languages(deck.name) and is_in_both_languages(deck.plan), deck.name.en
        assert deck.plan.en.endswith(".") and ". " not in deck.plan.en, deck.name.en
    for one, other in combinations(decks, 2):
        shared = Counter(one.cards) & Counter(other.cards)
        assert one.plan != other.plan and shared.total() < GAMES[game].deck_size / 2, (one.name.en, other.name.en)


def test_every_scenario_passes(game):
    assert scenarios_by_card(game).keys() <= load_pool(game).keys()
    every = [loaded for scenarios in scenarios_by_card(game).values() for loaded in scenarios]
    assert all(loaded.scenario.expect for loaded in every)
    assert [failure.text(Translator("en")) for loaded in every for failure in run_scenario(loaded).failures] == []


def broken_copies(game, card):
    """The card with each of its effects in turn switched off, and that effect's verb."""
    data = card.as_data()
    for key, items in [item for part in parts(data) for item in part.items() if isinstance(item[1], list)]:
        whole = items[:]
        for index, item in enumerate(whole):
            if isinstance(item, dict) and "do" in item:
                # Some lists of effects can't be empty, and a standing effect can't draw.
                items[index : index + 1] = [] if key == "standing" else [NO_EFFECT]
                yield item["do"], read_cards(game, [data])[card.id]
                items[:] = whole


def fails_with(loaded, card):
    cards = {**loaded.cards, card.id: card}
    return run_scenario(replace(loaded, cards=cards, matchup=replace(loaded.matchup, cards=cards))).failures


def test_every_effect_has_a_scenario_that_fails_without_it(game):
    unshown = [
        (card.id, verb)
        for card in load_pool(game).values()
        for verb, broken in broken_copies(game, card)
        if not any(fails_with(loaded, broken) for loaded in scenarios_by_card(game).get(card.id, ()))
    ]
    assert unshown == []


def deck_around(card, pool, rng):
    """A legal deck: all the copies allowed of `card`, then up to six cards that share a name with it, then others."""
    rules, numbers = GAMES[pool.game], list(pool)
    rng.shuffle(numbers)
    related = [number for number in numbers if any(map(pool[number].name.matches, names_on(card)))]
    deck = Counter()
    for number in dict.fromkeys([card.id, *related[:6], *numbers]):
        while deck.total() < rules.deck_size:
            faults = rules.deck_faults(larger := deck + Counter([number]), pool)
            if any(fault.problem.startswith("copies") for fault in faults):
                break
            deck = larger
    return deck_around(card, pool, rng) if any(rules.deck_faults(deck, pool)) else list(deck.elements())


def cards_played_at_random(game, matchup, rng):
    """Plays a whole game, and gives the cards that either player put to use."""
    table, played = GAMES[game].deal(matchup, rng.next()), set()
    table.begin()
    for _ in range(MOST_MOVES):
        if table.winner:
            return played
        assert table.legal_moves(), "a dead end"
        move = random_move(table, rng)
        table.play(table.question.seat, move)
        if move.kind not in ("charge", "choose", "function"):
            played.update(move.args)
    raise AssertionError("the game does not end")


def test_random_play_with_a_deck_built_around_each_card_always_reaches_an_end(game):
    pool = load_pool(game)
    for seed, card in enumerate(pool.values()):
        rng = Rng(seed)
        matchups = (Matchup.of(pool, deck_around(card, pool, rng), deck_around(card, pool, rng)) for _ in range(100))
        first = next(matchups)
        uses = [card.id in cards_played_at_random(game, first, rng) for _ in range(SOAK_GAMES)]
        # With other decks, since a random one may never reach the card's level.
        extra_games = (card.id in cards_played_at_random(game, matchup, rng) for matchup in matchups)
        assert any(uses) or any(extra_games), f"{card.id} is never played"


def test_three_tournament_decks_share_at_most_a_third_of_their_cards(game):
    decks = shipped_decks(game)
    assert [deck.tier for deck in decks[:2]] == ["starter", "starter"]
    tournament = [Counter(deck.cards) for deck in decks if deck.tier == "tournament"]
    assert len(tournament) == 3
    assert all((one & other).total() <= GAMES[game].deck_size / 3 for one, other in combinations(tournament, 2))
    assert not set.intersection(*map(set, tournament))


def test_what_users_decks_name_never_changes(game):
    """A new card or deck gets a line in `released.txt`. No line there may change or go."""
    lines = [f"{card.id} {card.kind} {card.name.en} / {card.name.ja}" for card in load_pool(game).values()]
    lines += [f"deck {deck.name.en} / {deck.name.ja}" for deck in shipped_decks(game)]
    assert sorted(lines) == (Path(__file__).parent / game / "released.txt").read_text(encoding="utf-8").splitlines()
