"""Recognises a game that other moves, or the same moves in another order, have already led to."""

from collections.abc import Hashable
from dataclasses import fields, is_dataclass
from functools import cache

from danbo_tui.core.game import Game

_KNOWLEDGE = frozenset(("bottom", "shown", "glimpsed"))
"""No rule asks what a player knows."""
_UNORDERED = frozenset(("hand", "level", "chance", "trash", "discard"))


def fingerprint(game: Game) -> Hashable:
    """Equal for two games of one matchup only if they play out alike."""
    steps = (game.question, *game.agenda) if game.question else ()
    to_do = tuple(step if step.effect is None else (step._replace(effect=None), id(step.effect)) for step in steps)
    return game.turn, game.first, game.extra_turn, game.winner, game.rng.state, to_do, *map(_frozen, game.sides)


@cache
def _names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind) if field.name not in _KNOWLEDGE)


def _frozen(state: object) -> Hashable:
    """A side, or a unit. A card stands for itself by its id, since hashing its rules is slow."""
    kind: type = type(state)
    parts = []
    for name in _names(kind):
        value = getattr(state, name)
        if name in _UNORDERED:
            value = tuple(sorted(value))
        elif type(value) in (list, tuple):
            value = tuple(map(_part, value)) if value and type(value[0]) is not str else tuple(value)
        parts.append(getattr(value, "id", value))
    return tuple(parts)


def _part(value: object) -> Hashable:
    return _frozen(value) if is_dataclass(value) else getattr(value, "id", value)
