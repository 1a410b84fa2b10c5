"""What the board, the prompt panel and the inspector say."""

from danbo_tui.core.moves import read_move
from danbo_tui.hotseat.record import Options
from danbo_tui.ui.widgets.lines import wrap
from tests.support.app import ui_test
from tests.support.sessions import AGAINST_A_BOT, lbx_record, musume_record
from tests.support.table import at_table, carry_on, make_move


async def play(user, *moves):
    for move in moves:
        await carry_on(user)
        await make_move(user, move)


@ui_test
async def test_a_payment_is_picked_already_and_a_wrong_one_says_why():
    record = lbx_record(p1={"hand": ["FIRES"], "chance": ["HIGH", "LOW", "MID"]})
    async with at_table(record) as user:
        await play(user, "play FIRES", "play MID")
        assert user.text.count("✓ pay") == 2
        await user.press("3", "f")
        assert "(L8)" in user.text
        assert len(record.moves) == 2
        await user.press("3", "f")
        assert record.moves[-1][1].kind == "function"


@ui_test
async def test_the_check_step_shows_both_sums_the_damage_and_where_each_card_went():
    async with at_table(lbx_record(p1={"deck": ["12 HIGH"]})) as user:
        await play(user, "play HIGH", "play MID", "action", "pass", "support BOOST", "pass")
        for words in (
            "AP 3000 + 3000 + 2000 = 8000",
            "AP 2000 (Trooper)",
            "Damage 1",
            "Deck → trash: Grunt",
            "Heavy → chance gauge",
            "Trooper → level gauge",
            "Heavy, Cheer → trash",
        ):
            assert words in user.text


@ui_test
async def test_a_number_on_the_table_opens_into_its_sum():
    async with at_table(lbx_record(p1={"deck": ["12 HIGH"]})) as user:
        await play(user, "play HIGH", "play MID", "action")
        await user.click("AP 6000")
        await user.press("right", "down")
        assert any("Action: Heavy" in line and "+3000" in line and "L9" in line for line in user.lines)


@ui_test
async def test_the_odds_of_an_action_are_shown_against_a_bot():
    async with at_table(lbx_record(players=AGAINST_A_BOT, p1={"deck": ["LOW", "3 HIGH", "LOW"]})) as user:
        await play(user, "play HIGH")
        await carry_on(user)
        assert "75%" in user.text


@ui_test
async def test_a_card_offers_only_what_it_can_do_and_escape_backs_out():
    record = musume_record(p1={"hand": ["BLADE-UNI", "ANY-UNI"]})
    async with at_table(record) as user:
        await user.press("space", "1")
        assert "Charge" in user.lines[-2] and "Equip" not in user.lines[-2]
        await user.press("escape", "2", "enter")
        assert "which unit will wear Field Coat?" in user.text
        await user.press("escape", "escape")
        assert "End the turn" in user.text
        assert record.moves == []


@ui_test
async def test_a_skill_shows_its_sum_or_why_not():
    main = {"unit": "BLADE", "energy": ["ROCK"]}
    async with at_table(musume_record(p1={"main": main, "hand": ["RALLY"]}, p2={"main": {"unit": "LANCE"}})) as user:
        await play(user, "use RALLY")
        assert "+ 10) x2 =" in user.text
        assert "(M10)" in user.text


@ui_test
async def test_the_four_damage_states_differ_without_colour():
    states = [{"unit": "LANCE", "state": state} for state in ("light", "medium", "wrecked")]
    sides = {"p1": {"main": states[0], "reserve": states[1:]}, "p2": {"main": states[1], "reserve": states[:1]}}
    async with at_table(musume_record(**sides)) as user:
        assert "→ LIGHT" in user.lines[10]
        assert "↓ MEDIUM" in user.lines[2], "a medium unit is upside down"
        assert "Lance" in user.lines[11] and "↓ MEDIUM" in user.lines[11]
        assert "░ WRECKED Lance ░" in user.lines[12] and "→ LIGHT" in user.lines[12]


@ui_test
async def test_a_judgement_shows_every_round_and_stays():
    sides = {"p1": {"hand": ["DARE"], "deck": ["ROCK", "PAPER", "5 ROCK"]}, "p2": {"deck": ["PAPER", "5 SCISSORS"]}}
    async with at_table(musume_record(**sides)) as user:
        await play(user, "use DARE")
        assert "B O T H" in user.text
        await user.press("enter")
        for words in ("a tie", "Round 2", "Pierce = rock", "Impact = scissors", "judgement succeeds"):
            assert words in user.text


@ui_test
async def test_the_opponents_energy_is_face_down_in_the_inspector():
    async with at_table(musume_record(p2={"main": {"unit": "GUN", "energy": ["MEND"]}})) as user:
        await user.press("space")
        await user.click("Energy 1")
        assert "Energy (hidden)" in user.text
        assert "Mend" not in user.text


@ui_test
async def test_a_hand_of_fifteen_scrolls_and_three_uniforms_fit():
    main = {"unit": "BLADE", "uniforms": ["BLADE-UNI", "2 ANY-UNI"]}
    async with at_table(musume_record(p1={"main": main, "hand": ["13 PAPER", "MEND"]})) as user:
        await user.press("space")
        assert "3 uniforms" in user.text and "9▸" in user.text
        await user.press(*["right"] * 14)
        assert "Mend" in user.text and "◂9" in user.text


@ui_test
async def test_a_teaching_game_shows_both_hands_and_each_rules_note_once():
    async with at_table(lbx_record(options=Options(teaching=True))) as user:
        assert "Kaz holds: Trooper, Grunt" in user.text
        assert "L5: " in user.text
        await play(user, "play HIGH")
        assert "L5: " not in user.text


def test_japanese_wraps_between_characters_and_never_before_a_full_stop():
    assert [line.plain for line in wrap("AP 300を足す。次へ", 12)] == ["AP 300を足", "す。次へ"]
    assert [line.plain for line in wrap("正解！　次へ進む", 12)] == ["正解！　次へ", "進む"]
    assert [line.plain for line in wrap("ここで退却（たいきゃく）", 20)] == ["ここで", "退却（たいきゃく）"]


@ui_test
async def test_a_take_back_says_how_far_it_goes():
    async with at_table(musume_record()) as user:
        await play(user, "end", "charge ROCK main", "end")
        await user.press("enter", "space", "u")
        assert "back to turn 3" in user.text
        assert "also undoes 2 moves of Kaz's" in user.text


@ui_test
async def test_enter_alone_follows_a_suggestion_to_its_end():
    record = musume_record(p1={"hand": ["BLADE", "RALLY"]})
    async with at_table(record) as user:
        await user.press("space")
        user.page.controller.prompts.suggest(read_move("charge RALLY r1"))
        await user.press("enter", "enter", "enter")
    assert [str(move) for _, move in record.moves] == ["charge RALLY r1"]


@ui_test
async def test_a_unit_is_picked_by_its_number_on_the_board():
    record = musume_record(p1={"reserve": [{"unit": "LANCE", "state": "wrecked"}, {"unit": "BLADE"}]})
    async with at_table(record) as user:
        await user.press("space", "c", "2")
    assert [str(move) for _, move in record.moves] == ["charge ROCK r2"]


@ui_test
async def test_a_wide_log_shows_the_marked_lines_rule():
    async with at_table(lbx_record(), size=(140, 42)) as user:
        await play(user, "play HIGH")
        await user.press("l")
        assert "Attack step" in user.text
