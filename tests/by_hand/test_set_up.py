"""Whoever is about to meet a bot is told that it won't carry out a card's text."""

from functools import partial

import pytest

from danbo_tui.formats.decks.decks import playable_decks, shipped_decks
from danbo_tui.ui.screens.setup import SetupScreen
from tests.support.app import running, ui_test
from tests.support.tin import run, write

SET = """format: 1
game: lbx
set: {id: HAND, name: Hand}
cards:
  - {id: HAND-1, kind: support, name: Peek, color: red, action: {attributes: slash, ap: 1000}, text: Look around.}
"""
NOTICE = "for their numbers only"


@pytest.fixture
def deck(danbo_home):
    write(danbo_home / "cards" / "hand.yaml", SET)
    cards = [*shipped_decks("lbx")[0].card_list()[1:], "HAND-1"]
    return str(write(danbo_home / "peek.txt", "".join(f"1 {card}\n" for card in cards)))


def test_simulate_and_play_say_so(capsys, deck, monkeypatch):
    monkeypatch.setattr("danbo_tui.plain.play_plain", lambda *arguments: 0)
    for command in (("simulate", "lbx", "--games", "2", "--jobs", "1"), ("play", "lbx", "--bot", "easy", "--plain")):
        assert NOTICE in run(capsys, *command, "--deck2", deck).err
        assert NOTICE not in run(capsys, *command).err


@ui_test
async def test_the_screen_says_so(deck):
    async with running(partial(SetupScreen, "lbx", playable_decks("lbx", deck, None)[0], "easy")) as user:
        assert NOTICE in user.text
