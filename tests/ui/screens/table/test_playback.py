"""The moves that the waiting player looked away from, played back when both look."""

from unittest import mock

import pytest

from danbo_tui.hotseat.session import Awaiting
from danbo_tui.present import playback
from tests.support.app import ui_test
from tests.support.sessions import AGAINST_A_BOT, make, musume_record, seated
from tests.support.table import at_table, make_move

HAND = ["BLADE", "RALLY", "PAPER"]
MOVES = ["deploy BLADE", "use RALLY", "charge PAPER main"]


@pytest.fixture(autouse=True)
def steps_wait_for_the_test():
    with mock.patch.multiple(playback, SECONDS_A_MOVE=3600, SECONDS_IN_ALL=36000):
        yield


async def screens_played_back(record, moves, **app):
    """The screen at "both look", and then each step."""
    async with at_table(record, motion=True, **app) as user:
        await user.press("space")
        for move in moves:
            await make_move(user, move)
        table, screens = user.page.controller, [user.text]
        assert (table.session.pause, table.animation) == ("both_look", None)
        await user.press("enter")
        for _ in moves[:-1]:
            screens.append(user.text)
            table.animation.advance()
            await user.settle()
        return screens, table.session


@ui_test
async def test_each_move_is_shown_on_the_board_as_it_then_stood_and_no_key_is_needed():
    (_, deploy, use, charge), session = await screens_played_back(musume_record(p1={"hand": HAND}), [*MOVES, "end"])
    assert "Blade" in deploy and "Rally" not in deploy
    assert "Rally" in use and "charges" not in use
    assert "charges" in charge
    assert (session.awaiting, session.decider) == (Awaiting.CURTAIN, 1)


@pytest.mark.parametrize("size", [(80, 24), (200, 60)])
@ui_test
async def test_hidden_cards_change_no_step(size):
    async def screens(held, charged, deck):
        record = musume_record(p1={"hand": ["BLADE", "RALLY", held, charged], "deck": deck})
        return (await screens_played_back(record, [*MOVES[:2], f"charge {charged} main", "skill 1"], size=size))[0]

    one = await screens("MEND", "PAPER", ["PLAN", "DARE", "9 ROCK"])
    two = await screens("PLAN", "DARE", ["9 ROCK", "MEND", "PAPER"])
    assert one == two and len(set(one)) == 4


@pytest.mark.parametrize("key", ["space", "enter", "x"])
@ui_test
async def test_any_key_skips_the_playback_and_lifts_no_curtain(key):
    async with at_table(musume_record(p1={"hand": HAND}), motion=True) as user:
        await user.press("space")
        for move in (*MOVES, "end"):
            await make_move(user, move)
        await user.press("enter")
        assert user.page.controller.animation
        await user.press(key)
        assert (user.page.controller.session.awaiting, user.page.controller.animation) == (Awaiting.CURTAIN, None)


@ui_test
async def test_skipping_the_playback_leaves_the_skills_animation():
    async with at_table(musume_record(p1={"hand": HAND}), motion=True) as user:
        table = user.page.controller
        await user.press("space")
        for move in (*MOVES, "skill 1"):
            await make_move(user, move)
        await user.press("enter")
        assert "Playback" in user.text
        table.skip_animations()
        assert table.animation and table.session.awaiting is Awaiting.SHOWING


@ui_test
async def test_with_motion_off_the_moves_stand_as_a_list():
    async with at_table(musume_record(p1={"hand": HAND})) as user:
        await user.press("space")
        for move in (*MOVES, "skill 1"):
            await make_move(user, move)
        rows = [str(row.label) for row in user.page.panels.prompt_panel.prompt.rows]
        assert len(rows) == 3 and all(row[:20] in user.text for row in rows)
        assert "Paper" not in user.text and "Rock" not in user.text
        await user.press("enter")
        assert user.page.controller.session.awaiting is Awaiting.CURTAIN


def played_back(session):
    session.move_on()
    return [str(log.history[-1].move) for log in session.playback.take()]


def test_nothing_is_played_back_twice_and_nothing_that_was_undone():
    session = seated(musume_record(p1={"hand": [*HAND, "DARE"]}))
    make(session, "deploy BLADE", "use RALLY")
    session.undo(session.ways_back()[0])
    make(session, "use DARE")
    assert played_back(session) == ["deploy BLADE"]
    make(session, "charge PAPER main", "end")
    assert (played_back(session), played_back(session)) == (["charge PAPER main"], [])


@pytest.mark.parametrize(("players", "moves"), [({}, ["end"]), ({"players": AGAINST_A_BOT}, [*MOVES, "end"])])
def test_there_is_no_pause_when_nothing_was_missed(players, moves):
    session = seated(musume_record(p1={"hand": HAND}, **players))
    make(session, *moves)
    assert session.pause is None
