import pytest

from danbo_tui.bots.players import POLICIES
from danbo_tui.core.moves import PASS, Move, read_move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1, other
from danbo_tui.core.words import GAME_NAMES, LANGUAGES
from danbo_tui.hotseat.record import PlayedMove
from danbo_tui.teach.review.analysis import judge_move
from danbo_tui.teach.review.explanation import rule_of
from danbo_tui.teach.review.games import REVIEWS
from danbo_tui.teach.review.judge import judge
from danbo_tui.teach.rulebook.book import RULES
from danbo_tui.text.translator import Translator
from tests.support.games import random_game, with_hidden_cards_swapped
from tests.support.reviews import BRIEF, last_battle, played
from tests.support.sessions import lbx_record, musume_record


def judged(record, move, *before):
    game = played(record, *before)[1]
    view = game.view(game.question.seat)
    return judge(view, record.matchup, read_move(move), 0, BRIEF), view


def test_throwing_the_game_away_is_a_blunder_that_only_the_winning_move_mends():
    judgement, view = judged(last_battle(), "play LOW")
    assert (judgement.verdict, judgement.loss, judgement.chance) == ("blunder", 1, 1)
    assert (
        [str(move) for move in view.legal if judgement.accepts(move, view)] == ["play GROWS"] == [str(judgement.best)]
    )
    assert rule_of(view, judgement) == "L6"


def test_the_winning_move_is_best_and_has_a_rival():
    judgement, _ = judged(last_battle(), "play GROWS")
    assert (judgement.verdict, judgement.loss, judgement.margin, judgement.real) == ("best", 0, 1, True)


def test_every_move_as_good_as_the_best_is_accepted():
    record = lbx_record({"deck": ["2 LOW"], "hand": ["HIGH", "MID"]}, {"deck": ["2 LOW"], "hand": ["LOW"]})
    judgement, view = judged(record, "pass")
    assert {"play HIGH", "play MID"} <= set(map(str, judgement.good)) and PASS not in judgement.good
    assert rule_of(view, judgement) == "L5"
    assert not judgement.accepts(Move("function", ("LOW",)), view)


def test_a_choice_among_moves_that_all_win_is_not_a_real_decision():
    record = musume_record({"hand": ["GUN"]}, {"deck": []})
    judgement, view = judged(record, "end")
    assert len(view.legal) > 1 and (judgement.real, judgement.loss) == (False, 0)


def test_a_missed_wreck_turns_on_the_rule_for_skills():
    last = {"main": {"unit": "GUN", "damage": 30}, "reserve": [], "deck": ["12 ROCK"]}
    judgement, view = judged(musume_record(last, last), "end")
    assert (judgement.verdict, rule_of(view, judgement)) == ("blunder", "M10")


@pytest.mark.parametrize("name", GAME_NAMES)
def test_swapping_the_cards_hidden_from_a_player_changes_no_verdict(name):
    record, history = random_game(name, 3)
    policy, rng, verdicts, swaps = POLICIES[name](record.matchup), Rng(1), set(), 0
    choices = [after for after, each in enumerate(history) if len(each.game.shortlist()) > 1]
    for after in choices[:: len(choices) // 5]:
        game = history[after].game
        seat = game.question.seat
        twin = with_hidden_cards_swapped(game, rng)
        twin.rng = Rng(rng.next())
        swaps += sorted(twin.sides[other(seat)].hand) != sorted(game.sides[other(seat)].hand)
        swapped = [*history[:after], PlayedMove(P1, PASS, [], twin), *history[after + 1 :]]
        decision = judge_move(policy, history, after, 0, BRIEF)
        assert judge_move(policy, swapped, after, 0, BRIEF) == decision
        verdicts.add(decision and decision.judgement.verdict)
    assert swaps > 2 and len(verdicts) > 1


@pytest.mark.parametrize("name", GAME_NAMES)
def test_each_games_rules_and_measures_have_their_words(name):
    review = REVIEWS[name]
    assert {*review.rules.values(), *review.rules_within.values()} <= set(RULES)
    for say in map(Translator, LANGUAGES):
        assert all(say.knows(f"contrast.{measure.name}") for measure in review.measures)
