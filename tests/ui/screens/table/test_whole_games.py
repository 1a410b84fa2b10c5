"""Whole games from both seats, by arrows and Enter alone."""

from dataclasses import replace

import pytest

from danbo_tui.core.rng import Rng
from danbo_tui.games import GAMES
from danbo_tui.hotseat.record import Player, Record
from danbo_tui.hotseat.session import Session
from danbo_tui.ui.screens.result import ResultScreen
from tests.support.app import ui_test
from tests.support.games import random_game, rearranged
from tests.support.sessions import AGAINST_A_BOT, lbx_record
from tests.support.sessions import carry_on as session_carries_on
from tests.support.table import at_table, carry_on, make_move

NAMES = (Player("a[/]b"), Player("[@click=app.quit]x"))


@pytest.mark.parametrize(
    ("game", "language", "size"),
    [("lbx", "en", (80, 24)), ("musume", "ja", (80, 24)), ("lbx", "ja", (200, 50)), ("musume", "en", (140, 42))],
)
@ui_test
async def test_a_whole_game_by_keys(game, language, size, monkeypatch):
    # A random player also aims effects where they do nothing, so every choice must be asked.
    monkeypatch.setattr("danbo_tui.ui.screens.table.game_mode.choose_if_obvious", lambda session: False)
    model, _ = random_game(game, seed=size[1], deck_size=20 if size == (80, 24) else 12)
    record = Record(game, model.matchup, NAMES, model.seed)
    async with at_table(record, language=language, size=size) as user:
        assert "a[/]b" in user.text and "[@click=app.quit]x" in user.text
        for _, move in model.moves:
            await carry_on(user)
            await make_move(user, move)
        await carry_on(user)
        assert isinstance(user.page, ResultScreen)
    assert (record.moves, record.winner) == (model.moves, model.winner)


@ui_test
async def test_a_whole_game_against_a_bot_never_shows_a_curtain():
    record = lbx_record(players=AGAINST_A_BOT, p1={"deck": ["6 LOW"]})
    async with at_table(record) as user:
        while record.winner is None:
            assert "looked away" not in user.text
            await make_move(user, "pass")
            await carry_on(user)
    assert record.winner == "p2"


async def screens_for(record, moves, seat):
    """Every screen that `seat` or the table is shown as the moves are made, with the inspector and the log."""
    screens = []
    async with at_table(record, size=(140, 42)) as user:
        table = user.page.controller
        for mover, move in moves:
            session_carries_on(table.session)
            if table.session.eyes != seat:
                table.session.hide()
            table.advance()
            await user.settle()
            screens.append(user.text)
            table.session.play(mover, move)
        table.session.hide()
        table.skip_animations()
        await user.press("l")
        screens.append(user.text)
        await user.press("escape", "i")
        for _ in range(16):
            await user.press("down")
            screens.append(user.text)
    return screens


@pytest.mark.parametrize("game", GAMES)
@ui_test
async def test_rearranging_one_seats_hidden_cards_changes_no_screen_of_the_other_or_the_table(game):
    model, _ = random_game(game, seed=3)
    opening = model.openings[4]
    start = GAMES[game].from_position(model.matchup.cards, opening.position, opening.seed)
    twin = rearranged(start, 1, Rng(1))
    assert twin.sides[1].hand != start.sides[1].hand
    records = [Record(game, start.matchup, NAMES, opening.seed, position=each.position()) for each in (start, twin)]

    # Nobody shows a card: p2 passes or ends the turn, and so does p1, up to the check step.
    session, moves = Session(replace(records[0], moves=[], openings=[])), []
    while len(moves) < 3:
        session_carries_on(session)
        moves.append((session.decider, session.view.legal[-1]))
        session.play(*moves[-1])
    one, two = [await screens_for(record, moves, seat=0) for record in records]
    assert one == two
    assert len(set(one)) > 10


@pytest.mark.parametrize(("language", "mark"), [("en", "1st"), ("ja", "(先)")])
@ui_test
async def test_a_long_name_is_cut_before_the_mark_of_the_first_player(language, mark):
    async with at_table(lbx_record(players=(Player("あ" * 10), Player("い" * 10))), language=language) as user:
        assert user.text.count(mark) == 1
