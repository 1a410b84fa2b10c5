"""How few keys an LBX turn takes, and that a ready card gives nothing away."""

import pytest

from danbo_tui.hotseat.record import Options
from danbo_tui.hotseat.session import Awaiting
from danbo_tui.text.translator import Translator
from tests.support.app import ui_test
from tests.support.sessions import AGAINST_A_BOT, Clock, lbx_record
from tests.support.table import at_table, carry_on, press_option

TO_THE_SUPPORT_STEP = ("space", "1", "space", "1", "w", "k")
NOTHING_PLAYED = Translator("en")("session.ready.none")


def moves(record):
    return [str(move) for _, move in record.moves]


@ui_test
async def test_each_turn_takes_eight_keys_and_no_waiting_with_or_without_support_cards():
    record = lbx_record(p1={"hand": ["3 HIGH", "2 BOOST"]}, p2={"hand": ["3 MID", "GUARD"]})
    async with at_table(record, Clock()) as user:
        for turn, answers in enumerate(["wkwk", "aksk", "wkws"], 1):
            keys = ["space", "1", "space", "1", *answers]
            await user.press(*keys)
            session = user.page.controller.session
            assert (len(keys), session.awaiting, session.pause, session.view.turn) == (
                8,
                Awaiting.CURTAIN,
                "check",
                turn,
            )
    assert [move for move in moves(record) if move.startswith("support")] == ["support BOOST", "support GUARD"]


@ui_test
async def test_a_pass_key_never_answers_for_the_other_player_and_p_does_for_both():
    record = lbx_record()
    async with at_table(record) as user:
        await user.press("space", "1", "space", "1")
        assert "w Pass" in user.text
        await user.press("k", "w", "w", "w")
        assert len(record.moves) == 3 and "k Pass" in user.text
        await user.press("p", "p")
        assert len(record.moves) == 5


@pytest.mark.parametrize("last", ["enter", "k", "p"])
@ui_test
async def test_the_summary_stands_beside_a_curtain_that_no_repeated_key_lifts(last):
    async with at_table(lbx_record()) as user:
        await user.press(*TO_THE_SUPPORT_STEP, "w", last, last, last)
        assert "Heavy → chance gauge" in user.text and "Van, press Space" in user.text and "Cheer" not in user.text
        await user.press("space")
        assert "Cheer" in user.text


@ui_test
async def test_a_space_held_through_the_check_steps_animation_lifts_no_curtain():
    async with at_table(lbx_record(), Clock(), motion=True) as user:
        await user.press(*TO_THE_SUPPORT_STEP, "w", "k", "space", "space", "space")
        assert user.page.controller.session.awaiting is Awaiting.CURTAIN


@ui_test
async def test_the_mark_moves_to_the_card_that_is_chosen_and_the_mouse_plays_it():
    record = lbx_record(p1={"hand": ["HIGH", "BOOST", "SAP"]})
    async with at_table(record) as user:

        def marked():
            return [face.card.id for face in user.page.controller.prompts.top.prompt.tiles if face.picked]

        await user.press("space")
        assert marked() == ["BOOST"] and "✓ ready" in user.text
        await user.press("2")
        assert marked() == [] and "✓ ready" not in user.text
        await user.press("right", "enter")
        assert marked() == ["SAP"]
        await user.press(*TO_THE_SUPPORT_STEP[1:])
        await user.click("Use ready card")
    assert moves(record)[-1] == "support SAP"


async def shown_on_the_table(hand, in_private=(), last=()):
    """All that can be seen after each key, from the moment that Van's hand is put away."""
    cards = ["BOOST", "TROOPERS", "STUDY", "LOW"]
    deck = ["MID", *(card for card in cards if card != hand)]
    seen = []
    async with at_table(lbx_record(p1={"hand": ["HIGH", hand], "deck": deck})) as user:
        await user.press("space", *in_private)
        for key in (*TO_THE_SUPPORT_STEP[1:], "f1", "escape", "l", "escape", "i", "escape", "right", *last):
            await user.press(key)
            commands = [(command.key, command.label, command.shown) for command in user.page.all_commands()]
            seen.append((user.text, commands, user.app.screen_stack[1].controller.prompts.top.cursor))
    return seen


@ui_test
async def test_the_table_is_the_same_whether_or_not_a_card_is_ready():
    passing = ("w", "k")
    assert await shown_on_the_table("BOOST", last=passing) == await shown_on_the_table("LOW", last=passing)


@ui_test
async def test_no_card_an_unmarked_one_and_a_refused_one_get_the_same_answer():
    none = await shown_on_the_table("LOW", last=["enter", "enter"])
    assert NOTHING_PLAYED in none[-1][0]
    assert none == await shown_on_the_table("BOOST", in_private=["2"], last=["enter", "enter"])
    assert none == await shown_on_the_table("TROOPERS", last=["enter", "enter"])


@ui_test
async def test_against_a_bot_a_step_with_only_a_pass_is_passed_and_undo_goes_back_past_it():
    record = lbx_record(players=AGAINST_A_BOT, p1={"hand": ["HIGH"]})
    async with at_table(record) as user:
        await user.press("1")
        await carry_on(user)
        await press_option(user, lambda option: option.key == "p")
        while user.page.controller.session.awaiting is Awaiting.BOT:
            await user.app.workers.wait_for_complete()
        await user.settle()
        assert [str(move) for seat, move in record.moves if seat == 0] == ["play HIGH", "pass", "pass"]
        await user.press("u")
        assert "Van: take an action" in user.text


@ui_test
async def test_with_open_hands_a_turn_without_support_cards_has_no_support_step():
    record = lbx_record(options=Options(open_hands=True), p1={"hand": ["HIGH"]})
    async with at_table(record) as user:
        await user.press("1", "1", "w", "k")
        assert moves(record) == ["play HIGH", "play MID", *["pass"] * 4]
