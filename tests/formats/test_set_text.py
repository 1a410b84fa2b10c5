"""What danbo writes as a card set reads back the same."""

import pytest

from danbo_tui.core.words import GAME_NAMES
from danbo_tui.formats.cards.card_sets import SetTitle, parse_card_set
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.cards.set_writing import set_text


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_written_set_reads_back(game):
    pool = load_pool(game)
    read = parse_card_set(set_text(game, SetTitle(id="001", name="null"), pool.values()), "set.yaml")
    assert (read.id, read.name.en, read.cards) == ("001", "null", dict(pool))
