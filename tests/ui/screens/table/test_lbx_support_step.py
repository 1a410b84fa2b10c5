"""What an LBX player is told, and where the cursor starts, as they decide on abilities and support cards."""

import pytest

from tests.support.app import ui_test
from tests.support.games import read_cards
from tests.support.sessions import case_cards, lbx_record
from tests.support.table import at_table

BOOST = {"do": "ap_bonus", "amount": 500}
TO_THE_SUPPORT_STEP = ("space", "1", "space", "1", "p", "p")


def with_ability(*effects, **zones):
    card = {
        "id": "ABLE", "kind": "lbx", "name": "Able", "attribute": "slash", "color": "blue", "ap": {0: 1000},
        "action": {"attributes": ["slash"], "ap": 1000}, "ability": {"effects": list(effects)},
    }  # fmt: skip
    cards = case_cards("lbx") | read_cards("lbx", [card])
    return lbx_record(p1={"hand": ["ABLE"], **zones}, p2={"hand": ["MID"]}, cards=cards)


@pytest.mark.parametrize(("level", "total"), [("2 LOW", 1000), ("5 LOW", 1500)])
@ui_test
async def test_an_ability_that_counts_cards_shows_what_it_would_add(level, total):
    record = with_ability(BOOST | {"per": {"count": "level", "max": 3}}, level=[level])
    async with at_table(record) as user:
        await user.press(*TO_THE_SUPPORT_STEP)
        assert f"Ability (now +{total} AP)" in user.text
        await user.press("b")
        assert user.page.controller.session.view.sides[0].ap.total == 1000 + total
        assert "▸ w Pass" in user.text


@pytest.mark.parametrize(
    ("effects", "words"),
    [
        ([BOOST], ["▸ b Ability"]),
        ([BOOST, {"do": "mill", "amount": 1}], ["▸ w Pass"]),
        ([BOOST | {"if": [{"first": False}]}], ["▸ w Pass", "Ability (no use now)"]),
    ],
)
@ui_test
async def test_the_cursor_starts_on_an_ability_only_if_it_helps_at_no_cost(effects, words):
    async with at_table(with_ability(*effects)) as user:
        await user.press(*TO_THE_SUPPORT_STEP)
        assert all(each in user.text for each in words), user.text


@ui_test
async def test_a_tie_says_who_would_win_and_help_explains_ready_cards():
    async with at_table(lbx_record(p1={"hand": ["MID"]}, p2={"hand": ["MID"]})) as user:
        await user.press(*TO_THE_SUPPORT_STEP)
        assert "A tie goes to Van" in user.text
        await user.press("f1")
        assert "marked ready" in user.text
