"""A cost with very many ways to pay is asked, answered and explained without listing them."""

import random
from itertools import combinations

import pytest

from danbo_tui import Game
from danbo_tui.bots.players import choose
from danbo_tui.core.moves import PASS, Move, read_move
from danbo_tui.core.rng import Rng
from danbo_tui.core.words import BOT_LEVELS, LANGUAGES
from danbo_tui.formats.scenarios.scenarios import outcome_of
from danbo_tui.lbx import costs, legality
from danbo_tui.lbx.costs import first_payment, payments, shortfall, some_payments, too_many_to_list
from danbo_tui.teach import hints
from danbo_tui.text.translator import Translator
from tests.lbx.test_costs import PAYERS, SYMBOLS, lbx
from tests.support.app import ui_test
from tests.support.extremes import eight_symbols
from tests.support.games import play, read_cards
from tests.support.saves import typed
from tests.support.table import at_table, carry_on, make_move

TO_THE_PAYMENT = ("p1 play EIG-1", "p2 play EIG-1")


@pytest.fixture
def never_listed(monkeypatch):
    def only_few(card, gauge, cards):
        assert not too_many_to_list(card, gauge, cards)
        return payments(card, gauge, cards)

    monkeypatch.setattr(costs, "payments", only_few)
    monkeypatch.setattr(legality, "payments", only_few)


def asked(record):
    game = record.begin().game
    play(game, *TO_THE_PAYMENT)
    return game


def test_the_quick_ways_agree_with_trying_every_pick():
    rng, shortened = random.Random(1), 0
    for _ in range(60):
        cost, name_cost = (rng.choices((*SYMBOLS, "any"), k=rng.randint(*size)) for size in ((2, 4), (0, 2)))
        function = {"name": "Blow", "cost": cost, "name_cost": name_cost, "ap": 0, "damage": 0}
        hero = read_cards("lbx", [lbx("HERO", "slash", name="Hero", function=function)])["HERO"]
        gauge = rng.sample([*PAYERS, *rng.choices(list(PAYERS), k=4)], rng.choice((8, 11, 14)))
        picks = dict.fromkeys(combinations(sorted(gauge), hero.function.price))
        ways = [paid for paid in picks if not shortfall(hero, paid, PAYERS)]
        assert payments(hero, gauge, PAYERS) == ways
        if ways:
            worth = {card: rng.randrange(9) for card in PAYERS}.get
            cheapest = first_payment(hero, sorted(gauge, key=worth), PAYERS)
            assert cheapest in ways
            assert sum(map(worth, cheapest)) == min(sum(map(worth, paid)) for paid in ways)
            some = some_payments(hero, gauge, PAYERS)
            assert set() < set(some) <= set(ways)
            shortened += some != ways
    assert shortened > 3


def test_a_scenario_and_the_library_still_list_every_way():
    library = Game("lbx")
    library._game = game = asked(eight_symbols(13))
    assert len(game.shortlist()) <= 4
    assert len(set(library.legal_moves())) == 1287 + 1
    assert library.legal_moves() == library.view()["legal"] == outcome_of(game)["legal"]


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_every_bot_pays_and_the_hint_explains_it(level, never_listed):
    record = eight_symbols(function={"cost": ["slash", "pierce", *["any"] * 4], "name_cost": ["impact", "any"]})
    game = asked(record)
    moves = {choose(level, game.view(0), record.matchup, Rng(seed), iterations=4) for seed in range(4)}
    assert moves - {PASS}
    for move in moves:
        assert not game.refusal(0, move)
        assert hints.why(game.view(0), move, record.matchup, record.narrator(Translator("en")))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_plain_mode_asks_for_one_card_at_a_time(language, never_listed):
    record = eight_symbols(function={"cost": ["any"] * 7, "name_cost": ["pierce"]})
    # Going back spends nothing. After seven cards that can't pay the name cost, only those that can are offered.
    said = typed(record, *TO_THE_PAYMENT, "1", "5", "0", "1", *"1111222", "2", language=language)
    assert record.moves[2:] == [(0, read_move("function G00 G01 G02 G03 G05 G06 G07 G16"))]
    assert "  20. Gear 19" in said and Translator(language)("question.left", count=1) in said


@ui_test
async def test_the_app_starts_from_one_payment_and_takes_any_other(never_listed):
    record, move = eight_symbols(), Move("function", tuple(f"G{n:02}" for n in (1, 2, 3, 5, 6, 7, 9, 19)))
    async with at_table(record) as user:
        for each in ("play EIG-1", "pass"):
            await carry_on(user)
            await make_move(user, each)
        await carry_on(user)
        assert sum(option.face.picked for option in user.page.panels.prompt_panel.prompt.cards) == 8
        await make_move(user, move)
    assert record.moves[2] == (0, move)
