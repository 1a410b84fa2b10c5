"""What a list says of each card, its orders, and the warning about turn 1."""

import pytest

from danbo_tui.core.words import GAME_NAMES, LANGUAGES
from danbo_tui.formats.decks.decks import shipped_decks
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.builder.columns import column_widths, fit_cell
from danbo_tui.ui.screens.builder.describers import DESCRIBERS
from danbo_tui.ui.screens.builder.draft import Draft
from tests.support.games import engine_cards
from tests.support.tin import TIN

SAY = Translator("en")


@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize("say", list(map(Translator, LANGUAGES)))
def test_every_card_has_a_row_that_fits_and_a_place_in_every_order(game, say):
    describer, cards = DESCRIBERS[game], list(engine_cards(game).values())
    assert all("\n" not in str(column.cell(card, say)) for card in cards for column in describer.columns)
    for room in range(31, 90):
        widths = column_widths(describer.columns, room, 20, say)
        assert sum(widths) + len(widths) - 1 == room and widths[0] >= 14
    for order in ("name", *describer.orders):
        assert say.knows(f"builder.order.{order}")
        assert set(describer.in_order(cards, order, say)) == set(cards)


def test_a_number_that_just_fits_keeps_its_last_digit():
    assert fit_cell("3000-4000 draw 1", 9).plain == "3000-4000"
    assert fit_cell("3000 draw 1 card", 9).plain == "3000 dra…"


@pytest.mark.parametrize(("ready", "warning"), [(9, ""), (8, "! 13% of games")])
def test_an_lbx_deck_is_warned_when_over_a_tenth_of_its_games_start_idle(ready, warning):
    support = next(card for card in TIN.values() if card.kind == "support")
    deck = [TIN["TIN-001"]] * ready + [support] * (30 - ready)
    assert DESCRIBERS["lbx"].start_warning(deck, SAY)[:14] == warning


def test_a_musume_deck_is_warned_of_redraws_and_then_of_slow_units():
    cards, warn = engine_cards("musume").values(), DESCRIBERS["musume"].start_warning
    tactic = next(card for card in cards if card.kind == "tactic")
    quick = next(card for card in cards if card.kind == "unit" and any(skill.cost == 1 for skill in card.skills))
    assert warn([quick] * 10 + [tactic] * 40, SAY) == ""
    assert "35% of first hands" in warn([quick] * 9 + [tactic] * 41, SAY)
    assert "100% of games" in warn([quick.model_copy(update={"skills": ()})] * 20 + [tactic] * 30, SAY)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_no_shipped_deck_is_warned_of(game):
    assert not any(Draft(deck).start_warning(SAY) for deck in shipped_decks(game))
