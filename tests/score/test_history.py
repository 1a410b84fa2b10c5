import json
import os
from dataclasses import replace

import pytest

from danbo_tui.formats.decks.decks import list_decks
from danbo_tui.hotseat.record import Player
from danbo_tui.score.deck_titles import deck_title
from danbo_tui.score.history import load_history
from danbo_tui.score.report import breakdowns, damage, error_rate_text, streak_text
from danbo_tui.score.standing import latest_standing, standing
from danbo_tui.storage.merges import merge_names, undo_merge
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.storage.saves import read_save, save_text
from danbo_tui.teach.review import store
from tests.support.reviews import thrown_game
from tests.support.saves import NAMES, kept, kept_data, store_save
from tests.support.score import EN, JA, records, store_game, store_review, totals

HARD = {"name": "Hard bot", "bot": "hard"}
RIVAL = {"name": "Mio", "bot": "hard", "rival": "mio"}
RANDOM_SEED = "3141592653"


def test_the_first_releases_finished_saves_count_and_the_others_do_not():
    for name in NAMES:
        store_save(name)
    assert totals(game="lbx") == {"Van": (0, 1, 0), "カズ": (1, 0, 0)}
    assert [sum(total) for total in totals().values()] == [2, 2]


def test_lessons_bots_branches_and_positions_are_left_out():
    store_game(options={"teaching": True})
    store_game(HARD, {"name": "Easy bot", "bot": "easy"})
    store_game(from_replay=True)
    SaveFile().write(thrown_game())
    assert totals() == {} and len(load_history().saves.results) == 4


@pytest.mark.parametrize(
    ("seed", "first_winner", "counted"),
    [(RANDOM_SEED, "p1", (2, 0, 0)), ("1", "p1", (2, 1, 0)), (RANDOM_SEED, None, None)],
)
def test_an_old_branch_is_told_by_its_deal_but_a_copy_or_a_typed_seed_counts(seed, first_winner, counted):
    store_game(seed=seed, winner=first_winner)
    store_game(seed=seed, winner="p2", moves=["p1 concede"])
    store_game(seed=seed, winner=first_winner)
    assert totals().get("Van") == counted


def test_games_are_in_the_order_of_their_names_dates_or_else_of_their_times():
    first, second, undated = (store_game(winner=winner) for winner in ("p1", "p2", "draw"))
    os.utime(second, (0, 0))
    os.utime(undated.rename(undated.with_name("2026-13-45-9999.json")), (10**9, 10**9))
    assert records()["Van"].outcomes == ["draw", "win", "loss"]
    first.unlink()
    assert records()["Van"].outcomes == ["draw", "loss"]


@pytest.mark.parametrize(
    "changes",
    [
        {"format": 2}, {"game": "chess"}, {"game": []}, {"winner": "p3"}, {"seed": "x"}, {"options": 3},
        {"decks": None}, {"outcome": kept_data("lbx-finished")["outcome"]}, {"p1": {"name": "a\x1b"}},
        {"p2": {"name": "Kaz", "bot": []}}, {"p1": {}}, {"moves": None},
    ],
    ids=lambda changes: str(changes)[:30],
)  # fmt: skip
def test_a_damaged_save_is_skipped_with_its_cause(changes):
    store_game()
    path = store_game(**{key: value for key, value in changes.items() if key != "game"})
    if "game" in changes:
        path.write_text(json.dumps(kept_data("lbx-finished") | changes), encoding="utf-8")
    assert totals()["Van"] == (1, 0, 0)
    [problem] = damage(load_history().saves.damaged)
    assert problem.file == str(path) and problem.line


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_save_counts_in_any_encoding_that_opens(encoding):
    store_game().write_bytes(save_text(kept("lbx-finished")).encode(encoding))
    assert totals()["カズ"] == (1, 0, 0)


def test_spellings_default_names_and_deck_titles_are_one_in_todays_language():
    store_game({"name": "Van", "deck": "Achilles"}, "Player 2")
    store_game({"name": "Van", "deck": "アキレス"}, "プレイヤー2")
    store_game("player 2", {"name": "ＶＡＮ", "deck": "Mine"})
    assert totals() == {"Van": (2, 1, 0), "Player 2": (1, 2, 0)}
    assert list(records(JA)) == ["プレイヤー2", "Van"]
    assert list(records(JA)["Van"].decks) == [("lbx", "アキレス"), ("lbx", "Mine")]


def test_every_shipped_decks_titles_are_known():
    for deck in list_decks():
        assert deck_title(deck.game, deck.name.en, "ja") == deck.name.ja
        assert deck_title(deck.game, deck.name.ja, "en") == deck.name.en


def test_bots_are_grouped_by_level_and_a_rival_is_an_opponent_too():
    for opponent in (HARD, HARD | {"name": "CPU（つよい）"}, RIVAL | {"name": "ミオ"}, RIVAL, "Mio"):
        store_game(p2=opponent)
    assert set(totals()) == {"Van", "Mio"}
    opponents, bots, *_ = breakdowns(records()["Van"], load_history(), EN)
    assert opponents.rows == [("Mio (rival)", {"win": 2}), ("Mio", {"win": 1})]
    assert bots.rows == [("Hard", {"win": 4})]


@pytest.mark.parametrize(
    ("winners", "text"),
    [
        ("p1", "Won the last game."),
        ("p2 p1 p1", "Won the last 2."),
        ("p1 p1 p1 draw p1 p2 p2", "Lost the last 2. Best streak: 3 wins."),
    ],
)
def test_streaks(winners, text):
    for winner in winners.split():
        store_game(winner=winner)
    assert streak_text(records()["Van"], EN) == text


def test_a_pairs_standing_whichever_seats_they_took():
    pair = Player("Kaz"), Player("Van")
    assert standing(pair, EN) == ""
    store_game()
    store_game("Kaz", "Van", game="musume")
    assert standing(pair, EN) == "Kaz and Van are level at 1-1"
    assert standing(pair, JA, "lbx") == "VanがKazに1勝0敗でリード"
    store_game("Kaz", "van", "p2")
    store_game(winner="draw")
    assert standing(pair, EN) == "Van leads Kaz 2-1, with 1 draw"


def test_the_latest_standing_is_the_remembered_pairs_or_else_the_last():
    store_game()
    store_game(p2=RIVAL)
    store_game(p2=HARD | {"name": "CPU（つよい）"}, winner="p2")
    assert latest_standing(("kaz", "Van"), EN, load_history()) == "Van leads Kaz 1-0"
    assert latest_standing(("Van", ""), EN, load_history()) == "Hard bot leads Van 1-0"
    assert standing((Player("Van"), Player("ミオ", bot="hard", rival="mio")), EN) == "Van leads ミオ 1-0"


def test_a_merge_covers_later_games_drops_those_between_the_two_and_can_be_undone():
    store_game("Vna")
    store_game("Vna", "Van")
    merge_names("Vna", "Van")
    store_game("vna")
    assert totals() == {"Van": (2, 0, 0), "Kaz": (0, 2, 0)}
    undo_merge("VNA")
    assert totals()["Vna"] == (3, 0, 0)


def test_error_rates_come_from_old_and_new_saves_reviews_even_by_other_bots(monkeypatch):
    old, unreviewed, new = store_game(), store_game(p2="Ami"), store_game(game="musume")
    new.write_text(save_text(replace(read_save(new), seed=7)), encoding="utf-8", newline="")
    assert old.read_text(encoding="utf-8") != save_text(read_save(old))
    assert not records()["Van"].reviews
    store_review(old, 0.1, 0.0)
    store_review(new, 0.004)
    store.review_path(read_save(unreviewed)).write_text("{", encoding="utf-8")
    monkeypatch.setattr(store, "_judges_digest", lambda: "newer")
    assert store.kept_review(read_save(new)) is None
    van = records()["Van"]
    assert [review[1:] for review in van.reviews] == [("lbx", 0.05), ("musume", 0.004)]
    assert error_rate_text(van, EN) == "Lately 0.4% (excellent), in 1 review. Before that, 5.0% (careless) in 1."
    assert not records()["Kaz"].reviews
    assert load_history().saves.results[-1].review == store.review_path(read_save(new)).name


def test_a_save_that_says_it_is_no_branch_counts_whatever_its_seed():
    store_game(seed="20261231", winner=None, moves=[], from_replay=False)
    store_game(seed="20261231", from_replay=False)
    assert totals() == {"Van": (1, 0, 0), "Kaz": (0, 1, 0)}
