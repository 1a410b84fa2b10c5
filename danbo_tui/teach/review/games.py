"""What a review needs to know of each game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from danbo_tui.core.events import Event, GameOver
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.words import GameName
from danbo_tui.lbx.events import ActionTaken, BattleDecided, DeckDamaged
from danbo_tui.musume.events import JudgementRound, Struck, Wrecked

LuckSource = Literal["draws", "actions", "judgements"]
MeasureName = Literal[
    "wins", "loses", "battle", "next_battle", "deals", "takes", "deals_soon", "takes_soon", "wrecks", "wrecks_soon",
    "wrecked_soon",
]  # fmt: skip


class Measure(NamedTuple):
    """Something that can be counted in a playout, and that a player would care about."""

    name: MeasureName
    amount: Callable[[Event, Seat], int]
    """How much of it an event holds for the deciding seat."""
    turns: slice = slice(None)
    """The turns that are counted, where the decision's own is 0."""
    is_chance: bool = False
    """What matters is whether it happens, not how much."""
    is_good: bool = True


class GameReview(NamedTuple):
    turns: int
    """How far a move is played out. Any further adds more noise than knowledge."""
    swing: float
    """What a world not yet dealt might put between two moves. In LBX one action can turn a battle."""
    overtime: int
    """How many times the usual number of worlds a loss may get, if it lies right at the limit of a mistake."""
    gamble: type[Event]
    """The event in which a player stakes something on the top cards of a deck."""
    gambles: LuckSource
    rules: Mapping[str, str]
    """The rule for making each kind of move. Passing has none."""
    rules_within: Mapping[str, str]
    """Where it is another, the rule that tells two moves of one kind apart."""
    measures: Sequence[Measure]
    """The most telling first."""


def _own(kind: type[Event]) -> Callable[[Event, Seat], int]:
    return lambda event, seat: isinstance(event, kind) and event.seat == seat


def _opposing(kind: type[Event]) -> Callable[[Event, Seat], int]:
    return lambda event, seat: isinstance(event, kind) and event.seat == other(seat)


def _taken(event: Event, seat: Seat) -> int:
    return event.damage.total if isinstance(event, DeckDamaged | Struck) and event.seat == seat else 0


def _dealt(event: Event, seat: Seat) -> int:
    return _taken(event, other(seat))


_NOW, _NEXT = slice(0, 1), slice(1, 2)
_WINS = Measure("wins", _own(GameOver), is_chance=True)
_LOSES = Measure("loses", _opposing(GameOver), is_chance=True, is_good=False)
_DEALS = Measure("deals", _dealt, _NOW)
_DEALS_SOON = Measure("deals_soon", _dealt)
_TAKES_SOON = Measure("takes_soon", _taken, is_good=False)

REVIEWS: dict[GameName, GameReview] = {
    "lbx": GameReview(
        turns=2,
        swing=0.25,
        overtime=3,
        gamble=ActionTaken,
        gambles="actions",
        rules={"play": "L5", "function": "L7", "action": "L9", "support": "L10", "ability": "L10", "assist": "L10"},
        rules_within={"play": "L6", "function": "L8"},
        measures=(
            _WINS,
            _LOSES,
            Measure("battle", _own(BattleDecided), _NOW, is_chance=True),
            _DEALS,
            Measure("takes", _taken, _NOW, is_good=False),
            Measure("next_battle", _own(BattleDecided), _NEXT, is_chance=True),
            _DEALS_SOON,
            _TAKES_SOON,
        ),
    ),
    "musume": GameReview(
        turns=3,
        swing=0.1,
        overtime=3,
        gamble=JudgementRound,
        gambles="judgements",
        rules={
            "deploy": "M5",
            "charge": "M6",
            "use": "M7",
            "equip": "M8",
            "retreat": "M9",
            "skill": "M10",
            "activate": "M4",
            "accept": "M4",
        },
        rules_within={"skill": "M11"},
        measures=(
            _WINS,
            _LOSES,
            Measure("wrecks", _opposing(Wrecked), _NOW, is_chance=True),
            _DEALS,
            Measure("wrecked_soon", _own(Wrecked), is_chance=True, is_good=False),
            Measure("wrecks_soon", _opposing(Wrecked), is_chance=True),
            _DEALS_SOON,
            _TAKES_SOON,
        ),
    ),
}
