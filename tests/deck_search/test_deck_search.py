from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from danbo_tui.bots.players import POLICIES, NormalBot
from danbo_tui.core.rng import Rng
from danbo_tui.core.words import GAME_NAMES
from danbo_tui.deck_search import choices as choices_module
from danbo_tui.deck_search.budget import Budget
from danbo_tui.deck_search.choices import Choices
from danbo_tui.deck_search.model import Model, fitted_weights
from danbo_tui.deck_search.report import gain_of
from danbo_tui.deck_search.search import Request, improve
from danbo_tui.deck_search.trials import aligned
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import broken_rules, starters
from danbo_tui.formats.decks.sharing import matchup_of
from danbo_tui.games import GAMES
from tests.support.games import read_cards


def with_duds(copies):
    """The first LBX starter, with so many of its cards changed for LBX that have no AP."""
    deck, _ = starters("lbx")
    dud = {"kind": "lbx", "color": "blue", "attribute": "slash", "ap": {0: 0}}
    dud["action"] = {"attributes": ["impact"], "ap": 0}
    duds = read_cards("lbx", [{"id": f"DUD-{number}", "name": f"Dud {number}", **dud} for number in range(copies // 3)])
    kept = Counter(Random(1).sample(deck.card_list(), 30 - copies))
    return replace(deck, cards={**kept, **dict.fromkeys(duds, 3)}, carried=duds, tier=None)


def test_it_takes_out_bad_cards_that_it_has_never_seen_and_confirms_the_gain():
    deck = with_duds(15)
    *_, report = improve(Request(deck, starters("lbx")[1:], most_swaps=15), Budget(games=1000))
    assert sum(swap.copies for swap in report.swaps if swap.remove in deck.carried) >= 9
    assert report.gain.is_confirmed
    assert report.gain.before == report.overall


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_swaps_lead_to_a_legal_deck_within_the_limits(game):
    deck, other = starters(game)
    keep = dict(list(deck.cards.items())[:4])
    reports = list(improve(Request(deck, [other], keep=keep, most_swaps=5), Budget(games=20)))
    stages = ["measuring", "searching", "confirming", "done"]
    assert list(dict.fromkeys(report.stage for report in reports)) == stages
    assert [report.progress for report in reports] == sorted(report.progress for report in reports)
    report, cards = reports[-1], Counter(deck.cards)
    for remove, add, copies in report.swaps:
        cards.update({remove: -copies, add: copies})
    assert +cards == report.cards and cards >= Counter(keep)
    assert 0 < sum(swap.copies for swap in report.swaps) <= 5
    assert broken_rules(game, report.cards, load_pool(game)) == []


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_trials_player_chooses_as_normal_does_from_its_view(game):
    matchup = matchup_of(load_pool(game), *starters(game))
    policy, bot, table = POLICIES[game](matchup), NormalBot(game, matchup), GAMES[game].deal(matchup, 5, 0)
    table.run()
    while table.question:
        legal, view = table.shortlist(), table.view(table.question.seat)
        move = policy.options(table, legal)[0]
        assert move == bot.choose(legal, lambda view=view: view, Rng(1))
        table.apply(move)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_random_decks_and_their_variations_are_legal(game):
    choices = Choices(starters(game)[0], {}, Random(1))
    for _ in range(30):
        deck = choices.filled(Counter())
        varied = choices.varied(deck, 8)
        assert broken_rules(game, deck, choices.cards) == broken_rules(game, varied, choices.cards) == []
        assert (deck - varied).total() <= 8


def test_a_huge_pool_is_cut_down_but_keeps_the_decks_cards(monkeypatch):
    monkeypatch.setattr(choices_module, "MOST_CARDS", 25)
    deck, _ = starters("lbx")
    numbers = Choices(deck, {}, Random(1)).numbers
    assert len(numbers) == 25 and deck.cards.keys() <= set(numbers)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_shipped_card_and_trait_has_a_fitted_weight(game):
    """If this fails, run `python -m scripts.fit_worths`."""
    assert set(Model(Choices(starters(game)[0], {}, Random()), {}).names) == fitted_weights(game).keys()


def test_a_variation_keeps_the_shared_cards_in_their_places():
    assert aligned(["a", "c", "c", "x"], Counter(a=2, b=1, c=1)) == ("a", "c", "x", "c")


def test_a_few_lucky_games_confirm_nothing():
    assert gain_of([(0, 2)], 2) is None
    assert not gain_of([(0, 2)] * 2, 2).is_confirmed
    gain = gain_of([(0, 2), (1, 1), (1, 2), (2, 1)] * 25, 2)
    assert (gain.before.share, gain.after.share, gain.share) == (0.5, 0.75, 0.25)
    assert gain.interval == pytest.approx((0.137, 0.363), abs=0.001)


def test_starting_up_comes_off_the_seconds_and_not_off_the_first_stage():
    now = 0
    budget = Budget(seconds=10, clock=lambda: now)
    now = 2
    assert budget.spent(0) == 0
    budget.start()
    now = 6
    budget.start()
    assert budget.spent(0) == 0.5
