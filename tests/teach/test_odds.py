"""The odds, against playing out every order of the cards that the player can't see."""

from fractions import Fraction
from itertools import pairwise, permutations, product

import pytest
from rich.cells import cell_len

from danbo_tui.core.moves import Move, read_move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1, P2
from danbo_tui.core.words import LANGUAGES
from danbo_tui.games import GAMES
from danbo_tui.lbx.events import ActionTaken, BattleDecided
from danbo_tui.musume.events import JudgementEnded, JudgementStarted
from danbo_tui.teach.hints import odds_text
from danbo_tui.teach.lbx.odds import action_odds
from danbo_tui.teach.musume.odds import judgement_odds
from tests.support.advice import asking, proposing
from tests.support.games import engine_cards, game_at, play, random_game

ROCK, PAPER, SCISSORS = "HEAL", "PLAN", "DENT"
JUDGE = {"do": "judge"}


def deals(game, seat, with_hand=False):
    """Copies of the game, one for each distinct order of a seat's unseen cards. All are as likely."""
    side = game.sides[seat]
    above = len(side.deck) - side.bottom
    for order in sorted(set(permutations(side.deck[:above] + (side.hand if with_hand else [])))):
        dealt = game.clone()
        dealt.sides[seat].deck[:above] = order[:above]
        if with_hand:
            dealt.sides[seat].hand[:] = order[above:]
        yield dealt


def share(results):
    return Fraction(sum(results), len(results))


def first(kind, frames):
    return next(event for frame in frames if isinstance(event := frame.event(None), kind))


def act_and_pass(game):
    """Whether p1's action succeeds, and whether p1 wins the battle when nobody does any more."""
    frames = play(game, "p1 action")
    while not any(isinstance(frame.event(None), BattleDecided) for frame in frames):
        frames += game.play(game.question.seat, Move("pass"))
    return first(ActionTaken, frames).hit, first(BattleDecided, frames).seat == P1


def test_the_odds_of_an_action_agree_with_enumeration():
    rng, seen = Rng(9), set()
    for _ in range(60):
        deck = [rng.choice(["SLASH", "PIERCE", "IMPACT", "FUSSY"]) for _ in range(2 + rng.below(4))]
        p1 = {"deck": deck, "bottom": rng.below(len(deck) + 1), "hand": [rng.choice(["SLASH", "PIERCE", "SURE"])]}
        p1["changes"] = [{"stat": "ap", "amount": rng.choice([0, 0, -3000])}]
        p2 = {"deck": ["5 SAP"], "hand": [rng.choice(["SLASH", "PIERCE", "IMPACT", "SAP"])]}
        game = game_at("lbx", first=rng.choice(["p1", "p2"]), p1=p1, p2=p2)
        while game.question.name == "attack":
            game.apply(game.legal_moves()[0])
        if game.question.seat == P2:
            play(game, "p2 pass")
        hits, wins = zip(*map(act_and_pass, deals(game, P1)), strict=True)
        assert action_odds(proposing(game, "action")) == (share(hits), share(wins))
        seen.add((share(hits), share(wins)))
    assert len(seen) > 10


def judging(effects, p1, p2):
    card = {"id": "TRY", "kind": "tactic", "name": "Try", "attribute": "slash", "effects": effects}
    main = {"main": {"unit": "PLAIN"}, "reserve": [{"unit": "WALL"}]}
    return game_at("musume", cards=[card], p1={**main, "hand": ["TRY"], **p1}, p2={**main, **p2})


def enumerated(game, *moves):
    every = [dealt for mine in deals(game, P1) for dealt in deals(mine, P2, with_hand=True)]
    return share([first(JudgementEnded, play(dealt, *moves)).result == "win" for dealt in every])


def test_the_odds_of_a_judgement_agree_with_enumeration():
    rng, seen = Rng(14), set()
    for _ in range(60):
        deck1, deck2, hand = (
            [rng.choice([ROCK, ROCK, PAPER, SCISSORS]) for _ in range(size)]
            for size in (2 + rng.below(4), 1 + rng.below(4), rng.below(2))
        )
        p1 = {"deck": deck1, "bottom": rng.below(2)}
        game = judging([JUDGE], p1, {"deck": deck2, "bottom": rng.below(2), "hand": hand})
        odds = judgement_odds(proposing(game, "use TRY"))
        assert odds == enumerated(game, "p1 use TRY")
        seen.add(odds)
    assert len(seen) > 10


@pytest.mark.parametrize(
    ("before", "choices"),
    [
        ({"do": "draw", "amount": 2}, []),
        ({"do": "draw", "amount": 2, "target": "opponent"}, []),
        ({"do": "energize", "amount": 3, "unit": "any"}, ["p1 choose r1"]),
    ],
)
def test_cards_that_leave_a_deck_before_the_judgement_are_allowed_for(before, choices):
    p1 = {"deck": [PAPER, ROCK, ROCK, SCISSORS, PAPER], "bottom": 1}
    game = judging([before, JUDGE], p1, {"deck": [ROCK, PAPER, SCISSORS, SCISSORS], "bottom": 1, "hand": [ROCK]})
    assert judgement_odds(proposing(game, "use TRY")) == enumerated(game, "p1 use TRY", *choices)


def test_after_a_search_the_odds_come_with_the_choice_of_card():
    search = {"do": "move", "from": "deck", "to": "hand"}
    game = judging([search, JUDGE], {"deck": [PAPER, ROCK, SCISSORS]}, {"deck": [SCISSORS]})
    assert odds_text(*asking(game, "use TRY")) is None
    play(game, "p1 use TRY")
    assert [judgement_odds(proposing(game, f"choose {card}")) for card in (ROCK, SCISSORS)] == [0, 1]


def test_a_judgement_that_a_trigger_makes_has_odds_too():
    unit = engine_cards("musume")["PLAIN"].as_data() | {"id": "LAST", "triggers": {"when": "wrecked", "effects": JUDGE}}
    own_goal = {"do": "damage", "target": "you", "amount": 200}
    card = {"id": "TRY", "kind": "tactic", "name": "Try", "attribute": "slash", "effects": own_goal}
    p1 = {"deck": [ROCK] * 3, "hand": ["TRY"], "main": {"unit": "LAST"}, "reserve": [{"unit": "WALL"}]}
    game = game_at("musume", cards=[unit, card], p1=p1, p2={"deck": [SCISSORS, PAPER], "main": {"unit": "PLAIN"}})
    assert judgement_odds(proposing(game, "use TRY")) == enumerated(game, "p1 use TRY") == Fraction(1, 2)


def test_a_judgement_that_will_not_be_made_has_no_odds():
    game = judging([JUDGE | {"if": {"state": "light"}}], {"deck": [ROCK] * 3}, {"deck": [PAPER]})
    assert odds_text(*asking(game, "use TRY")) is None


@pytest.mark.parametrize(
    ("theirs", "odds"),
    [
        ([SCISSORS, PAPER, PAPER], "33% (1/3)"),
        ([SCISSORS], "100%"),
        ([], "0%"),
        ([SCISSORS] + [PAPER] * 299, "0.3%"),
    ],
)
def test_only_what_is_certain_is_called_certain(theirs, odds):
    game = judging([JUDGE], {"deck": [ROCK] * 3}, {"deck": theirs})
    assert odds_text(*asking(game, "use TRY")) == f"Odds of winning the judgement: {odds}."


def test_odds_are_only_for_the_deciding_seats_own_legal_gambles():
    p1, p2 = {"deck": ["SLASH", "IMPACT", "SLASH", "PIERCE"]}, {"deck": ["5 IMPACT"]}
    game = game_at("lbx", "p1 play SLASH", "p2 play IMPACT", "p2 pass", p1=p1, p2=p2)
    view, move, *rest = asking(game, "action")
    assert odds_text(view, move, *rest) == "An action's odds: 67% (2/3) to succeed, 33% (1/3) to get ahead."
    assert [odds_text(game.view(viewer), move, *rest) for viewer in (P2, None)] == [None, None]
    assert [odds_text(view, read_move(other), *rest) for other in ("pass", "ability")] == [None, None]


@pytest.mark.parametrize(("name", "language"), list(product(GAMES, LANGUAGES)))
def test_every_gamble_of_a_game_has_odds_that_fit_a_line(name, language):
    gambles = 0
    for seed in range(4):
        _, history = random_game(name, seed)
        for before, played in pairwise(history):
            text = odds_text(*asking(before.game, played.move, language))
            is_gamble = any(isinstance(frame.event(None), ActionTaken | JudgementStarted) for frame in played.frames)
            assert (text is not None) == is_gamble
            assert not is_gamble or ("%" in text and cell_len(text) <= 76)
            gambles += is_gamble
    assert gambles
