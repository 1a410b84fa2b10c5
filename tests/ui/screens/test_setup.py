from functools import partial
from unittest import mock

import pytest
from textual import events

from danbo_tui.formats.decks.decks import list_decks, starters
from danbo_tui.hotseat.record import Options
from danbo_tui.storage.settings import load_settings
from danbo_tui.ui.screens.deck_picking import DeckCurtainScreen
from danbo_tui.ui.screens.greeting import GreetingScreen
from danbo_tui.ui.screens.setup import SetupScreen
from tests.support.app import running, ui_test

LBX = partial(SetupScreen, "lbx")


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


@pytest.mark.parametrize("game", ["lbx", "musume"])
@ui_test
async def test_enter_starts_two_people_with_the_starter_decks(game):
    async with running(partial(SetupScreen, game)) as user:
        await user.press("space", "enter")
        record = user.page.record
    assert record.matchup.decks == tuple(tuple(sorted(deck.card_list())) for deck in starters(game))
    assert [(player.name, player.bot) for player in record.players] == [("Player 1", None), ("Player 2", None)]
    assert (record.game, record.first, record.options) == (game, None, Options())


@ui_test
async def test_every_choice_reaches_the_record_through_a_change_of_language():
    async with running(LBX) as user:
        await user.press("down", "enter", *"a[/]b", "enter", "down", "enter", "down", "down", "enter")
        await user.press(*["down"] * 5, "left", "down", "right", "down", "enter")
        await user.click("One game")
        user.app.switch_language()
        await user.press("s")
        record = user.page.record
        assert "a[/]b" in user.text
    assert record.players[0].name == load_settings().names[0] == "a[/]b"
    assert record.players[0].deck == list_decks("lbx")[2].name.ja
    assert (record.first, record.options) == (1, Options(open_hands=True, advice=True, best_of=3))


@ui_test
async def test_a_bot_takes_the_second_seat_and_there_can_be_open_hands_and_a_coach():
    async with running(partial(LBX, bot="normal")) as user:
        await user.click("A bot: Normal")
        await user.press("down", "enter", *["down"] * 4, "left", "down", "right", "s")
        record = user.page.record
    assert (record.players[1].name, record.players[1].bot) == ("Hard bot", "hard")
    assert record.options == Options(open_hands=True, coach=True)


@ui_test
async def test_a_name_is_refused_if_it_is_the_other_s_or_too_long_or_holds_a_control_character():
    async with running(LBX, names=("", "Kaz")) as user:
        await user.press("down", "enter")
        for name, told in (("ＫＡＺ", "different names"), ("あ" * 11, "too long"), ("a\x1bb", "control character")):
            user.app.post_message(events.Paste(name))
            await user.settle()
            await user.press(*["enter"] * name.isprintable())
            assert told in user.text and "\x1b" not in user.text
            await user.press("ctrl+u")
        await user.press("escape")
    assert load_settings().names == ("", "Kaz")


@ui_test
async def test_two_equal_names_hold_the_start_up():
    async with running(LBX, names=("Kaz", "kaz")) as user:
        await user.press("enter")
        assert "different names" in user.text


@ui_test
async def test_drafts_and_broken_files_are_shown_with_why_and_cannot_be_played(danbo_home):
    card = next(iter(starters("lbx")[0].cards))
    put(danbo_home / "decks" / "half.txt", f"# name: [b]Half\n# game: lbx\n2 {card}\n")
    put(danbo_home / "cards" / "broken.yaml", "cards: [")
    async with running(LBX, size=(140, 42)) as user:
        await user.press("down", "down", "left")
        assert "Half" not in user.text
        await user.press("enter", "end", "enter")
        assert "(draft) [b]Half" in user.text and "(L1)" in user.text
        await user.press("escape", "end", "enter")
        assert "broken.yaml" in "".join(line.strip(" │") for line in user.lines)
    async with running(partial(LBX, deck=list_decks("lbx")[-1])) as user:
        await user.press("enter", "s")
        assert not isinstance(user.page, GreetingScreen)
        assert "[b]Half is a draft" in user.text


@pytest.mark.parametrize("language", ["en", "ja"])
@ui_test
async def test_the_plans_and_every_explanation_fit_the_smallest_screen(language):
    async with running(LBX, language=language) as user:
        menu = user.page.query_one("Menu")
        for row in range(len(menu.choices)):
            for _ in range(5 if menu.current.turn else 1):
                assert "".join(menu.current.detail.split()) in "".join(user.text.split())
                assert "…" not in user.text
                await user.press("right")
            assert menu.index == row
            await user.press("down")


@pytest.mark.parametrize(("game", "language"), [("lbx", "en"), ("musume", "ja")])
@ui_test
async def test_decks_picked_in_secret_stay_so_until_the_greeting(game, language):
    decks = list_decks(game)
    second_lists = []
    for key, deck in (("home", decks[0]), ("end", decks[-1])):
        with mock.patch("secrets.randbits", return_value=1):
            async with running(partial(SetupScreen, game), language=language) as user:
                await user.press(*["down"] * 6, "right", "s", "enter")
                assert isinstance(user.page, DeckCurtainScreen)
                await user.press("space", key, "enter", "enter")
                curtain = user.text
                await user.press("space")
                second_lists.append((curtain, user.text))
                await user.press("home", "down", "enter")
                titles = [each.name.in_language(language) for each in (deck, decks[1])]
                assert [player.deck for player in user.page.record.players] == titles
                assert user.page.record.matchup.decks[0] == tuple(sorted(deck.card_list()))
    assert second_lists[0] == second_lists[1]


@ui_test
async def test_backing_out_of_a_secret_pick_shows_nothing_of_the_first():
    async with running(LBX) as user:
        await user.press(*["down"] * 6, "right", "home")
        before = user.text
        await user.press("enter", "space", "end", "enter", "space", "escape")
        assert user.text == before


@ui_test
async def test_against_a_bot_the_decks_can_be_random_but_not_secret():
    async with running(partial(LBX, bot="easy")) as user:
        await user.press(*["down"] * 6, "right")
        assert "Random" in user.text
        await user.press("s")
        one, two = (player.deck for player in user.page.record.players)
    assert one != two and {one, two} < {deck.name.en for deck in list_decks("lbx")}
