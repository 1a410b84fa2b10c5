"""Cards that do what printed cards of such games do, under names of ours: `tests/inputs/printed/`."""

import pytest

from danbo_tui.bots.players import BOTS
from danbo_tui.core.game import Matchup
from danbo_tui.core.rng import Rng
from danbo_tui.core.words import GAME_NAMES, LANGUAGES
from danbo_tui.games import GAMES
from danbo_tui.hotseat.log import Log
from danbo_tui.hotseat.record import Player, Record
from danbo_tui.storage.saves import parse_save, save_text
from danbo_tui.text.cards import plain_text
from danbo_tui.text.translator import Translator
from tests.support.games import printed_cards, random_move

GAMES_PLAYED = 30
MOST_MOVES = 2000


def play_out(game, seed, level=None):
    """Decks of random cards, after a few that can fight. p2 is a bot of this level, if one is given."""
    rng, cards = Rng(seed), printed_cards(game)
    fighters = [number for number, card in cards.items() if card.kind in ("lbx", "unit")]
    pools = [fighters] * 4 + [list(cards)] * (GAMES[game].deck_size - 4)
    matchup = Matchup.of(cards, *([rng.choice(pool) for pool in pools] for _ in range(2)))
    record, bot = Record(game, matchup, (Player("One"), Player("Two")), seed), level and BOTS[level](game, matchup)
    history = [record.begin()]
    while (table := history[-1].game).question:
        assert len(history) < MOST_MOVES
        seat = table.question.seat
        move = bot.answer(table.view(seat), rng) if bot and seat else random_move(table, rng)
        history.append(record.play(table, seat, move))
    return record, history


@pytest.mark.parametrize("game", GAME_NAMES)
def test_each_is_worded_in_both_languages_with_nothing_left_to_the_hand(game):
    for card in printed_cards(game).values():
        english, japanese = (plain_text(card, Translator(language)) for language in LANGUAGES)
        assert card.text is None and english != japanese and "{" not in english + japanese


@pytest.mark.parametrize("game", GAME_NAMES)
def test_each_is_played_in_random_games_that_end_and_can_be_told_and_saved(game):
    played = set()
    for seed in range(GAMES_PLAYED):
        record, history = play_out(game, seed, "normal" if seed % 3 == 0 else None)
        played.update(move.args[0] for _, move in record.moves if move.args and move.kind != "charge")
        if seed % 5 == 0:
            assert Log(history, viewer=0).lines(record.narrator(Translator(LANGUAGES[seed % 2])))
            assert not parse_save(save_text(record)).replay().mended
    assert played >= printed_cards(game).keys()
