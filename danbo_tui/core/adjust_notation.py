"""How an adjustment is written: `adjust`, whose side it changes, a verb, and that verb's own words."""

from collections.abc import Sequence

from danbo_tui.core.seats import SEAT_NAMES
from danbo_tui.core.words import fold

ADJUST = "adjust"

PLACES = ("main", "r1", "r2", "r3", "r4")
ENERGY = tuple(f"{place}.energy" for place in PLACES)
UNIFORMS = tuple(f"{place}.uniforms" for place in PLACES)
_ZONES = ("hand", "deck", "top", "bottom", "level", "chance", "trash", "battle", "discard", *ENERGY, *UNIFORMS)

# What follows each verb, in either game.
ADJUSTMENTS = {
    "draw": ("COUNT",), "move": ("FROM", "TO", "[ID]"), "shuffle": (),
    "look": ("COUNT",), "reveal": ("COUNT",), "show_hand": (),
    "ap": ("CHANGE",), "bonus": ("CHANGE",), "next_ap": ("CHANGE",), "next_bonus": ("CHANGE",),
    "mill": ("COUNT",), "seal": ("STEP",), "sure_action": (),
    "damage": ("PLACE", "POINTS"), "heal": ("PLACE", "POINTS"), "guard": ("PLACE", "POINTS"),
    "state": ("PLACE", "STATE"), "pin": ("PLACE",), "switch": ("PLACE",), "judge": (),
    "afflict": ("AILMENT",), "cure": (),
}  # fmt: skip

_WORDS = {
    "FROM": (*_ZONES, "random", "action", "support", "using", "in_play", *PLACES),
    "TO": (*_ZONES, "reserve"),
    "STEP": ("function", "action", "support"),
    "PLACE": PLACES,
    "AILMENT": ("paralysis", "sleep", "confusion", "poison", "burn", "jam", "snare"),
    "STATE": ("normal", "light", "medium"),
}
_NUMBERS = {"COUNT": range(1, 100), "POINTS": range(1, 100_000), "CHANGE": range(-99_999, 100_000)}


def read_adjustment(words: Sequence[str]) -> tuple[str, ...] | None:
    """The words after `adjust` in their usual spelling, or None if they are no adjustment."""
    seat, verb = _seat_and_verb(words)
    if seat not in SEAT_NAMES or verb not in ADJUSTMENTS:
        return None
    slots, args = ADJUSTMENTS[verb], words[2:]
    read = [_read_word(slot, word) for slot, word in zip(slots, args, strict=False)]
    fewest = len(slots) - ("[ID]" in slots)
    return (seat, verb, *read) if fewest <= len(args) <= len(slots) and all(read) else None


def adjustment_usage(words: Sequence[str]) -> str:
    """The right form for words that are no adjustment, with all that a misspelt word could be."""
    verb = _seat_and_verb(words)[1]
    if verb not in ADJUSTMENTS:
        return f"{ADJUST} p1|p2 {'|'.join(ADJUSTMENTS)} ..."
    wrong = {slot for slot, word in zip(ADJUSTMENTS[verb], words[2:], strict=False) if not _read_word(slot, word)}
    slots = ("|".join(_WORDS[slot]) if slot in wrong and slot in _WORDS else slot for slot in ADJUSTMENTS[verb])
    return " ".join((ADJUST, "p1|p2", verb, *slots))


def words_for(slot: str) -> tuple[str, ...]:
    """What can stand in a slot, unless that is a number or a card."""
    return _WORDS.get(slot, ())


def adjusted_cards(args: Sequence[str]) -> tuple[str, ...]:
    """The card that an adjustment names, if any."""
    return tuple(args[4:]) if args[1] == "move" else ()


def _seat_and_verb(words: Sequence[str]) -> tuple[str, str]:
    seat, verb, *_ = *map(fold, words[:2]), "", ""
    return seat, verb


def _read_word(slot: str, written: str) -> str:
    word = fold(written)
    if slot in _WORDS:
        return word if word in _WORDS[slot] else ""
    if slot in _NUMBERS:
        digits = word[1:] if word.startswith(("+", "-")) else word
        number = int(word) if digits.isdecimal() and len(digits) < 10 else 0
        return str(number) if number and number in _NUMBERS[slot] else ""
    return written
