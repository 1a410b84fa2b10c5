"""What a hint may say, checked against the rules for every legal move of random games, so for any bot's hint."""

import re
from functools import cache

import pytest

from danbo_tui.core.moves import PASS
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import SEAT_NAMES
from danbo_tui.games import GAMES
from danbo_tui.lbx.events import BattleDecided
from danbo_tui.lbx.legality import ACTION
from danbo_tui.lbx.steps import battle_winner
from danbo_tui.teach.hints import odds_text, reasons, why
from tests.support.advice import asking
from tests.support.games import game_at, random_game, random_move

SEEDS = {"lbx": range(10, 40), "musume": range(10, 20)}
DISCOURAGING = re.compile(
    r"would win as it is|is yours already|[Yy]ou lose this|loses the game|(?<![\d.])0%|deals 0 damage"
    r"|With it you are behind|but a tie goes|damage to your deck|though a skill|costs a card of life|costs \d+ more"
)
CLAIMS_THE_BATTLE = re.compile(r"would win|yours wins|is yours already")


def a_wreck_in_hand():
    """A charge and then the tactic wreck the opposing unit. Random games seldom come to such a turn."""
    cards = [
        {"id": "U", "kind": "unit", "name": "Una", "attribute": "slash", "hp": 30, "retreat": 1, "weapon": "melee",
         "skills": {"name": "Cut", "cost": 1, "damage": 20}},
        {"id": "T", "kind": "tactic", "name": "Push", "attribute": "slash",
         "effects": {"do": "damage_bonus", "amount": 10}},
    ]  # fmt: skip
    side = {"deck": ["9 U"], "hand": ["U", "T"], "main": {"unit": "U"}}
    return game_at("musume", cards=cards, turn=3, p1=side, p2=side)


@cache
def every_hint(name):
    games = [played.game for seed in SEEDS[name] for played in random_game(name, seed, 16)[1][:-1]]
    games += [a_wreck_in_hand()] if name == "musume" else []
    return [(game, move, reasons(*asking(game, move))) for game in games for move in game.shortlist()]


def battle_after(game, move, answer):
    """Who wins the battle if `answer` makes every later move, and whether the opponent was given a choice."""
    game, seat, answered = game.clone(), game.question.seat, False
    while True:
        events = [frame.event(None) for frame in game.play(game.question.seat, move)]
        if decided := [event for event in events if isinstance(event, BattleDecided)]:
            return decided[0].seat, answered
        answered |= game.question.seat != seat and len(game.legal_moves()) > 1
        move = answer(game)


@pytest.mark.parametrize("name", GAMES)
def test_no_reason_argues_against_its_move(name):
    assert len(every_hint(name)) > 1000
    for _, move, facts in every_hint(name):
        assert facts and not any(fact.against or DISCOURAGING.search(fact.text) for fact in facts), (move, facts)


def test_a_battle_is_called_won_only_when_no_answer_can_change_that():
    rng, claims = Rng(1), 0
    for game, move, facts in every_hint("lbx"):
        words = " ".join([odds_text(*asking(game, move)) or "", *(fact.text for fact in facts)])
        if CLAIMS_THE_BATTLE.search(words):
            claims += 1
            seat = game.question.seat
            winner, answered = battle_after(game, move, lambda later: random_move(later, rng))
            after = game.clone()
            after.apply(move)
            is_alone = not (game.sides[1 - seat].battle and after.sides[1 - seat].battle)
            assert winner == seat if is_alone else not answered, (move, words)
    assert claims > 10


def test_a_game_is_called_won_only_when_it_is():
    for game, move, facts in every_hint("musume"):
        if {fact.key for fact in facts} & {"musume.decked.opponent", "musume.cannot_draw", "musume.wrecks.last"}:
            after, seat = game.clone(), game.question.seat
            after.apply(move)
            while after.question and after.question.effect:
                after.apply(after.legal_moves()[-1])
            assert after.winner == SEAT_NAMES[seat], (move, facts)


@pytest.mark.parametrize("name", GAMES)
def test_a_card_that_is_counted_on_is_in_the_hand_and_is_named(name):
    counted = [(game, fact) for game, _, facts in every_hint(name) for fact in facts if fact.counts_on]
    assert counted
    for game, fact in counted:
        assert fact.counts_on in game.sides[game.question.seat].hand
        assert game.cards[fact.counts_on].name.en in fact.text


def test_a_move_that_wins_the_battle_only_with_a_support_card_says_how_to_get_ahead():
    """The opponent passes from here on. The player does too, but for one support card."""
    found = 0
    for game, move, facts in every_hint("lbx"):
        seat = game.question.seat
        if game.question.name not in ("attack", "function", "action") or move == ACTION:
            continue
        after = game.clone()
        after.apply(move)
        if after.turn != game.turn or not all(side.battle for side in after.sides) or battle_winner(after) == seat:
            continue
        while after.question and not after.question.effect and after.question[:2] != ("support", seat):
            if after.turn != game.turn:
                break
            after.apply(PASS)
        if after.turn != game.turn or not after.question or after.question.effect:
            continue
        for support in after.legal_moves():
            trial = after.clone()
            trial.apply(support)
            held = support.kind == "support" and support.args[0] in game.sides[seat].hand
            if held and trial.turn == game.turn and trial.question and battle_winner(trial) == seat:
                found += 1
                assert facts[0].counts_on or facts[0].key == "lbx.plan.sure.ability", (move, support, facts)
    assert found > 5


def test_an_action_from_ahead_is_advised_for_the_answer_that_may_come():
    p1, p2 = {"deck": ["9 IMPACT"], "hand": ["IMPACT"]}, {"deck": ["9 SLASH"], "hand": ["SLASH"]}
    arguments = asking(game_at("lbx", "p1 play IMPACT", "p2 play SLASH", p1=p1, p2=p2), "action")
    assert why(*arguments).startswith("You lead for now, AP 3000 against 1000, but the opponent can still answer.")
    assert odds_text(*arguments) == "An action's odds: 100% to succeed; you lead, but they can answer."
