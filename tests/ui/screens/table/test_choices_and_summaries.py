"""Faults of the table that players met: a choice ended by its own key, and facts left out or said twice."""

import pytest

from danbo_tui.formats.cards.pool import load_pool
from tests.support.app import ui_test
from tests.support.sessions import Clock, lbx_record, record_at
from tests.support.table import at_table, carry_on, make_move

BACKUP, CAPE, ACHILLES, VAMPIRE_CAT = "FAN2-050", "FAN2-037", "FAN2-001", "FAN1-072"


def shipped_musume(**p1):
    side = {"deck": [f"9 {ACHILLES}"], "main": {"unit": ACHILLES}}
    return record_at("musume", cards=load_pool("musume"), turn=3, p1={**side, **p1}, p2=side)


@ui_test
async def test_the_key_that_plays_a_card_does_not_end_its_choice():
    record = shipped_musume(hand=[BACKUP])
    async with at_table(record) as user:
        await user.press("space", "d", "d")
        assert [str(move) for _, move in record.moves] == [f"use {BACKUP}"]
        await user.press("x")
        assert str(record.moves[-1][1]) == "done"


@ui_test
async def test_a_doubled_enter_does_not_answer_the_choice_that_it_opened():
    record, clock = shipped_musume(hand=[BACKUP]), Clock()
    async with at_table(record, clock) as user:
        await user.press("space", "enter", "enter", "enter")
        assert len(record.moves) == 1
        clock.now += 1
        await user.press("enter")
        assert str(record.moves[-1][1]) == f"choose {ACHILLES}"


@pytest.mark.parametrize(("size", "times"), [((80, 24), 1), ((140, 42), 2)])
@ui_test
async def test_a_skill_that_two_uniforms_lend_is_listed_once(size, times):
    record = shipped_musume(main={"unit": ACHILLES, "uniforms": [CAPE, CAPE], "energy": [f"3 {CAPE}"]})
    async with at_table(record, size=size) as user:
        await carry_on(user)
        assert sum("Lightning Lance" in str(row.label) for row in user.page.panels.prompt_panel.prompt.rows) == 1
        assert user.text.count("Lightning Lance") == times


@pytest.mark.parametrize(
    ("language", "words"), [("en", "Vampire Cat: Grunt → trash"), ("ja", "ヴァンパイアキャット：Grunt")]
)
@ui_test
async def test_the_battle_summary_shows_cards_that_an_effect_trashed(language, words):
    cards = {**lbx_record().matchup.cards, VAMPIRE_CAT: load_pool("lbx")[VAMPIRE_CAT]}
    async with at_table(lbx_record(p1={"hand": [VAMPIRE_CAT]}, cards=cards), language=language) as user:
        for move in (f"play {VAMPIRE_CAT}", "play MID", "action", "pass", "pass", "pass"):
            await carry_on(user)
            await make_move(user, move)
        assert words in user.text
