"""Away from the table, no screen depends on anything that is hidden: a deal, or a draft's rounds to come."""

import shutil
from dataclasses import replace
from functools import partial
from unittest import mock

import pytest

from danbo_tui.core.moves import CONCEDE
from danbo_tui.draft.files import DraftFile
from danbo_tui.formats.decks.decks import starters
from danbo_tui.hotseat.bounce import BounceGuard
from danbo_tui.hotseat.next_game import NextGame
from danbo_tui.hotseat.record import Options, Player
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.text.translator import Translator
from danbo_tui.tournament.challenges import new_challenge
from danbo_tui.tournament.rivals import LADDERS
from danbo_tui.ui.screens.draft.screen import draft_screen
from danbo_tui.ui.screens.greeting import GreetingScreen
from danbo_tui.ui.screens.result import ResultScreen
from danbo_tui.ui.screens.score.screen import ScoreScreen
from danbo_tui.ui.screens.table.game_mode import resumed_game
from danbo_tui.ui.screens.tournament.result import rival_result_screen
from danbo_tui.ui.screens.tournament.screen import TournamentScreen
from tests.support.app import running, ui_test
from tests.support.drafts import dealt

SAY = Translator("en")


def challenge(game, seed, conceded=False, **changes):
    record = new_challenge(LADDERS[game][0], "Player 1", starters(game)[0], False, SAY)
    record = replace(record, seed=seed, first=0, **changes)
    start = record.begin()
    if conceded:
        record.play(start.game, 0, CONCEDE)
    SaveFile().write(record)
    return record


def draft(game, seed, picks):
    """The seed deals the match. With picks to come, it also orders the last round."""
    under_way = dealt(game, picks)
    under_way.setup = replace(under_way.setup, seed=seed)
    if not under_way.is_over:
        under_way.rounds[-1] = dealt(game, seed=seed).rounds[0]
    return partial(draft_screen, DraftFile(under_way))


def ladder(game, seed):
    challenge(game, seed)
    return partial(TournamentScreen, game)


def score(game, seed):
    challenge(game, seed, conceded=True)
    challenge(game, seed + 10)
    return ScoreScreen


def between_games(game, seed):
    last = challenge(game, seed, True, players=(Player("Van"), Player("Kaz")), options=Options(best_of=3))
    assert NextGame(last).match_goes_on
    return partial(ResultScreen, last)


def match_taken_up(game, seed):
    [last] = between_games(game, seed).args
    return partial(resumed_game, replace(NextGame(last).placeholder(SAY), seed=seed), SaveFile())


# Each makes the page for a game and a seed, and has the keys that go round it.
WALKS = {
    "picking": (partial(draft, picks=5), "down i down escape d down escape enter u"),
    "drafted decks": (partial(draft, picks=24), "down enter down escape"),
    "ladder": (ladder, "enter escape down"),
    "rival's greeting": (lambda game, seed: partial(GreetingScreen, challenge(game, seed)), "space"),
    "rival's result": (lambda game, seed: partial(rival_result_screen, challenge(game, seed, True)), "down"),
    "score": (score, "enter g"),
    "between games": (between_games, "down down right right home enter down enter"),
    "match taken up": (match_taken_up, "end right right home enter"),
}


@pytest.mark.parametrize(("game", "language", "size"), [("lbx", "en", (80, 24)), ("musume", "ja", (120, 30))])
@pytest.mark.parametrize("walk", WALKS)
@ui_test
async def test_another_deal_changes_no_screen(walk, game, language, size, danbo_home):
    page, keys = WALKS[walk]
    seen = {}
    for seed in (2, 3):
        shutil.rmtree(danbo_home, ignore_errors=True)
        with mock.patch.object(BounceGuard, "allows", return_value=True):
            async with running(page(game, seed), language=language, size=size) as user:
                await user.app.workers.wait_for_complete()
                await user.settle()
                seen[seed] = [user.text]
                for key in keys.split():
                    await user.press(key)
                    seen[seed].append(user.text)
    assert seen[2] == seen[3]
    assert len(set(seen[2])) >= len(set(keys.split())) / 2
