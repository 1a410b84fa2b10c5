import asyncio
import json
import subprocess

import pytest
from rich.cells import cell_len

from danbo_tui.bots.background import WorkFailed
from danbo_tui.bots.players import POLICIES
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1, P2
from danbo_tui.core.words import LANGUAGES
from danbo_tui.teach.review import store
from danbo_tui.teach.review.analysis import review_game, reviewing
from danbo_tui.teach.review.background import review_in_background
from danbo_tui.teach.review.contrast import contrast
from danbo_tui.teach.review.explanation import explain
from danbo_tui.teach.review.grades import grade_of
from danbo_tui.teach.review.graph import graph_of
from danbo_tui.teach.review.judge import Judgement
from danbo_tui.teach.review.luck import luck_of_move
from danbo_tui.teach.review.model import Decision, Review
from danbo_tui.teach.review.store import keep_review, kept_review
from danbo_tui.text.translator import Translator
from tests.support.reviews import BRIEF, last_battle, played, thrown_game
from tests.support.saves import kept
from tests.support.sessions import lbx_record, musume_record


@pytest.mark.parametrize("name", ["lbx-finished", "musume-finished"])
def test_the_graph_has_each_turn_and_then_the_result(name):
    record = kept(name)
    *turns, end = graph_of(record)
    assert [each.turn for each in turns] == list(range(1, len(turns) + 1))
    assert all(0 < each.p1 < 1 and not each.final for each in turns)
    assert (end.final, end.after, end.p1) == (True, len(record.moves), record.winner == "p1")


def test_a_review_fills_in_from_the_graph_and_blames_the_losing_move():
    record = thrown_game()
    first, *_, last = steps = list(reviewing(record, effort=BRIEF))
    assert (first.graph, first.decisions) == (last.graph, ())
    assert [each.done for each in steps] == [False] * (len(steps) - 1) + [True]
    van, kaz = last.player(P1), last.player(P2)
    assert [(each.after, str(each.judgement.best)) for each in van.costliest] == [(0, "play GROWS")]
    # After the blunder, all of Van's moves lose alike.
    assert (van.decisions, van.error_rate, van.grade, van.finest) == (1, 1, "careless", None)
    assert (kaz.costliest, kaz.grade) == ((), "excellent") and kaz.finest.judgement.margin == 1


def test_a_fatal_risk_in_the_played_move_is_named_first():
    record, game = played(musume_record({"hand": ["LANCE"], "reserve": []}))
    judgement = Judgement(Move("end"), Move("deploy", ("LANCE",)), 0.2, "mistake", (), 0.5)
    words = explain(game.view(P1), judgement, record.matchup, record.narrator(Translator("en")))
    assert words.startswith("Your reserve is empty")


def test_the_better_move_is_explained_by_what_comes_of_it():
    record = thrown_game()
    judgement = review_game(record, effort=BRIEF).decisions[0].judgement
    view = record.replay().history[0].game.view(P1)
    english, japanese = (
        explain(view, judgement, record.matchup, record.narrator(Translator(each))) for each in LANGUAGES
    )
    assert english.startswith("It soon wins the game about 100% of the time, against 0%.")
    assert "0%から100%" in japanese and max(map(cell_len, (english, japanese))) <= 150


def test_a_contrast_names_the_card_that_a_charge_would_waste():
    record, game = played(musume_record({"hand": ["BLADE"], "reserve": []}))
    view, policy = game.view(P1), POLICIES["musume"](record.matchup)
    keeping, wasting = (next(m for m in view.legal if str(m) == f"charge {card} main") for card in ("ROCK", "BLADE"))
    assert contrast(policy, view, record.matchup, keeping, wasting, 0).kept == "BLADE"
    assert contrast(policy, view, record.matchup, wasting, keeping, 0).kept is None


def luck_of_last_move(record, *moves):
    *_, before, last = played(record, *moves)[0].replay().history
    return list(luck_of_move(POLICIES[record.game](record.matchup), before.game, last, Rng(0)))


@pytest.mark.parametrize(("deck", "sign"), [(["HIGH", "MID"], 1), (["MID", "HIGH"], -1)])
def test_an_action_that_decides_the_game_is_luck_for_its_player(deck, sign):
    record = lbx_record({"deck": ["LOW", *deck], "hand": []}, {"deck": ["2 MID"], "hand": ["MID"]})
    [fortune] = luck_of_last_move(record, "play LOW", "play MID", "pass", "action")
    assert (fortune.seat, fortune.source) == (P1, "actions") and sign * fortune.amount > 0.1


@pytest.mark.parametrize(("top", "sign"), [(["LANCE", "BLADE"], 1), (["BLADE", "LANCE"], -1)])
def test_a_judgement_is_luck_for_the_player_who_made_it(top, sign):
    mine = {"main": {"unit": "LANCE", "damage": 70}, "reserve": [], "deck": ["ROCK", *top, "2 LANCE", "2 BLADE"]}
    theirs = {"main": {"unit": "GUN", "damage": 10}, "reserve": [], "deck": ["12 GUN"]}
    fortunes = luck_of_last_move(musume_record(mine, theirs), "skill 2")
    [amount] = [each.amount for each in fortunes if (each.seat, each.source) == (P1, "judgements")]
    assert sign * amount > 0.1


def test_a_deck_of_one_card_gives_no_luck_however_badly_it_is_played():
    review = review_game(thrown_game(), effort=BRIEF)
    assert [each.total for each in review.luck] == [0, 0]


def test_grades_fall_as_the_error_rate_rises():
    assert [grade_of(rate) for rate in (0, 0.015, 1)] == ["excellent", "fair", "careless"]


def test_a_kept_review_is_for_the_same_moves_seed_and_bots(monkeypatch):
    record = thrown_game()
    review = review_game(record, effort=BRIEF)
    assert kept_review(record) is None
    keep_review(record, review)
    assert kept_review(record) == review
    assert kept_review(record, seed=1) is None and kept_review(played(last_battle(), "concede")[0]) is None
    monkeypatch.setattr(store, "_judges_digest", lambda: "other weights")
    assert kept_review(record) is None


def test_a_damaged_review_is_passed_over(danbo_home):
    record = thrown_game()
    keep_review(record, review_game(record, effort=BRIEF))
    [path] = (danbo_home / "reviews").iterdir()
    text = path.read_text(encoding="utf-8")
    for damaged in (
        "",
        "[" * 9999,
        text[:-9],
        text.replace("GROWS", "NONE"),
        json.dumps(json.loads(text) | {"format": 2}),
    ):
        path.write_text(damaged, encoding="utf-8")
        assert kept_review(record) is None


def test_a_folder_that_cant_be_written_stops_nothing(danbo_home):
    danbo_home.write_text("a file", encoding="utf-8")
    record = thrown_game()
    keep_review(record, review_game(record, effort=BRIEF))
    assert kept_review(record) is None


@pytest.fixture
def processes(monkeypatch):
    started, popen = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *args, **more: started.append(popen(*args, **more)) or started[-1])
    return started


def test_another_process_makes_the_same_review_once(processes):
    record, seen = thrown_game(), []
    review = asyncio.run(review_in_background(record, seen.append))
    assert [*seen, review] == list(reviewing(record))
    assert asyncio.run(review_in_background(record, seen.append)) == review and len(processes) == 1


def test_cancelling_ends_the_process_and_keeps_nothing(processes):
    record = kept("musume-finished")

    async def cancel_at_the_graph():
        task = asyncio.create_task(review_in_background(record, lambda _: task.cancel()))
        with pytest.raises(asyncio.CancelledError):
            await task

    asyncio.run(cancel_at_the_graph())
    assert processes[0].poll() is not None and kept_review(record) is None


def test_a_process_that_dies_is_reported(monkeypatch):
    monkeypatch.setattr("danbo_tui.bots.worker._PROGRAM", "pass")
    with pytest.raises(WorkFailed):
        asyncio.run(review_in_background(thrown_game(), print))


def test_a_move_that_was_missed_twice_in_a_turn_is_listed_once():
    def missed(after, turn, loss):
        return Decision(after, turn, 0, Judgement(Move("end"), Move("skill", ("1",)), loss, "mistake", (), 0.5))

    review = Review((), (missed(3, 2, 0.2), missed(4, 2, 0.3), missed(9, 4, 0.1)))
    assert [each.after for each in review.player(0).costliest] == [4, 9]
