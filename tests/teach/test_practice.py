"""Mistakes as practice, a decision tried again, and Learn's next step."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from danbo_tui.core.moves import CONCEDE, read_move
from danbo_tui.core.seats import P1
from danbo_tui.core.words import GAME_NAMES
from danbo_tui.hotseat.record import Options, Player
from danbo_tui.storage.mistakes import put_off
from danbo_tui.storage.progress import mark_finished
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.teach.lessons.building import building_id
from danbo_tui.teach.lessons.course import coached_game_id, shipped_lessons
from danbo_tui.teach.next_step import BotStep, ExerciseStep, lesson_for, next_step
from danbo_tui.teach.practice import RetrySession, kept_decision, mistakes_in, shortfall
from danbo_tui.teach.review.games import REVIEWS
from danbo_tui.teach.review.judge import Judgement
from danbo_tui.teach.review.model import Decision
from danbo_tui.tournament.progress import mark_beaten
from danbo_tui.tournament.rivals import LADDERS
from tests.support.practice import keep_thrown_mistake, thrown_review
from tests.support.reviews import played, thrown_game
from tests.support.saves import kept
from tests.support.sessions import lbx_record

TODAY = date.today()
LOW, GROWS = read_move("play LOW"), read_move("play GROWS")


def test_a_bots_mistakes_are_never_kept():
    record = thrown_game()
    history = record.replay().history
    assert [(each.player, each.good) for each in mistakes_in(record, history, thrown_review(), TODAY)] == [
        ("Van", ("play GROWS",))
    ]
    record.players = Player("Van", bot="easy"), Player("Kaz")
    assert mistakes_in(record, history, thrown_review(), TODAY) == []


def test_a_move_that_is_missed_twice_in_a_turn_is_kept_once():
    record, review = thrown_game(), thrown_review()
    [worst] = review.player(P1).costliest
    lesser = worst._replace(after=worst.after + 1, judgement=replace(worst.judgement, loss=0.1))
    twice = replace(review, decisions=(worst, lesser))
    assert [each.after for each in mistakes_in(record, record.replay().history, twice, TODAY)] == [worst.after]


def test_a_kept_mistake_is_set_up_again_without_its_save():
    mistake = keep_thrown_mistake()
    record, decision = kept_decision(mistake)
    assert (decision.seat, decision.judgement.played, decision.judgement.best) == (P1, LOW, GROWS)
    assert RetrySession(record, decision).view.legal == record.replay().history[0].game.view(P1).legal


@pytest.mark.parametrize("damage", [{"after": 99}, {"good": ("play HIGH",)}, {"good": ("",)}, {"source": "gone"}])
def test_a_mistake_that_no_longer_fits_its_game_is_not_set_up(damage):
    assert kept_decision(keep_thrown_mistake().model_copy(update=damage)) is None


@pytest.mark.parametrize("name", ["lbx-finished", "musume-finished"])
def test_a_retry_shows_only_what_that_player_could_see_even_after_open_hands(name):
    record = kept(name)
    record.options, moves = Options(open_hands=True, teaching=True), list(record.moves)
    history = record.replay().history
    for after in range(0, len(moves), 9):
        (seat, move), game = moves[after], history[after].game
        session = RetrySession(record, Decision(after, game.turn, seat, Judgement(move, move, 0, "best", (move,), 1)))
        session.propose(move)
        assert (session.view, session.log.viewer, session.hand(1 - seat)) == (game.view(seat), seat, None)
        assert not session.open_hands and session.record.moves == moves[:after]
    assert record.moves == moves


def test_any_move_about_as_good_as_the_best_is_accepted():
    van = {"deck": ["2 LOW"], "hand": ["GROWS", "LATE"], "level": ["5 LOW"]}
    record, game = played(lbx_record(van, {"deck": ["2 HIGH"], "hand": ["HIGH"]}))
    view, judged = game.view(P1), Judgement(LOW, GROWS, 0.9, "blunder", (GROWS,), 1)
    assert shortfall(view, record.matchup, judged, read_move("play LATE")) == 0
    assert shortfall(view, record.matchup, replace(judged, played=CONCEDE), LOW) > 0.5


@pytest.mark.parametrize("game", GAME_NAMES)
def test_each_rule_that_a_mistake_can_turn_on_has_a_lesson(game):
    rules = {*REVIEWS[game].rules.values(), *REVIEWS[game].rules_within.values()}
    assert {rule for rule in rules if lesson_for(game, rule) is None} == set()


def test_a_rules_lesson_is_the_one_about_it_and_not_the_first_to_mention_it():
    assert (lesson_for("musume", "M11").id, lesson_for("lbx", "")) == ("musume/advantage", None)


def test_a_mistake_that_is_due_is_the_next_step():
    first_lesson = ExerciseStep("lbx", "lessons", shipped_lessons("lbx")[0].id)
    assert next_step(TODAY) == first_lesson
    mistake = keep_thrown_mistake()
    assert next_step(TODAY) == mistake
    put_off(mistake, TODAY)
    assert (next_step(TODAY), next_step(TODAY + timedelta(days=1)).id) == (first_lesson, mistake.id)


def test_a_newcomer_is_led_to_the_course_of_the_game_that_they_played():
    SaveFile().write(kept("musume-finished"))
    assert next_step(TODAY) == ExerciseStep("musume", "lessons", shipped_lessons("musume")[0].id)


def test_the_next_steps_lead_through_the_course_to_each_rival():
    def finish_exercises():
        while isinstance(step := next_step(TODAY), ExerciseStep):
            mark_finished(step.kind, step.id)
            yield step.id

    course = [*(lesson.id for lesson in shipped_lessons("lbx")), building_id("lbx"), coached_game_id("lbx")]
    assert list(finish_exercises()) == course
    for rival in (*LADDERS["lbx"], *LADDERS["musume"]):
        assert next_step(TODAY) == rival
        mark_beaten(rival, "Player 1")
        assert list(finish_exercises())
    assert next_step(TODAY) == BotStep("lbx", "hard")
