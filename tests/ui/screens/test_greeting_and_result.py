from functools import partial

import pytest

from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import CONCEDE
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import list_decks, starters
from danbo_tui.hotseat.record import Options, Player, Record
from danbo_tui.storage.save_index import find_saves
from danbo_tui.storage.saves import read_save
from danbo_tui.ui.art.looks import look_of
from danbo_tui.ui.screens.greeting import GreetingScreen
from danbo_tui.ui.screens.home import HomeScreen
from danbo_tui.ui.screens.result import ResultScreen
from danbo_tui.ui.widgets.summary import VictoryPicture
from tests.support.app import running, ui_test
from tests.support.saves import kept
from tests.support.sessions import drawn_game

NAMES = "a[/]b", "Kaz"


def new_record(game="lbx", seed=1, bot=None, **rest):
    matchup = Matchup.of(load_pool(game), *(deck.card_list() for deck in starters(game)))
    return Record(game, matchup, (Player(NAMES[0]), Player(NAMES[1], bot=bot)), seed, **rest)


def lost_by(seat, **rest):
    record = new_record(**rest)
    record.play(record.begin().game, seat, CONCEDE)
    return record


@pytest.mark.parametrize("seed", [1, 2, 3])
@ui_test
async def test_the_greeting_names_the_winner_of_the_real_toss_and_no_card(seed):
    record = new_record(seed=seed)
    async with running(partial(GreetingScreen, record)) as user:
        assert record.openings == []
        assert f"{NAMES[record.begin().game.first]} is first" in user.text
        assert user.text.count("よろしくお願いします") == user.text.count("Yoroshiku onegaishimasu") == 2
        assert ["Da", "n", "bo", "o", "ru!"] * 2 in [line.replace("│", "").split() for line in user.lines]
        assert not any(card.name.en in user.text for card in record.matchup.cards.values())


@ui_test
async def test_in_musume_the_toss_is_left_for_the_table():
    async with running(partial(GreetingScreen, new_record("musume"))) as user:
        assert "once both have placed a unit" in user.text and "ru!" not in user.text


@ui_test
async def test_the_deal_goes_a_card_at_a_time_and_space_ends_it_without_leaving(monkeypatch):
    monkeypatch.setattr("danbo_tui.ui.screens.greeting.SECONDS_A_FRAME", 3600)
    async with running(partial(GreetingScreen, new_record()), motion=True) as user:
        dealt = []
        for _ in range(5):
            user.page._animation.advance()
            await user.settle()
            dealt.append(user.text.count("▒▒▒▒") // 2)
        assert dealt == [0, 0, 1, 2, 3] and "is first" not in user.text
        await user.press("space", "space")
        assert "is first" in user.text and "ru!" in user.text


@ui_test
async def test_any_other_key_goes_to_the_table():
    async with running(partial(GreetingScreen, new_record()), motion=True) as user:
        await user.press("x")
        assert type(user.page).__name__ == "TableScreen"


@ui_test
async def test_a_held_enter_does_not_fall_through_the_result():
    now = [0.0]
    async with running(partial(ResultScreen, lost_by(1), clock=lambda: now[0])) as user:
        for wait in (0.66, *[0.1] * 12):
            now[0] += wait
            await user.press("enter")
        assert "★ a[/]b wins ★" in user.text
        now[0] += 1
        await user.press("enter")
        assert (user.page.record.first, user.page.record.moves) == (1, [])


@pytest.mark.parametrize(
    ("before", "told", "entry", "after"),
    [((0, 0), "0 - 1", "Next game", (0, 1)), ((1, 1), "Kaz wins the match", "Rematch", (0, 0))],
)
@ui_test
async def test_best_of_three_keeps_the_score_and_the_loser_may_let_the_winner_be_first(before, told, entry, after):
    old = lost_by(0, options=Options(best_of=3), score=before)
    async with running(partial(ResultScreen, old)) as user:
        assert told in user.text and "a[/]b lost, and so chooses" in user.text
        assert f"{entry}: Kaz first" in user.text
        await user.press("down", "enter")
        new = user.page.record
    assert (new.first, new.score, new.options, new.players) == (1, after, old.options, old.players)


@ui_test
async def test_leaving_between_games_keeps_the_match_and_going_on_keeps_it_once():
    async with running(partial(ResultScreen, lost_by(0, options=Options(best_of=3)))) as user:
        [waiting] = find_saves(finished=False)
        assert (read_save(waiting.path).score, read_save(waiting.path).first) == ((0, 1), 0)
        await user.press("down", "enter", "x")
        assert [read_save(each.path).first for each in find_saves(finished=False)] == [1]


@ui_test
async def test_a_beaten_bot_chooses_for_itself():
    async with running(partial(ResultScreen, lost_by(1, bot="easy"))) as user:
        assert "Kaz first" in user.text and "a[/]b first" not in user.text
        await user.press("escape")
        assert isinstance(user.page, HomeScreen)


@ui_test
async def test_after_a_draw_the_score_stands_and_a_coin_is_tossed():
    record = lost_by(0, first=0, options=Options(best_of=3), score=(1, 0))
    record.winner = "draw"
    async with running(partial(ResultScreen, record)) as user:
        assert "A draw" in user.text
        await user.press("space", "enter")
        assert (user.page.record.first, user.page.record.score) == (None, (1, 0))


@pytest.mark.parametrize("size", [(80, 24), (120, 30), (200, 60)])
@ui_test
async def test_the_result_shows_the_winners_machine_and_both_players_numbers(size):
    record = kept("lbx-finished")
    sabre = next(card for card in record.matchup.cards.values() if card.name.en == "Sabre")
    async with running(partial(ResultScreen, record), size=size) as user:
        picture = user.page.query_one(VictoryPicture)
        assert picture.machines == (None, look_of(sabre)) and picture.size.height >= 10
        words = " ".join(user.text.replace("■", "").split())
        assert "Sabre won 2 battles" in words and "3 Battles won 6" in words and "3/4 Action hits 4/6" in words
        assert "Watch the replay" in words
        user.app.switch_language()
        await user.settle()
        assert "勝ったバトル" in user.text


@pytest.mark.parametrize("ascii", [False, True])
@ui_test
async def test_a_draw_shows_both_machines(ascii):
    async with running(partial(ResultScreen, drawn_game()), ascii=ascii) as user:
        assert all(user.page.query_one(VictoryPicture).machines)
        assert "for Van" in user.text and "for Kaz" in user.text and user.text.isascii() == ascii


@pytest.mark.parametrize("game", ["lbx", "musume"])
@pytest.mark.parametrize(
    ("turns", "keys", "places"),
    [(1, "", (1, 0)), (2, "end enter up enter", (-1, 0)), (3, "space end enter space home enter", (-1, 0))],
)
@ui_test
async def test_decks_can_be_swapped_or_chosen_between_the_games_of_a_match(game, turns, keys, places):
    async with running(partial(ResultScreen, lost_by(0, game=game, options=Options(best_of=3)))) as user:
        await user.press("down", "down", *["right"] * turns, "home", "enter", *keys.split(), "x")
        [waiting] = (read_save(each.path) for each in find_saves(finished=False))
    assert waiting.matchup.decks == tuple(tuple(sorted(list_decks(game)[place].card_list())) for place in places)
    assert (waiting.score, waiting.first, waiting.names) == ((0, 1), 0, NAMES)


@ui_test
async def test_the_coached_game_ends_by_pointing_to_the_tournament():
    async with running(partial(ResultScreen, lost_by(1, bot="easy", options=Options(teaching=True)))) as user:
        await user.press("space", "enter")
        assert type(user.page).__name__ == "TournamentScreen"


@pytest.mark.parametrize("loser", [0, 1])
@ui_test
async def test_a_match_that_was_left_between_games_offers_the_same_choices(loser):
    last = lost_by(loser, options=Options(best_of=3))
    async with running(partial(ResultScreen, last)) as user:
        await user.press("escape", "c", "enter")
        assert f"{NAMES[loser]} lost, and so chooses" in user.text
        await user.press("end", "right", "up", "enter", "x")
    [going_on] = (read_save(each.path) for each in find_saves(finished=False))
    assert (going_on.first, going_on.score, going_on.waiting) == (1 - loser, (loser, 1 - loser), False)
    assert going_on.matchup.decks == last.matchup.decks[::-1]
