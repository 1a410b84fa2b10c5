import pytest

from danbo_tui.core.events import GameOver
from danbo_tui.core.moves import CONCEDE
from danbo_tui.core.seats import SEATS
from danbo_tui.games import GAMES
from danbo_tui.hotseat.record import Record
from danbo_tui.present.summary import GameSummary
from danbo_tui.text.translator import Translator
from tests.support.games import random_game
from tests.support.saves import kept
from tests.support.sessions import carry_on, drawn_game, lbx_record, make, seated

EN = Translator("en")
TOLD = {
    "lbx": [
        "Sabre won 2 battles for カズ.",
        "Battles won: Van 3, カズ 6.",
        "Damage dealt: Van 9, カズ 13.",
        "Highest AP: Van 7000, カズ 4000.",
        "Functions used: Van 1, カズ 0.",
        "Action hits: Van 3 of 4, カズ 4 of 6.",
    ],
    "musume": [
        "Blade dealt 110 damage for Van.",
        "Foes wrecked: Van 1, カズ 0.",
        "Skill damage: Van 110, カズ 70.",
        "Biggest hit: Van 60, カズ 30.",
    ],
}


def finished(game):
    return kept(f"{game}-finished")


@pytest.mark.parametrize(("game", "told"), TOLD.items())
def test_an_old_save_is_summed_up(game, told):
    assert GameSummary(finished(game)).sentences(EN) == told


@pytest.mark.parametrize("seed", range(4))
def test_the_numbers_agree_with_the_final_table(seed):
    summary = GameSummary(random_game("musume", seed)[0])
    wrecks = [sum(unit.state == "wrecked" for unit in side.units) for side in summary.view.sides]
    counted = next(([two.amount, one.amount] for one, two in summary.figures if one.name == "wrecks"), [0, 0])
    assert counted == wrecks


@pytest.mark.parametrize("game", GAMES)
def test_a_game_conceded_at_once_has_no_machine_and_no_numbers(game):
    model = finished(game)
    record = Record(game, model.matchup, model.players, model.seed)
    played = record.play(record.begin().game, 0, CONCEDE)
    assert isinstance(played.frames[-1].event(None), GameOver)
    summary = GameSummary(record)
    assert (summary.winner, summary.machines, summary.sentences(EN)) == (1, {}, [])


def test_a_draw_shows_both_machines_and_no_comeback():
    summary = GameSummary(drawn_game())
    assert (summary.winner, tuple(summary.machines), summary.comeback(EN)) == (None, SEATS, "")


@pytest.mark.parametrize(("deck", "told"), [("8 LOW", "A comeback from 4 cards behind!"), ("9 LOW", "")])
def test_a_comeback_is_told_only_from_far_behind(deck, told):
    record = lbx_record(p1={"deck": [deck]})
    session = seated(record)
    while session.view.turn == 1:
        make(session, "pass")
        carry_on(session)
    session.play(1, CONCEDE)
    assert GameSummary(record).comeback(EN) == told


def test_a_game_that_no_longer_replays_tells_no_numbers():
    record = finished("lbx")
    del record.moves[3]
    assert GameSummary(record).sentences(EN) == []
