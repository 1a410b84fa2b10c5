"""What the inspector lists: each place on the table, with its cards and its numbers worked out."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from danbo_tui.core.seats import Seat
from danbo_tui.core.sums import Sum
from danbo_tui.present.table_model import TableModel


class Row(NamedTuple):
    """One term of a sum."""

    label: str
    amount: str
    rule: str


class Item(NamedTuple):
    """A card, or else a number and its working."""

    label: str
    card: str | None = None
    state: str = "normal"
    rows: Sequence[Row] = ()
    total: int = 0


class InspectorSection(NamedTuple):
    name: str
    title: str
    rule: str
    items: Sequence[Item]


def cards(model: TableModel, card_ids: Iterable[str], tag: str = "") -> list[Item]:
    """`tag` is a key among the `inspect` messages that says what these cards are."""
    names = ((model.narrator.card(card_id), card_id) for card_id in card_ids)
    return [Item(model.say(f"inspect.{tag}", name=name) if tag else name, card_id) for name, card_id in names]


def working(model: TableModel, label: str, total: Sum) -> Item:
    rows: list[Row] = []
    for term in total.terms:
        amount = f"{term.amount:+}" if rows else str(term.amount)
        rows.append(Row(model.narrator.term(term), f"x{term.amount}" if term.times else amount, term.rule))
    return Item(f"{label} {total.total}", rows=rows, total=total.total)


def pile(model: TableModel, zone: str, rule: str, card_ids: Sequence[str]) -> InspectorSection:
    return InspectorSection(
        zone, f"{model.say(f'table.zone.{zone}')} {len(card_ids)}", rule, cards(model, reversed(card_ids))
    )


def hand(model: TableModel, seat: Seat, rule: str) -> InspectorSection:
    side, held = model.view.sides[seat], model.hands[seat]
    items = cards(model, side.shown, "shown") if held is None else cards(model, held)
    return InspectorSection("hand", f"{model.say('table.zone.hand')} {side.hand_size}", rule, items)


def deck(
    model: TableModel, seat: Seat, rule: str, elsewhere: Mapping[str, int], own_list: Sequence[str]
) -> InspectorSection:
    """How the deck came to its size, the cards whose places the viewer knows, and for its owner the rest."""
    say, side = model.say, model.view.sides[seat]
    rows = [Row(say("inspect.all_cards"), str(side.deck_size + sum(elsewhere.values())), rule)]
    rows += [Row(say(f"table.zone.{zone}"), f"-{count}", rule) for zone, count in elsewhere.items() if count]
    title = f"{say('table.zone.deck')} {side.deck_size}"
    left = sorted(side.unseen(own_list)) if seat == model.view.viewer else []
    counted = [
        Item(f"{left.count(card_id)}x {model.narrator.card(card_id)}", card_id) for card_id in dict.fromkeys(left)
    ]
    size = Item(title, rows=rows, total=side.deck_size)
    known = [
        Item(say("inspect.top", place=place, name=model.narrator.card(card_id)), card_id)
        for place, card_id in enumerate(side.top, 1)
        if card_id
    ]
    return InspectorSection("deck", title, rule, [size, *known, *cards(model, side.bottom, "bottom"), *counted])
