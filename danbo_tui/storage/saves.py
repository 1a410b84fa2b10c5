"""A record as a file: JSON, with a line for each move, opening and card.

`json` encodes every value, and the lines are joined here: `json.dumps` can't give that layout or the first line that
`find_saves` reads, nor reuse the text of cards and openings. Without that reuse, a save takes seven times as long.
"""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict
from functools import lru_cache

from danbo_tui.core.fields import Model
from danbo_tui.core.moves import notate
from danbo_tui.core.seats import SEAT_NAMES
from danbo_tui.core.words import printable
from danbo_tui.formats.kinds import is_save
from danbo_tui.formats.validation import FORMAT
from danbo_tui.hotseat.record import Opening, Player, Record
from danbo_tui.storage.save_reading import SaveSummary, parse_save, read_save, read_summary

__all__ = ["SaveSummary", "is_save", "parse_save", "read_save", "read_summary", "save_text"]

_json = json.JSONEncoder(ensure_ascii=False).encode


class _ByIdentity:
    """A cache key that is a model's identity. Hashing its fields would cost as much as serialising them."""

    def __init__(self, model: Model) -> None:
        self.model = model

    def __hash__(self) -> int:
        return id(self.model)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.model is self.model


@lru_cache(maxsize=1024)
def _serialised(key: _ByIdentity) -> str:
    """A game is written after every move, and its cards and past openings never change."""
    return _json(key.model.as_data())


def _lines(items: Iterable[str]) -> str:
    return "[\n  " + listed + "\n ]" if (listed := ",\n  ".join(items)) else "[]"


def _by_seat(values: Iterable[object]) -> dict[str, object]:
    return dict(zip(SEAT_NAMES, values, strict=True))


def _player_data(player: Player) -> dict[str, object]:
    """A deck's title can be its file's name, which may hold anything."""
    return asdict(player) | {"deck": printable(player.deck)}


def _opening_text(opening: Opening) -> str:
    position = _serialised(_ByIdentity(opening.position))
    return f'{{"after": {opening.moves_made}, "seed": "{opening.seed}", "position": {position}}}'


def save_text(record: Record) -> str:
    # Seeds are text, because many JSON tools round a number above 2**53.
    settled = {
        "players": _by_seat(map(_player_data, record.players)),
        "options": asdict(record.options),
        "score": _by_seat(record.score),
        "seed": str(record.seed),
        "first": None if record.first is None else SEAT_NAMES[record.first],
    }
    decks = ([f"{count} {card}" for card, count in Counter(deck).items()] for deck in record.matchup.decks)
    undos = ({"after": after, "seat": SEAT_NAMES[seat], "seen": _by_seat(seen)} for after, seat, seen in record.undos)
    start = record.position
    entries = {
        **{key: _json(value) for key, value in settled.items()},
        "position" if start else "decks": _serialised(_ByIdentity(start)) if start else _json(_by_seat(decks)),
        "moves": _lines(_json(notate(seat, move)) for seat, move in record.moves),
        "undos": _lines(map(_json, undos)),
        "openings": _lines(map(_opening_text, record.openings)),
        "outcome": _json(record.outcome),
        "cards": _lines(_serialised(_ByIdentity(card)) for card in record.matchup.cards.values()),
    }
    head = _json({"format": FORMAT, "kind": "save", "game": record.game, "winner": record.winner})[:-1]
    text = ",\n ".join((head, *(f'"{key}": {value}' for key, value in entries.items()))) + "\n}\n"
    # Reading a file drops byte-order marks, even one in a card's id.
    return text.replace("\ufeff", "\\ufeff")
