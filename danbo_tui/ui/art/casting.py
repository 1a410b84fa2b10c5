"""Which picture a card gets, in which colours and before which backdrop. The choices are in `data/casting.toml`."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

from danbo_tui.core.cards import Card
from danbo_tui.core.names import Name
from danbo_tui.core.words import fold
from danbo_tui.ui.art.gallery import data, subjects
from danbo_tui.ui.art.palette import Paintwork

T = TypeVar("T")


class Look(NamedTuple):
    subject: str
    paintwork: Paintwork
    model: str
    view: int
    """Picks the time of day and the stretch of scenery, so that namesakes differ."""


def look_of(card: Card) -> Look:
    """What the card's `art` names, or else what its names are known for, or else something that suits it."""
    casting, part = data("casting"), _part(card)
    tone = getattr(card, "attribute", None) or getattr(card, "color", "")
    asked = fold(card.art or "")
    subject = asked if asked in subjects() else part.get(card.kind) or _pick(_suitable(card), card, "subject")
    paint = part.get("paint") or _pick(casting["tones"][tone]["paints"], card, "paint")
    return Look(
        subject, Paintwork(*casting["paints"][paint].split()), casting["tones"][tone]["scene"], crc32(card.id.encode())
    )


@cache
def _parts() -> dict[str, dict[str, Any]]:
    return {fold(name): part for part in data("casting")["parts"] for name in part["names"]}


def _part(card: Card) -> dict[str, Any]:
    """The entry for the card's own name, or else for its type, a teammate, or the machine that it is meant for."""
    names: list[Name | None] = [card.name, getattr(card, "type", None)]
    names += (name for key in ("team", "only", "fits") for name in getattr(card, key, ()))
    spellings = [fold(spelling) for name in names if name for spelling in (name.en, name.ja)]
    return next((_parts()[spelling] for spelling in spellings if spelling in _parts()), {})


def _suitable(card: Card) -> list[str]:
    """The pictures for the most telling thing about the card: what it does first, its weapon or its attribute."""
    defaults = data("casting")["defaults"]
    choices: dict[str, list[str]] = defaults.get(card.kind, defaults["command"])
    verbs = [effect.do for effect in getattr(card, "effects", ())]
    clues = [*verbs, getattr(card, "weapon", ""), getattr(card, "attribute", ""), "other"]
    return next(choices[clue] for clue in clues if clue in choices)


def _pick(choices: Sequence[T], card: Card, purpose: str) -> T:
    # Not `hash`, which changes from run to run.
    return choices[crc32(f"{fold(card.name.en)} {purpose}".encode()) // 7 % len(choices)]
