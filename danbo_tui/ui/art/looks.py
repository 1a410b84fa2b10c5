"""Which picture a card gets, in which colours and before which backdrop. The choices are in `data/looks.toml`."""

from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from typing import NamedTuple, TypedDict, TypeVar
from zlib import crc32

from danbo_tui.core.cards import Card
from danbo_tui.core.names import Name
from danbo_tui.core.words import fold
from danbo_tui.ui.art.gallery import grids_in, read_toml, subjects
from danbo_tui.ui.art.pilots import Pilot, choices_for

T = TypeVar("T")


class ColorScheme(NamedTuple):
    armor: str
    trim: str
    cloth: str
    glow: str


class Look(NamedTuple):
    subject: str
    colors: ColorScheme
    backdrop: str
    variant: int
    """Picks the time of day and the stretch of scenery, so that namesakes differ."""
    pilot: Pilot | None = None
    """Who wears the subject, if that is a helmet."""


class Tone(TypedDict):
    """What suits the cards of one attribute or colour."""

    backdrop: str
    paints: list[str]


def look_of(card: Card) -> Look:
    """What the card's `art` names, or else what its names are known for, or else something that suits it."""
    looks, part = read_toml("looks"), _part(card)
    tone: Tone = looks["tones"][getattr(card, "attribute", None) or getattr(card, "color", "")]
    asked = fold(card.art or "")
    subject = asked if asked in subjects() else part.get(card.kind) or _pick(_suitable(card), card, "subject")
    paint = part.get("paint") or _pick(tone["paints"], card, "paint")
    colors = ColorScheme(*looks["paints"][paint].split())
    pilot = _pilot(card, part.get("name", "")) if subject in grids_in("helmets") else None
    return Look(subject, colors, tone["backdrop"], crc32(card.id.encode()), pilot)


def _pilot(card: Card, known_as: str) -> Pilot:
    """One of the cast, or else a pilot made up from the card's name."""
    if features := read_toml("pilots")["cast"].get(known_as):
        return Pilot(*features.split())
    # Checksums of like texts are alike, which would tie one feature to another.
    dice = sha256(fold(card.name.en).encode()).digest()
    features = choices_for(getattr(card, "weapon", "melee"))
    return Pilot(*(choices[roll % len(choices)] for choices, roll in zip(features, dice, strict=False)))


@cache
def _parts() -> dict[str, dict[str, str]]:
    """For each known name, its first spelling, its paint and its picture on each kind of card."""
    return {
        fold(name): {key: value for key, value in part.items() if key != "names"} | {"name": part["names"][0]}
        for part in read_toml("looks")["parts"]
        for name in part["names"]
    }


def _part(card: Card) -> dict[str, str]:
    """The entry for the card's own name, or else for its type, a teammate, or the machine that it is meant for."""
    names: list[Name | None] = [card.name, getattr(card, "type", None)]
    names += (name for key in ("team", "only", "fits") for name in getattr(card, key, ()))
    spellings = [fold(spelling) for name in names if name for spelling in (name.en, name.ja)]
    return next((_parts()[spelling] for spelling in spellings if spelling in _parts()), {})


def _suitable(card: Card) -> list[str]:
    """The pictures for the most telling thing about the card: what it does first, its weapon or its attribute."""
    defaults = read_toml("looks")["defaults"]
    choices: dict[str, list[str]] = defaults.get(card.kind, defaults["command"])
    verbs = [effect.do for effect in getattr(card, "effects", ())]
    clues = [*verbs, getattr(card, "weapon", ""), getattr(card, "attribute", ""), "other"]
    return next(choices[clue] for clue in clues if clue in choices)


def _pick(choices: Sequence[T], card: Card, purpose: str) -> T:
    # Not `hash`, which changes from run to run.
    return choices[crc32(f"{fold(card.name.en)} {purpose}".encode()) // 7 % len(choices)]
