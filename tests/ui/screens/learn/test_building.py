"""The lesson on building a deck, in the real editor."""

from functools import partial

import pytest

from danbo_tui.core.words import GAME_NAMES
from danbo_tui.formats.decks.decks import own_decks, starters
from danbo_tui.storage.progress import load_progress
from danbo_tui.teach.lessons.building import deck_tasks, is_sound
from danbo_tui.teach.lessons.wording import spoken
from danbo_tui.ui.screens.learn.contents import LearnScreen
from tests.support.app import running, ui_test


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_starters_are_sound_and_every_deck_to_mend_is_not(game):
    assert all(is_sound(game, deck.cards) for deck in starters(game))
    assert [is_sound(game, task.deck) for task in deck_tasks(game) if task.deck] == [False] * 3


@pytest.mark.parametrize(
    ("game", "language", "keys"),
    [
        ("lbx", "en", ["right right", "left down right", "right down left", "3", "4", "2"]),
        ("musume", "ja", ["right right", "left down right", "left up right", "3", "4", "2"]),
    ],
)
@ui_test
async def test_the_keys_that_each_task_names_finish_it_and_only_a_kept_deck_is_saved(game, language, keys):
    async with running(partial(LearnScreen, game), language=language) as user:
        say = user.app.say
        await user.click(say("lesson.deck.title"))
        for task, presses in zip(deck_tasks(game), keys, strict=True):
            await user.settle()
            assert "".join(spoken(task.say, say).split()) in "".join(user.text.split()), user.text
            await user.press(*presses.split())
            await user.settle()
            if task.then:
                assert say("learn.badge.right") in user.text, user.text
                await user.press("enter")
        assert load_progress().finished["lessons"] == {f"{game}/building-a-deck"}
        assert own_decks() == ([], [])
        await user.click(say("lesson.deck.keep"))
    ((deck,), _) = own_decks()
    assert is_sound(game, deck.cards)
