"""The draft's pages, and a draft's place among the saved games."""

from unittest import mock

import pytest

from danbo_tui.draft.files import DraftFile
from danbo_tui.formats.decks.decks import own_decks
from danbo_tui.hotseat.record import Options, Player
from danbo_tui.storage.save_index import find_drafts, find_saves
from danbo_tui.ui.screens.draft.decks import DraftDecksScreen
from danbo_tui.ui.screens.draft.picking import DraftScreen
from danbo_tui.ui.screens.draft.screen import draft_screen, new_draft_screen, saved_draft_screen
from danbo_tui.ui.screens.saved_games import SavedGamesScreen
from tests.support.app import running, ui_test
from tests.support.drafts import install, own_copies, saved


def on_disk(file):
    return DraftFile.open(file.path).draft


@pytest.mark.parametrize(("game", "language"), [("lbx", "ja"), ("musume", "en")])
@ui_test
async def test_the_last_picks_lead_to_the_match(game, language):
    file = saved(game, picks=22, names=("[/b]Van", "カズ" * 5))
    async with running(lambda: draft_screen(file), language=language) as user:
        assert "[/b]Van" in user.text
        await user.press("6", "enter")
        assert on_disk(file).picks[-1] == 5
        await user.press("up", "down", "enter", "enter")
        assert isinstance(user.page, DraftDecksScreen), "a double Enter doesn't start the match"
        await user.press("x", "enter")
        assert find_drafts(), "the greeting can still be left"
        await user.press("enter")
        assert (find_drafts(), len(list(find_saves(finished=False)))) == ([], 1)


@ui_test
async def test_a_double_enter_takes_nothing_for_the_other_player():
    file = saved()
    async with running(lambda: draft_screen(file)) as user:
        user.send("enter", "enter")
        await user.settle()
        assert (file.draft.picks, "Van took" in user.text, "Kaz picks (1 of 12)" in user.text) == ([0], True, True)
        await user.press("1", "enter")
        assert (file.draft.picks, "Van has taken this bundle" in user.text) == ([0], True)
        await user.press("u")
        assert on_disk(file).picks == []
        await user.click("4┌")
        assert on_disk(file).picks == [3]


@ui_test
async def test_a_bots_pick_is_marked_and_then_told(monkeypatch):
    monkeypatch.setattr("danbo_tui.ui.screens.draft.picking.BOT_SECONDS", 60)
    file = saved(picks=2, bot="normal")
    async with running(lambda: draft_screen(file)) as user:
        (marked,) = (int(line[4]) for line in user.lines if line.startswith("│ ▸ "))
        await user.press("6", "enter")
        assert (file.draft.picks[-1] + 1, "Kaz took" in user.text) == (marked, True)


@ui_test
async def test_a_bot_picks_by_itself(monkeypatch):
    monkeypatch.setattr("danbo_tui.ui.screens.draft.picking.BOT_SECONDS", 0.01)
    file = saved(picks=1, bot="normal")
    async with running(lambda: draft_screen(file)) as user:
        for _ in range(200):
            if file.draft.picker:
                await user.pilot.pause(0.02)
        assert len(on_disk(file).picks) == 3


@ui_test
async def test_a_bundle_and_all_the_picks_can_be_read():
    file = saved("musume", picks=5)
    async with running(lambda: draft_screen(file)) as user:
        await user.press("i")
        assert all(card_id in user.text for card_id in file.draft.table[file.draft.free[0]])
        await user.press("enter", "d")
        assert all(file.draft.cards[card_id].name.en[:14] in user.text for card_id in file.draft.picked(1))


@ui_test
async def test_a_deck_is_adjusted_and_kept_but_only_while_legal():
    file = saved(picks=24)
    before = file.draft.deck(0)
    async with running(lambda: draft_screen(file)) as user:
        await user.press("down", "enter", "down", "down", "left")
        assert "29 of 30" in user.text
        await user.press("escape")
        assert ("isn't legal yet" in user.text, on_disk(file).deck(0)) == (True, before)
        await user.press("enter", "end", "right")
        assert (on_disk(file).deck(0) - before).keys() <= file.draft.spares.keys()
        await user.press("home", "enter", "down", "enter")
        assert "29 of the 36 cards picked" in user.text
        assert [deck.cards for deck in own_decks()[0]] == [on_disk(file).deck(0)]
        await user.press("u", "down", "enter")
        assert isinstance(user.page, DraftScreen)


@ui_test
async def test_leaving_a_draft_that_cannot_be_saved_asks_first():
    file = saved()
    with mock.patch("danbo_tui.storage.guarded_file.write_atomically", side_effect=OSError(28, "No space")):
        async with running(lambda: draft_screen(file)) as user:
            await user.press("enter")
            assert "NOT SAVED: No space" in user.text
            await user.press("escape")
            assert "Leave all the same?" in user.text


@ui_test
async def test_too_few_own_cards_can_be_topped_up():
    install("lbx", own_copies("lbx", 8))
    players = Player("Van"), Player("Kaz")
    async with running(lambda: new_draft_screen("lbx", players, Options(), None, own_cards=True)) as user:
        assert "8 of the 20" in user.text
        await user.press("enter")
        assert {card_id[:3] for card_id in user.page.draft.cards} == {"OWN", "FAN"}


@ui_test
async def test_a_damaged_draft_says_why_it_cannot_be_opened():
    path = saved().path
    path.write_text('{"format": 2, "kind": "draft"}')
    async with running(lambda: saved_draft_screen(path)) as user:
        assert "This draft can't be opened." in user.text
        assert "newer" in user.text


@ui_test
async def test_continue_lists_a_draft_to_go_on_with_or_to_delete():
    saved(picks=5)
    async with running(lambda: SavedGamesScreen(finished=False)) as user:
        assert ("Draft, 5 of 24 picks" in user.text, "Watch" in user.text) == (True, False)
        await user.press("enter")
        assert "Round 2 of 6" in user.text
        await user.press("enter", "escape")
        assert "Draft, 6 of 24 picks" in user.text
        await user.press("right", "enter", "down", "enter")
        assert find_drafts() == []


@ui_test
async def test_the_finished_games_lead_to_the_score():
    async with running(lambda: SavedGamesScreen(finished=True)) as user:
        with mock.patch.object(type(user.app.router), "open_score") as open_score:
            user.page.update_text()
            await user.press("s", "down", "enter")
        assert open_score.call_count == 2


@ui_test
async def test_taking_back_a_pick_asks_before_it_forgets_an_adjusted_deck():
    file = saved(picks=24)
    file.draft.adjust(0, file.draft.spares)
    async with running(lambda: draft_screen(file)) as user:
        await user.press("u", "enter")
        assert file.draft.deck(0) == file.draft.spares
        await user.press("u", "down", "enter")
    assert len(file.draft.picks) == 23
