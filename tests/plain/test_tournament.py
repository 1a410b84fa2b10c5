import io
from unittest import mock

from danbo_tui.bots.players import choose
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.storage.saves import read_save
from danbo_tui.storage.settings import save_settings
from danbo_tui.tournament.challenges import bot_task
from tests.support.saves import list_saves
from tests.support.tin import run
from tests.support.tournament import against, beat_first, beaten


def piped(capsys, lines, *arguments):
    with mock.patch("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines))):
        return run(capsys, *arguments, "--plain")


def test_a_loss_tells_the_idea_and_leads_back_to_the_ladder(capsys):
    status, out, _ = piped(capsys, ["1", "concede", "y", "4"], "tournament", "musume", "--p1", "Van")
    told = ("Rival 1, Mimi Muffin: next.", "Have a muffin!", "Baked just right.", "Charge every turn (rule M6)")
    assert status == 0 and all(words in out for words in told) and out.count("What would Van like to do?") == 2
    assert beaten("musume") == set()


def test_a_game_that_was_left_is_offered_again_and_the_deck_is_remembered(capsys):
    beat_first(1)
    piped(capsys, ["1", "quit"], "tournament", "lbx", "--p1", "Van", "--deck1", "Emperor")
    out = piped(capsys, ["1", "quit"], "tournament", "lbx", "--p1", "Van").out
    assert "1. Continue the game against Dizzy Dot" in out and "Change your deck, now Emperor" in out
    assert len(list_saves()) == 1


def test_a_resumed_game_is_played_in_style_and_its_win_counts(capsys):
    """The rival's moves are foreseen here, so that the typed ones fit only if it makes them."""
    record, save = against("dot", seed=2), SaveFile()
    game = record.begin().game
    save.write(record)
    typed = []
    while game.question:
        view = game.view(seat := game.question.seat)
        level, view, seed = ("normal", view, 0) if seat == P1 else bot_task(record, view)
        move = choose(level, view, record.matchup, Rng(seed))
        typed += [str(move)] if seat == P1 and [str(each) for each in view.legal] != ["pass"] else []
        game = record.play(game, seat, move).game
    save_settings(reminders=False)
    out = piped(capsys, typed, "resume").out
    assert read_save(save.path).moves == record.moves
    assert beaten() == {"dot"} and "Next up is Grandpa Turnip." in out


def test_an_unknown_deck_is_refused(capsys):
    status, _, err = piped(capsys, [], "tournament", "lbx", "--deck1", "Akilles")
    assert status == 1 and "Achilles" in err
