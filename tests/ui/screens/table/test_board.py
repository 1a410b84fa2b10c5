"""The board's widgets: what they say, when they repaint, and how the keyboard reaches them."""

from dataclasses import replace
from unittest import mock

import pytest

from danbo_tui.core.seats import P1, P2
from danbo_tui.ui.screens.table.inspector import InspectorScreen
from danbo_tui.ui.screens.table.zones import Portrait, SeatBar, Zone
from tests.support.app import ui_test
from tests.support.games import read_cards
from tests.support.sessions import case_cards, lbx_record, musume_record
from tests.support.table import at_table, carry_on, make_move

SMART = {
    "id": "SMART", "kind": "lbx", "name": "Smart", "attribute": "slash", "color": "blue", "ap": {0: 1000},
    "action": {"attributes": ["slash"], "ap": 1000},
    "function": {"name": "Zap", "cost": ["any"], "ap": 7000, "damage": 3},
    "ability": {"effects": [{"do": "ap_bonus", "amount": 2000}]},
    "triggers": [{"when": "wins", "effects": [{"do": "draw", "amount": 1}]}],
}  # fmt: skip


def half(user, seat):
    return "\n".join(line[40 * seat : 40 * (seat + 1)] for line in user.lines[1:13])


@ui_test
async def test_an_lbx_shows_all_that_it_can_still_do():
    cards = case_cards("lbx") | read_cards("lbx", [SMART])
    async with at_table(lbx_record(p1={"hand": ["SMART"], "chance": ["HIGH", "MID"]}, cards=cards)) as user:
        await carry_on(user)
        await make_move(user, "play SMART")
        for words in ("★ Zap", "can pay", "AP 7000, deals 3", "Ability: +2000 AP", "Heavy", "Trooper"):
            assert words in half(user, P1)
        assert "» On win: draw 1" in half(user, P1)


@ui_test
async def test_a_crowded_chance_gauge_still_accounts_for_every_card():
    async with at_table(lbx_record(p1={"chance": ["9 HIGH", "8 MID", "7 LOW"]})) as user:
        assert all(words in half(user, P1) for words in ("Heavy x9", "Trooper x8", "Grunt x7"))


@ui_test
async def test_the_waiting_units_skills_show_their_real_damage_and_what_they_need():
    record = musume_record(p1={"main": {"unit": "LANCE"}}, p2={"main": {"unit": "BLADE"}})
    first = case_cards("musume")["BLADE"].skills[0]
    async with at_table(record) as user:
        line = next(line for line in half(user, P2).splitlines() if first.name.en in line)
        assert f" {2 * first.damage} " in line
        assert f"needs {first.cost} more" in line


def fighter(*skills):
    facts = {"kind": "unit", "name": "Fighter", "attribute": "slash", "hp": 100, "retreat": 1, "weapon": "melee"}
    return case_cards("musume") | read_cards("musume", [{"id": "FIGHTER", "skills": list(skills), **facts}])


@ui_test
async def test_a_skills_sum_comes_to_the_damage_beside_it():
    cards = fighter({"name": "Smash", "cost": 0, "damage": 10, "effects": [{"do": "damage_bonus", "amount": 20}]})
    async with at_table(musume_record(p2={"main": {"unit": "FIGHTER"}}, cards=cards)) as user:
        assert "10 + 20 = 30" in half(user, P2)


@ui_test
async def test_a_units_skills_tell_their_needs_in_the_same_words():
    cards = fighter({"name": "Jab", "cost": 1, "damage": 10}, {"name": "A Very Long Smash", "cost": 3, "damage": 20})
    async with at_table(musume_record(p2={"main": {"unit": "FIGHTER"}}, cards=cards)) as user:
        assert "Jab (needs 1 more" in half(user, P2) and "A Very Long Smash (3 more)" in half(user, P2)


@ui_test
async def test_the_default_japanese_names_fit_beside_the_piles():
    async with at_table(musume_record(p1={"deck": ["40 ROCK"]}), language="ja") as user:
        seat_bar = user.page.query(SeatBar).first()
        seat_bar.model = replace(seat_bar.model, player="プレイヤー1")
        assert "プレイヤー1" in seat_bar.draw(40, 1)[0].plain


@ui_test
async def test_the_reserve_is_in_words_and_has_no_empty_rows():
    async with at_table(musume_record(p1={"reserve": [{"unit": "BLADE"}]}, p2={"main": {"unit": "LANCE"}})) as user:
        *_, edge, row = half(user, P1).splitlines()
        assert "normal" in edge
        assert all(words in row for words in ("1 Blade", "◆", "HP ", "Energy 0", "deals x2"))


@ui_test
async def test_a_move_redraws_only_the_zones_that_it_changes():
    async with at_table(lbx_record()) as user:
        await carry_on(user)
        with mock.patch.object(Zone, "redraw", autospec=True, side_effect=Zone.redraw) as redraw:
            await make_move(user, "play HIGH")
        assert {call.args[0].zone for call in redraw.call_args_list} == {"hand", "battle", "portrait"}
        assert "▸ Kaz" in user.lines[1] and "▸ Van" not in user.lines[1]


@ui_test
async def test_the_keyboard_goes_onto_the_board_into_the_inspector_and_back():
    record = musume_record(p2={"reserve": [{"unit": "LANCE"}, {"unit": "BLADE"}]})
    async with at_table(record) as user:
        await user.press("space", "g", "right", "down", "down")
        assert (user.page.focused.seat, user.page.focused.zone) == (P2, "reserve")
        assert "▸2 Blade" in user.text
        await user.press("enter")
        assert isinstance(user.page, InspectorScreen) and "BLADE" in user.text
        await user.press("escape", "escape")
        assert user.page.focused is None and "▸2 Blade" not in user.text
        await user.press("g", "l", "escape")
        assert user.page.focused is None, "another key leaves the board, and does what it always does"
    assert record.moves == []


@ui_test
async def test_a_click_on_a_pile_opens_it_and_leaves_the_keyboard_with_the_prompt():
    async with at_table(lbx_record(p2={"trash": ["FIRES"]})) as user:
        await user.click("Trash 1")
        assert "FIRES" in user.text
        await user.press("escape")
        assert user.page.focused is None


@pytest.mark.parametrize(
    ("size", "rows", "picture"), [((80, 24), 13, 0), ((100, 30), 16, 0), ((120, 30), 16, 10), ((200, 60), 26, 20)]
)
@ui_test
async def test_the_board_grows_with_the_terminal(size, rows, picture):
    async with at_table(musume_record(), size=size) as user:
        assert max(zone.region.bottom for zone in user.page.query(Zone)) == rows
        assert [portrait.size.height for portrait in user.page.query(Portrait)] == [picture] * 2


@ui_test
async def test_an_ap_of_five_figures_is_drawn_as_large_as_a_lesser_one():
    cards = case_cards("lbx") | read_cards("lbx", [SMART | {"ap": {0: 12000}, "ability": None, "triggers": []}])
    async with at_table(lbx_record(p1={"hand": ["SMART"]}, p2={"hand": ["MID"]}, cards=cards), size=(120, 30)) as user:
        await user.press("space", "1", "space", "1")
        left, right = ("".join(line[at : at + 36] for line in user.lines[6:14]) for at in (0, 84))
        assert "AP 12000" in left and "█" in left and "█" in right
