"""How many keys a Soukou Musume turn takes, where its cursor starts, and choices that need no curtain."""

import pytest

from danbo_tui.core.moves import read_move
from danbo_tui.formats.cards.card_sets import read_card_set
from danbo_tui.hotseat.session import Awaiting
from tests.support.app import ui_test
from tests.support.sessions import case_cards, musume_record
from tests.support.table import at_table

AIMED_CARDS = """
format: 1
game: musume
set: {id: AIMED, name: Aimed}
cards:
  - {id: AID, kind: tactic, name: Aid, attribute: slash, effects: [{do: heal, amount: 20, unit: any}]}
  - {id: COST, kind: tactic, name: Cost, attribute: slash, effects: [{do: discard_energy, unit: any}]}
  - id: SNIPER
    kind: unit
    name: Sniper
    attribute: slash
    hp: 100
    retreat: 1
    weapon: ranged
    skills:
      - {name: Tap, cost: 0, damage: 10}
      - {name: Snipe, cost: 0, effects: [{do: damage, amount: 40, unit: any}]}
      - {name: Nap, cost: 0, effects: [{do: heal, amount: 30}]}
"""
BLADE = {"unit": "BLADE", "energy": ["2 ROCK"]}


@pytest.fixture
def cards(tmp_path):
    path = tmp_path / "aimed.yaml"
    path.write_text(AIMED_CARDS, encoding="utf-8")
    return case_cards("musume") | dict(read_card_set(path).cards)


def made(record):
    return [str(move) for _, move in record.moves]


def under_cursor(user):
    return user.page.controller.prompts.current


@pytest.mark.parametrize(
    ("keys", "moves"),
    [
        (["space", "2", "enter", "enter", "enter"], ["charge PAPER main", "skill 2"]),
        (["space", "c", "enter", "w", "enter"], ["charge RALLY main", "skill 2"]),
        (["space", "1", "0", "q", "enter"], ["charge RALLY main", "skill 1"]),
        (["space", "3", "1", "enter", "enter"], ["charge ROCK r1", "skill 1"]),
    ],
)
@ui_test
async def test_a_charge_and_a_skill_take_five_keys_from_curtain_to_curtain(keys, moves):
    record = musume_record(p1={"main": BLADE, "hand": ["RALLY", "PAPER"]})
    async with at_table(record) as user:
        await user.press(*keys)
        session = user.page.controller.session
        assert made(record) == moves
        assert (session.awaiting, session.decider) == (Awaiting.CURTAIN, 1)


@ui_test
async def test_s_lands_on_the_best_skill_and_then_goes_round():
    async with at_table(musume_record(p1={"main": BLADE})) as user:
        await user.press("space", "c", "enter", "s")
        assert under_cursor(user).does == read_move("skill 2")
        await user.press("s")
        assert under_cursor(user).does == read_move("skill 1")


@pytest.mark.parametrize(
    ("side", "keys", "move"),
    [
        ({"hand": ["MEND", "AID", "RALLY"]}, [], "use RALLY"),
        ({"hand": ["MEND", "AID"], "reserve": [{"unit": "LANCE", "damage": 10}]}, [], "use AID"),
        ({"hand": ["MEND"], "main": BLADE}, ["enter"], "charge MEND main"),
        ({"hand": ["MEND"], "reserve": [{"unit": "LANCE"}, BLADE]}, ["c"], "charge MEND r2"),
        ({"main": {"unit": "SNIPER"}}, ["c", "enter"], "skill 2"),
        ({"main": {"unit": "BLADE"}}, ["c", "1"], "end"),
        ({"hand": ["MEND", "LANCE"], "reserve": []}, ["1", "c"], "deploy LANCE"),
        ({"deck": ["12 RALLY"]}, ["enter"], "charge RALLY main"),
        ({"deck": ["ROCK"]}, [], "skill 1"),
    ],
)
@ui_test
async def test_the_cursor_starts_on_a_move_that_is_worth_making(cards, side, keys, move):
    async with at_table(musume_record(p1=side, cards=cards)) as user:
        await user.press("space", *keys)
        assert under_cursor(user).reaches(read_move(move))


@ui_test
async def test_a_heal_with_one_hurt_unit_asks_nothing_and_can_be_undone(cards):
    record = musume_record(p1={"hand": ["AID"], "reserve": [{"unit": "LANCE", "damage": 10}]}, cards=cards)
    async with at_table(record) as user:
        await user.press("space", "d")
        session = user.page.controller.session
        assert (made(record), session.awaiting, session.eyes) == (["use AID", "choose r1"], Awaiting.ASKING, 0)
        await user.press("u", "u")
        assert (made(record), session.eyes) == ([], 0)


@ui_test
async def test_a_real_choice_of_unit_keeps_the_curtain_up(cards):
    hurt = {"main": {"unit": "GUN", "damage": 10}, "reserve": [{"unit": "LANCE", "damage": 30}]}
    record = musume_record(p1={"hand": ["AID"], **hurt}, cards=cards)
    async with at_table(record) as user:
        await user.press("space", "d", "enter")
        session = user.page.controller.session
        assert (made(record), session.awaiting, session.eyes) == (["use AID", "choose r1"], Awaiting.ASKING, 0)


@ui_test
async def test_a_cost_is_never_chosen_for_the_player_and_starts_where_it_hurts_least(cards):
    record = musume_record(p1={"hand": ["COST"], "main": BLADE}, cards=cards)
    async with at_table(record) as user:
        await user.press("space", "d")
        assert (made(record), under_cursor(user).does) == (["use COST"], read_move("choose r1"))
