import errno
import random
import re
import shlex
import sys
from dataclasses import replace
from unittest import mock

import pytest

from danbo_tui.core.rng import Rng
from danbo_tui.hotseat.record import Options, Record
from danbo_tui.present.summary import GameSummary
from danbo_tui.storage.save_index import saves_folder
from danbo_tui.storage.saves import read_save
from danbo_tui.text.translator import Translator
from tests.support.games import rearranged
from tests.support.saves import kept, list_saves, typed
from tests.support.sessions import AGAINST_A_BOT, PEOPLE, case_cards, lbx_record, musume_record

GAMES = ["lbx", "musume"]
SHOW = "1"


def quoted(path):
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))


def fresh(game, players=PEOPLE, **options):
    return Record(game, kept(f"{game}-finished").matchup, players, 7, options=Options(**options))


def moves(record):
    return [str(move) for _, move in record.moves]


def name(game, card_id):
    return case_cards(game)[card_id].name.en


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("players", "language"), [(PEOPLE, "en"), (AGAINST_A_BOT, "ja")])
def test_a_whole_game_by_numbers(game, players, language):
    record = fresh(game, players)
    out = typed(record, *["１"] * 2000, language=language)
    (path,) = list_saves(finished=True)
    assert record.winner and read_save(path).moves == record.moves
    assert "\n".join(GameSummary(record).sentences(Translator(language))) in out
    assert f"danbo replay --log {quoted(path)}" in out
    assert not re.search("[\x1b\u2500-\u25ff]", out)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_its_notation(game):
    played = kept(f"{game}-finished")
    record = Record(game, played.matchup, PEOPLE, played.seed)
    # A caution takes the "yes", and everywhere else it is not understood.
    typed(record, *(line for seat, move in played.moves for line in (f"p{seat + 1} {str(move).lower()}", "yes")))
    assert record.outcome == played.outcome


@pytest.mark.parametrize("game", GAMES)
def test_any_typing_leaves_a_game_that_replays(game):
    words = [*"0112233459", "", " ", "t", "v", "h", "i", "i deck", "r", "l 2", "u", "a", "?", "n", "pass", "end", "x\0"]
    rng, record = random.Random(game), fresh(game, teaching=game == "lbx")
    out = typed(record, *rng.choices(words, k=400), ascii=True)
    assert record.moves and record.undos and not record.replay().mended
    assert out.isascii() and "\0" not in out


@pytest.mark.parametrize("game", GAMES)
def test_the_other_seats_hidden_cards_change_nothing_that_is_printed(game):
    played = kept(f"{game}-finished")
    _, position, seed = played.opening_of(4)
    record = Record(game, played.matchup, PEOPLE, seed, position=position)
    hidden = 1 - record.replay().history[0].game.question.seat
    twin = replace(record, position=rearranged(record.new_game(), hidden, Rng(1)).position(), moves=[], openings=[])
    places = [line for number in range(1, 17) for line in ("inspect", str(number), "again")]
    script = ["table", "log", *(f"i {card}" for card in played.matchup.cards), SHOW, "hand", "log", "i hand", "i deck"]
    assert twin.position.as_data() != position.as_data()
    one, two = (typed(each, *script, *places[:21]).rpartition("The game is saved")[0] for each in (record, twin))
    assert one == two and " holds: " in one


def test_a_hand_waits_behind_its_curtain_and_the_end_of_input_says_how_to_resume():
    out = typed(lbx_record(), "table", "log", "hand", "inspect hand")
    assert "Van, when Kaz has looked away" in out and name("lbx", "HIGH") not in out
    assert out.endswith(f"danbo resume --plain {quoted(list_saves()[0])}\n")


def test_a_refusal_gives_its_reason_and_changes_nothing():
    record = lbx_record()
    out = typed(record, SHOW, "play BOOST", "p2 pass", "play", "99", "dance", "quit", "pass")
    assert "Only an LBX can battle. Keep this card for the support step. (L5)\n" in out
    assert "It is the other player's decision now." in out
    assert 'write "play ID"' in out and "Type a number from 1 to" in out and '"dance" is not a number' in out
    assert moves(record) == []


def test_both_are_told_the_moves_that_one_looked_away_from():
    out = typed(musume_record(p1={"hand": ["BLADE", "PAPER"]}), "deploy BLADE", "charge PAPER main", "skill 1")
    told_to_both = out.split("Both look!")[1]
    assert re.search("Van [^\\n]*Blade.*Van charges Gun.*Shot", told_to_both, re.DOTALL)
    assert "Paper" not in told_to_both


def test_a_charge_takes_two_steps():
    record = musume_record(p1={"hand": ["GUN", "LANCE"]})
    first, _, second = typed(record, SHOW, "4", "0", "4", "2").partition("which unit gets the energy?")
    assert first.count("Charge ") == first.count("Charge a unit with") == 3
    assert "(reserve 1)" in second and moves(record) == ["charge GUN r1"]


def test_a_skill_has_its_forecast_and_a_slip_is_asked_about():
    record = musume_record(p1={"main": {"unit": "GUN", "energy": ["ROCK"] * 3}})
    out = typed(record, SHOW, "end", "no", "end")
    assert re.search(r"\d\. .*\d+ damage\.", out)
    assert out.count("You could still use a skill (M10).") == 2 and moves(record) == []


@pytest.mark.parametrize(("answer", "left"), [("1", []), ("2", ["play HIGH", "play MID"])])
def test_a_take_back_is_for_the_opponent_to_allow(answer, left):
    record = lbx_record()
    out = typed(record, "play HIGH", "play MID", "undo", "2", answer)
    assert "Kaz: may Van take back a move?" in out and moves(record) == left
    assert ("Van takes back a move." in out) == (not left)


def test_a_ready_card_is_played_from_the_table_and_nothing_tells_of_it_before():
    def after_the_curtain(card, in_deck, *lines):
        record = lbx_record(p1={"hand": ["HIGH", card], "deck": ["9 HIGH", in_deck]})
        out = typed(record, "play HIGH", "play MID", "pass", "pass", *lines)
        return out[out.index("Van plays") :].rpartition("The game is saved")[0], moves(record)[4:]

    assert after_the_curtain("BOOST", "LOW", "log") == after_the_curtain("LOW", "BOOST", "log")
    assert after_the_curtain("BOOST", "LOW", "3")[1] == ["support BOOST"]
    out, made = after_the_curtain("LOW", "BOOST", "3")
    assert "3. Use ready card" in out and "No card was played." in out and made == []


def test_another_card_can_be_made_ready():
    record = lbx_record(p1={"hand": ["HIGH", "BOOST", "SAP"]})
    out = typed(record, SHOW, "5", "play HIGH", "play MID", "pass", "pass", "3")
    assert "Cheer is ready" in out and "Smoke is ready" in out and moves(record)[-1] == "support SAP"


def test_with_open_hands_a_step_with_only_a_pass_is_not_asked():
    record = lbx_record(p1={"hand": ["HIGH"]}, options=Options(open_hands=True))
    typed(record, "play HIGH", "play MID", "pass", "pass")
    assert moves(record)[2:] == ["pass"] * 4


def test_conceding_asks_first():
    record = lbx_record()
    out = typed(record, "concede", "n", "投了", "y")
    assert out.count("Van: are you sure?") == 2 and record.winner == "p2"


def test_hints_are_given_only_where_they_are_allowed():
    assert "Hints are off" in typed(lbx_record(), SHOW, "hint")
    with mock.patch("danbo_tui.plain.lookups.choose", lambda level, view, *more: view.legal[0]):
        out = typed(lbx_record(options=Options(advice=True)), "hint", SHOW, "hint")
    assert "with your hand in sight" in out and out.count("Hint: Play ") == 1


def test_cards_piles_and_rules_can_be_looked_up():
    out = typed(lbx_record(p2={"trash": ["LOW"]}), "i trash", "i low", "i HIGH", "rule", "rule l8", "rule zzzzz")
    assert f"Kaz, Trash 1\n  {name('lbx', 'LOW')}\n" in out and f"\nLOW {name('lbx', 'LOW')} (LBX" in out
    assert 'No card or place in sight is called "high"' in out
    assert "\nL5 " in out and "\nL8 " in out and "zzzzz" in out


def test_play_goes_on_when_the_disk_is_full():
    record = lbx_record()
    with mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        out = typed(record, "play HIGH", "play MID")
    assert len(record.moves) == 2 and "NOT SAVED: No space left on device. Play goes on" in out
    assert "are lost" in out and "The game is saved" not in out


def test_play_goes_on_when_the_folder_cannot_be_made(danbo_home):
    danbo_home.mkdir()
    saves_folder().write_text("in the way")
    record = lbx_record()
    assert "NOT SAVED" in typed(record, "play HIGH") and moves(record) == ["play HIGH"]


@pytest.mark.parametrize("game", GAMES)
def test_a_card_of_the_wrong_kind_is_not_read_out_before_each_question(game):
    out = typed(fresh(game), *["1"] * 2000)
    assert "Not now." in out and not re.search("Not now.*(Only an LBX|not a support card|isn't a unit)", out)


def test_a_function_is_described_once_among_its_ways_to_pay():
    played = kept("lbx-finished")
    lines = (line for seat, move in played.moves for line in (f"p{seat + 1} {move}", "yes"))
    out = typed(Record("lbx", played.matchup, PEOPLE, played.seed), *lines)
    menus = re.findall(r"(?:  \d+\. .*: pay .*\n){2,}", out)
    assert menus and {menu.count("Function cost") for menu in menus} == {1}


@pytest.mark.parametrize("game", GAMES)
def test_a_match_goes_on_with_swapped_decks_to_its_end(game):
    record = fresh(game, best_of=3)
    out = typed(record, "p1 concede", "yes", "2", "2", "p1 concede", "yes", "1")
    second = next(each for each in map(read_save, list_saves(finished=True)) if each.score == (0, 1))
    assert (second.first, second.matchup.decks) == (1, record.matchup.decks[::-1])
    assert "Kaz wins the match" in out and "Best of 3: Van 0, Kaz 2." in out
    assert list_saves(finished=False) == []


def test_leaving_between_games_keeps_the_match():
    out = typed(fresh("lbx", best_of=3), "p2 concede", "yes", "nonsense", "help", "quit")
    assert "or quit to stop" in out.rpartition("chooses who is first")[2]
    (path,) = list_saves(finished=False)
    assert read_save(path).score == (1, 0) and f"danbo resume --plain {quoted(path)}" in out
    resumed = typed(read_save(path), "2")
    assert "Best of 3: Van 1, Kaz 0." in resumed and "With which decks?" in resumed


def test_decks_are_picked_in_secret_behind_curtains_and_wiped():
    with mock.patch("danbo_tui.plain.console.Console.clear", lambda _: print("WIPED")):
        out = typed(fresh("lbx", best_of=3), "p2 concede", "yes", "1", "4", "1", "3", "1", "4")
    assert re.search("Van, when Kaz.*A deck for Van.*WIPED.*Kaz, when Van.*A deck for Kaz.*WIPED", out, re.DOTALL)
    (path,) = list_saves(finished=False)
    assert [player.deck for player in read_save(path).players] == ["Hakai-O", "Emperor"]


def test_a_bonus_is_told_with_its_card_and_one_of_nothing_is_left_out():
    bonuses = [{"do": "damage_bonus", "until": 9, "amount": amount, "card": "DARE"} for amount in (10, 0)]
    played = kept("musume-finished")
    _, position, seed = played.opening_of(4)
    data = position.as_data()
    data["p1"]["bonuses"] = bonuses
    out = typed(Record("musume", played.matchup, PEOPLE, seed, position=type(position)(**data)), "table")
    assert "skill damage +10 (Dare)" in out and "+0" not in out
