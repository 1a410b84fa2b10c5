from dataclasses import replace

import pytest

from danbo_tui.core.words import GAME_NAMES
from danbo_tui.formats.decks.decks import list_decks
from danbo_tui.hotseat.next_game import NextGame, random_decks
from danbo_tui.text.translator import Translator
from tests.support.saves import kept

SAY = Translator("en")


def cards_dealt(record, seat):
    cards = (record.matchup.cards[number] for number in record.matchup.decks[seat])
    return sorted(repr(card.model_copy(update={"id": ""})) for card in cards)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_swapped_decks_keep_the_cards_of_their_day(game):
    last = kept(f"{game}-finished")
    following = NextGame(last)
    swapped = following.record(None, SAY, following.decks[::-1])
    assert swapped.matchup.decks == last.matchup.decks[::-1]
    assert cards_dealt(swapped, 0) == cards_dealt(last, 1)
    assert [player.deck for player in swapped.players] == [player.deck for player in last.players[::-1]]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_deck_that_is_not_installed_can_be_kept_while_the_other_changes(game):
    last = kept(f"{game}-finished")
    decks, (one, _) = NextGame(last).decks_to_choose_from()
    assert decks[: len(list_decks(game))] == list_decks(game) and one in decks
    assert cards_dealt(NextGame(last).record(None, SAY, (one, decks[0])), 0) == cards_dealt(last, 0)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_random_decks_are_new_legal_and_of_like_strength(game, monkeypatch):
    decks = list_decks(game)
    decks.append(replace(decks[0], tier=None, problems=["unfinished"]))
    seen = set()
    for seed in range(60):
        monkeypatch.setattr("secrets.randbits", lambda _, seed=seed: seed)
        one, two = random_decks(decks, decks[:2])
        assert one != two and (one.tier == "tournament") == (two.tier == "tournament")
        seen |= {decks.index(one), decks.index(two)}
    assert seen == set(range(2, len(decks) - 1))
