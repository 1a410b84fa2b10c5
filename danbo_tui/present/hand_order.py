"""The order in which a hand is laid out. The game's own order, and so the record, never changes."""

from dataclasses import replace

from danbo_tui.core.seats import P1, P2, Seat
from danbo_tui.core.words import fold
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.table_model import TableModel
from danbo_tui.storage.settings import HandOrder


def with_hands_sorted(model: TableModel, order: HandOrder) -> TableModel:
    if order == "drawn":
        return model
    return replace(model, hands=(_sorted_hand(model, P1, order), _sorted_hand(model, P2, order)))


def _sorted_hand(model: TableModel, seat: Seat, order: HandOrder) -> tuple[str, ...] | None:
    game, hand = PRESENTERS[model.view.game], model.hands[seat]

    def place(card_id: str) -> tuple[int, int, str, str]:
        kind = game.card_kinds.index(model.card(card_id).kind) if order != "name" else 0
        strength = game.strength(model, seat, card_id) if order == "strength" else 0
        return -strength, kind, fold(model.narrator.card(card_id)), card_id

    return None if hand is None else tuple(sorted(hand, key=place))
