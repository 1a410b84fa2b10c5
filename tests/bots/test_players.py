"""What holds for every level, in both games, with decks of the engine's test cards: every verb is among them."""

import pytest

from danbo_tui.bots import players
from danbo_tui.bots.players import BOTS, POLICIES, choose
from danbo_tui.bots.policy import searchers
from danbo_tui.bots.simulation import play_game
from danbo_tui.core.game import Matchup
from danbo_tui.core.rng import Rng
from danbo_tui.core.sides import UNKNOWN
from danbo_tui.core.words import BOT_LEVELS, GAME_NAMES
from danbo_tui.games import GAMES
from tests.support.bots import mixed_matchup, positions
from tests.support.games import random_move, with_hidden_cards_swapped

pytestmark = pytest.mark.parametrize("name", GAME_NAMES)


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_swapping_the_cards_that_a_bot_cannot_see_never_changes_its_move(name, level):
    rng, swapped = Rng(1), 0
    for seed, game in enumerate(positions(name, games=12)[::7][:24]):
        twin, seat = with_hidden_cards_swapped(game, rng), game.question.seat
        swapped += twin.outcome() != game.outcome()
        one, other = (choose(level, each.view(seat), game.matchup, Rng(seed), iterations=8) for each in (game, twin))
        assert one == other
        assert one in game.legal_moves()
    assert swapped > 10


def test_the_rules_of_thumb_read_no_hidden_card_even_when_given_a_whole_game(name):
    rng, policies = Rng(2), {}
    for game in positions(name, games=12):
        policy = policies.get(game.matchup.decks) or POLICIES[name](game.matchup)
        policies[game.matchup.decks] = policy
        before, legal = game.outcome(), game.legal_moves()
        options = policy.options(game, legal)
        assert options == policy.options(with_hidden_cards_swapped(game, rng), legal)
        assert options and set(options) <= set(legal)
        assert game.outcome() == before


def test_normal_beats_random_with_any_deck(name):
    winners = []
    for seed in range(12):
        matchup = mixed_matchup(name, seed, mirror=True)
        bots = [BOTS[level](name, matchup) for level in ("normal", "random")]
        winners.append(play_game(name, matchup, bots, seed, seed).winner)
    assert winners.count("p1") >= 10


def test_easy_slips_now_and_then(name):
    games = [game for game in positions(name, games=1) if len(game.legal_moves()) > 1]
    easy, normal = (BOTS[level](name, games[0].matchup) for level in ("easy", "normal"))
    views = [game.view(game.question.seat) for game in games]
    mistakes = sum(easy.answer(view, Rng(seed)) != normal.answer(view, Rng(seed)) for seed, view in enumerate(views))
    assert 0 < mistakes < len(views) / 2


def test_hard_plays_a_whole_game(name):
    matchup = mixed_matchup(name, 3)
    bots = players.HardBot(name, matchup, players.counted(4)), players.EasyBot(name, matchup)
    assert play_game(name, matchup, bots, 1, 0).ending != "too_long"


def test_the_rules_of_thumb_find_the_same_moves_in_an_outline_with_no_hidden_card(name):
    policies = {}
    for game in positions(name, games=12):
        policy = policies.get(game.matchup.decks) or POLICIES[name](game.matchup)
        policies[game.matchup.decks] = policy
        seat, legal = game.question.seat, game.shortlist()
        view = game.view(seat, legal)
        outline = game.outline(view, game.matchup)
        theirs = outline.sides[1 - seat]
        assert set(theirs.hand) <= {UNKNOWN, *theirs.shown}
        assert all(theirs.deck[place] == UNKNOWN for place in game.sides[1 - seat].unknown_places("opponent"))
        assert policy.options(outline, legal) == policy.options(game, legal)


def test_a_bot_that_leaves_its_deck_unlisted_makes_the_same_moves(name):
    unlisted = 0
    for seed in range(4):
        mixed, rng = mixed_matchup(name, seed), Rng(seed)
        # With a searcher of any other kind, the deck is always listed.
        left_out = {card for card in searchers(mixed) if mixed.cards[card].kind not in ("strategy", "tactic")}
        matchup = Matchup.of(mixed.cards, *([card for card in deck if card not in left_out] for deck in mixed.decks))
        game, bot = GAMES[name].deal(matchup, seed), players.NormalBot(name, matchup)
        game.run()
        while game.question:
            view = game.view(game.question.seat)
            best = bot.policy.options(game.outline(view, matchup), list(view.legal))[0]
            assert bot.answer(view, rng) == best
            unlisted += not bot.policy.reads_deck(view)
            game.apply(random_move(game, rng) if rng.below(2) else best)
    assert unlisted > 40
