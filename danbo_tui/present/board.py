"""The models of the board's widgets that both games have. A widget is repainted only when its model changes."""

from dataclasses import dataclass
from typing import NamedTuple

from danbo_tui.core.cards import Card
from danbo_tui.core.seats import Seat
from danbo_tui.present.styled import Styled
from danbo_tui.present.table_model import TableModel
from danbo_tui.text.translator import Translator


class Pile(NamedTuple):
    zone: str
    label: str


@dataclass(frozen=True)
class SeatModel:
    player: str
    first: tuple[str, str]
    """A note for after the name of the player who goes first, and a shorter one."""
    deciding: bool
    piles: tuple[Pile, ...]


@dataclass(frozen=True)
class PortraitModel:
    card: Card | None = None
    state: str = "normal"


class Rule(NamedTuple):
    """One of a card's rules, for a card with little room and for one with plenty."""

    heading: Styled
    brief: str
    full: str


def flavor(card: Card, say: Translator) -> str:
    return card.flavor.in_language(say.language) if card.flavor else ""


def seat_model(model: TableModel, seat: Seat, counts: dict[str, int], first_changes: bool = False) -> SeatModel:
    """Where who is first changes from turn to turn, it is shown however little room there is."""
    say = model.say
    is_first = model.view.turn and model.view.first == seat
    first = (say("table.first"), say("table.first_briefly") if first_changes else "") if is_first else ("", "")
    piles = tuple(
        Pile(zone, say("table.pile_size", pile=say(f"table.zone.{zone}"), count=count))
        for zone, count in counts.items()
    )
    return SeatModel(model.narrator.players[seat], first, model.decider == seat, piles)
