"""Sorting the hand."""

import pytest

from danbo_tui.storage.settings import load_settings
from tests.support.app import ui_test
from tests.support.sessions import lbx_record, musume_record
from tests.support.table import at_table

HAND = ["RALLY", "GUN", "PLAN", "LANCE"]


def shown(user):
    return [option.card.id for option in user.page.panels.prompt_panel.prompt.cards]


@ui_test
async def test_one_key_goes_through_the_orders_and_the_cursor_stays_with_its_card():
    async with at_table(musume_record(p1={"hand": HAND})) as user:
        await user.press("space")
        for order, hand in {
            "kind": ["GUN", "LANCE", "PLAN", "RALLY", "ROCK"],
            "strength": ["LANCE", "GUN", "PLAN", "RALLY", "ROCK"],
            "name": ["GUN", "LANCE", "PLAN", "RALLY", "ROCK"],
            "drawn": [*HAND, "ROCK"],
        }.items():
            await user.press("o")
            assert (load_settings().hand_order, shown(user)) == (order, hand)
            assert user.page.controller.prompts.current.card.id == "RALLY"
            assert user.page.controller.session.hand(0) == (*HAND, "ROCK")


@ui_test
async def test_the_order_is_remembered_and_the_digits_follow_it():
    record = lbx_record(p1={"hand": ["BOOST", "MID", "HIGH"]})
    async with at_table(record, hand_order="strength") as user:
        await user.press("space")
        assert shown(user) == ["HIGH", "MID", "LOW", "BOOST"]
        await user.press("1")
        assert str(record.moves[0][1]) == "play HIGH"


@pytest.mark.parametrize("record", [lbx_record, musume_record])
@ui_test
async def test_the_menu_sorts_only_a_hand_that_is_in_sight(record):
    async with at_table(record()) as user:
        await user.press("o", "escape")
        assert "Sort hand" not in user.text
        await user.press("escape", "space", "escape")
        await user.click("Sort hand")
        assert load_settings().hand_order == "kind"
        assert "By kind" in user.text
