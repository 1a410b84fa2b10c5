"""What the inspector lists: each place on the table, with its cards and its numbers worked out."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from danbo_tui.core.seats import Seat
from danbo_tui.core.sums import Sum, Term
from danbo_tui.ui.table.scene import Scene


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


class Spot(NamedTuple):
    name: str
    title: str
    rule: str
    items: Sequence[Item]


def cards(scene: Scene[Any], numbers: Iterable[str], tag: str = "") -> list[Item]:
    """`tag` is a key among the `inspect` messages that says what these cards are."""
    names = ((scene.narrator.card(number), number) for number in numbers)
    return [Item(scene.say(f"inspect.{tag}", name=name) if tag else name, number) for name, number in names]


def working(scene: Scene[Any], label: str, total: Sum) -> Item:
    rows = [
        Row(scene.narrator.term(term), _amount(term, is_first=index == 0), term.rule)
        for index, term in enumerate(total.terms)
    ]
    return Item(f"{label} {total.total}", rows=rows, total=total.total)


def _amount(term: Term, is_first: bool) -> str:
    if term.times:
        return f"x{term.amount}"
    return str(term.amount) if is_first else f"{term.amount:+}"


def pile(scene: Scene[Any], zone: str, rule: str, numbers: Sequence[str]) -> Spot:
    return Spot(zone, f"{scene.say(f'table.zone.{zone}')} {len(numbers)}", rule, cards(scene, reversed(numbers)))


def hand(scene: Scene[Any], seat: Seat, rule: str) -> Spot:
    side, held = scene.view.sides[seat], scene.hands[seat]
    items = cards(scene, side.shown, "shown") if held is None else cards(scene, held)
    return Spot("hand", f"{scene.say('table.zone.hand')} {side.hand_size}", rule, items)


def deck(scene: Scene[Any], seat: Seat, rule: str, elsewhere: Mapping[str, int], own_list: Sequence[str]) -> Spot:
    """How the deck came to its size, the cards that both know to be at its bottom, and for its owner the rest."""
    say, side = scene.say, scene.view.sides[seat]
    rows = [Row(say("inspect.all_cards"), str(side.deck_size + sum(elsewhere.values())), rule)]
    rows += [Row(say(f"table.zone.{zone}"), f"-{count}", rule) for zone, count in elsewhere.items() if count]
    title = f"{say('table.zone.deck')} {side.deck_size}"
    left = sorted(side.unseen(own_list)) if seat == scene.view.viewer else []
    counted = [Item(f"{left.count(number)}x {scene.narrator.card(number)}", number) for number in dict.fromkeys(left)]
    size = Item(title, rows=rows, total=side.deck_size)
    return Spot("deck", title, rule, [size, *cards(scene, side.bottom, "bottom"), *counted])
