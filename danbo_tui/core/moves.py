"""Moves, their notation, and why one is refused."""

from functools import lru_cache
from typing import NamedTuple

from danbo_tui.core.adjust_notation import ADJUST, adjustment_usage, read_adjustment
from danbo_tui.core.adjust_notation import PLACES as PLACES
from danbo_tui.core.seats import SEAT_NAMES, Seat
from danbo_tui.core.words import control_character, fold


class Move(NamedTuple):
    """A move without its seat. `str(move)` is its notation, such as `charge FAN2-001 r1`."""

    kind: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.kind, *self.args))


PASS = Move("pass")
DONE = Move("done")
CONCEDE = Move("concede")

# What follows each kind of move. `function` takes any number of cards.
NOTATION = {
    "play": ("ID",), "pass": (), "function": ("ID...",), "action": (), "support": ("ID",), "ability": (),
    "assist": ("ID",),
    "lead": ("ID",), "extra": ("N",), "deploy": ("ID",), "charge": ("ID", "PLACE"), "use": ("ID",),
    "equip": ("ID", "PLACE"), "retreat": ("PLACE",), "skill": ("N",), "end": (), "promote": ("PLACE",),
    "activate": ("PLACE", "N"), "accept": (), "decline": (),
    "choose": ("ID",), "done": (), "option": ("N",), "concede": (), "adjust": ("SEAT", "VERB..."),
}  # fmt: skip


class Refusal(NamedTuple):
    """Why a move can't be made: its rule, a key among the `refusal` messages, and the facts that fill it in."""

    rule: str
    reason: str
    card: str | None = None
    need: int = 0
    have: int = 0
    zone: str = ""


class UnreadableMove(ValueError):
    """Text that is not a move in any position. `usage` is the right form, if the kind of move is known."""

    def __init__(self, text: str, usage: str | None = None) -> None:
        super().__init__(f"{text!r} is not a move" + (f": write `{usage}`" if usage else ""))
        self.text = text
        self.usage = usage


class IllegalMove(ValueError):
    """A move that the rules don't allow now. The game is unchanged."""

    def __init__(self, seat: Seat, move: Move, refusal: Refusal) -> None:
        super().__init__(f"{notate(seat, move)}: {refusal.reason} ({refusal.rule})")
        self.seat = seat
        self.move = move
        self.refusal = refusal


@lru_cache(maxsize=8192)
def move_of(kind: str, *args: str) -> Move:
    """`Move(kind, args)`, shared: listing moves is the engine's hottest loop."""
    return Move(kind, args)


refusal_of = lru_cache(maxsize=8192)(Refusal)
"""`Refusal(...)`, shared, for the checks that listing moves makes and then drops."""


def notate(seat: Seat, move: Move) -> str:
    return f"{SEAT_NAMES[seat]} {move}"


def read_move(text: str) -> Move:
    """Reads `play FAN1-001`. Raises UnreadableMove."""
    written, *args = text.split() or [""]
    kind = fold(written)
    if kind not in NOTATION or control_character("".join(args)):
        raise UnreadableMove(text)
    if kind == "function":
        return Move(kind, tuple(sorted(args)))
    if kind == ADJUST:
        if adjustment := read_adjustment(args):
            return Move(kind, adjustment)
        raise UnreadableMove(text, adjustment_usage(args))
    slots = NOTATION[kind]
    read = [_read_argument(slot, arg) for slot, arg in zip(slots, args, strict=False)]
    if len(args) != len(slots) or not all(read):
        raise UnreadableMove(text, " ".join((kind, *slots)))
    return Move(kind, tuple(read))


def read_seated_move(text: str) -> tuple[Seat, Move]:
    """Reads `p1 play FAN1-001`. Raises UnreadableMove."""
    seat, _, rest = " ".join(text.split()).partition(" ")
    for index, name in enumerate(SEAT_NAMES):
        if fold(seat) == name:
            return index, read_move(rest)
    raise UnreadableMove(text, "p1|p2 MOVE")


def _read_argument(slot: str, written: str) -> str:
    """The argument in its usual spelling, or nothing if it doesn't suit the slot."""
    word = fold(written)
    if slot == "PLACE":
        return word if word in PLACES else ""
    if slot == "N":
        return str(int(word)) if word.isdecimal() and len(word) < 10 else ""
    return written
