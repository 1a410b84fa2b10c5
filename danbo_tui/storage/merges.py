"""Which names are one player's, `merges.json`. The saves keep the names that they were played under."""

from collections.abc import Mapping
from functools import lru_cache

from danbo_tui.core.seats import SEATS, Seat
from danbo_tui.core.words import LANGUAGES, control_character, fold
from danbo_tui.storage.json_store import JsonStore, Trouble
from danbo_tui.text.players import default_name
from danbo_tui.text.translator import Translator

FORMAT = 1
STORE = JsonStore("merges.json", "score.file", largest=1_000_000)


@lru_cache(maxsize=4096)
def default_seat(name: str) -> Seat | None:
    """The seat that is called this, in either language, until it is given a name."""
    seats = {fold(default_name(seat, Translator(language))): seat for seat in SEATS for language in LANGUAGES}
    return seats.get(fold(name))


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """A name's identity before any merge. Case and width don't count, nor the language of "Player 1"."""
    seat = default_seat(name)
    return fold(name if seat is None else default_name(seat, Translator("en")))


class Merges:
    def __init__(self, pairs: Mapping[str, str], trouble: Trouble | None = None) -> None:
        self.pairs = dict(pairs)
        """Each wrong name, with the one that it was merged into."""
        self.trouble = trouble
        self._right_names = {name_key(wrong): right for wrong, right in pairs.items()}

    def right_name(self, name: str) -> str:
        """The name that this one has been merged into, by however many steps, or else itself."""
        passed: list[str] = []
        while name_key(name) in self._right_names:
            if name in passed:  # Only a file that was edited by hand goes in a circle. Any one name of it will do.
                return min(passed[passed.index(name) :])
            passed.append(name)
            name = self._right_names[name_key(name)]
        return name

    def key(self, name: str) -> str:
        """The identity of a name: equal for any two that are one player's."""
        return name_key(self.right_name(name))

    def are_one(self, name: str, other: str) -> bool:
        return self.key(name) == self.key(other)

    def corrected(self, names: tuple[str, str]) -> tuple[str, str]:
        """The remembered names, with the right ones for the wrong. Where both seats would be one player's, the seat
        that was wrong is left without a name.
        """
        shown = [name or default_name(seat, Translator("en")) for seat, name in enumerate(names)]
        right = [self.right_name(name) for name in shown]
        if name_key(right[0]) == name_key(right[1]):
            right[0 if right[0] != shown[0] else 1] = ""
        one, two = (names[seat] if right[seat] == shown[seat] else right[seat] for seat in SEATS)
        return one, two


def load_merges() -> Merges:
    """Never fails: with a file that can't be used, no name is merged, and `trouble` says why."""
    return _read()[1]


def merge_names(wrong: str, right: str) -> Trouble | None:
    """Counts `wrong` as `right` from now on. This replaces a merge of `wrong`, and one that went the other way."""
    stored, merges = _read()
    pairs = _without(merges.pairs, wrong)
    if Merges(pairs).key(right) == name_key(wrong):
        pairs = _without(pairs, right)
    return STORE.write({**stored, "format": FORMAT, "merges": {**pairs, wrong: right}}, merges.trouble)


def undo_merge(wrong: str) -> Trouble | None:
    stored, merges = _read()
    return STORE.write({**stored, "format": FORMAT, "merges": _without(merges.pairs, wrong)}, merges.trouble)


def _without(pairs: Mapping[str, str], name: str) -> dict[str, str]:
    return {wrong: right for wrong, right in pairs.items() if name_key(wrong) != name_key(name)}


def _read() -> tuple[dict[str, object], Merges]:
    stored, trouble = STORE.read()
    match stored:
        case None:
            return {}, Merges({}, trouble)
        case {"format": int(version)} if version > FORMAT:
            return {}, Merges({}, Trouble(STORE, "newer", version))
        case {"format": int(), "merges": dict(pairs)} if all(map(_is_name, (*pairs, *pairs.values()))):
            return stored, Merges(pairs)
    return {}, Merges({}, Trouble(STORE, "damaged", 1))


def _is_name(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip()) and not control_character(value)
