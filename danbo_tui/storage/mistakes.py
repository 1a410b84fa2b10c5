"""The mistakes that are kept for practice, `mistakes.json`. Each has its game with it, so it outlives the save."""

import hashlib
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from danbo_tui.core.moves import notate
from danbo_tui.core.words import GameName
from danbo_tui.hotseat.record import Record
from danbo_tui.storage.json_store import JsonStore, Trouble
from danbo_tui.storage.saved_parts import Printable
from danbo_tui.storage.saves import parse_save, save_text

FORMAT = 1
STORE = JsonStore("mistakes.json", "practice.file", largest=20_000_000)
MOST_WAITING = 300
"""Past this many, the oldest make way."""


class Mistake(BaseModel):
    model_config = ConfigDict(frozen=True)

    game: GameName
    source: str
    """The key of its game among the file's `games`."""
    after: int = Field(ge=0)
    """How many moves had been made."""
    turn: int = Field(ge=0)
    player: Printable
    good: tuple[str, ...] = Field(min_length=1)
    """The moves that would mend it, the best first."""
    chance: float = Field(ge=0, le=1)
    """The win chance after the best move."""
    loss: float = Field(ge=0, le=1)
    """The win chance that it cost."""
    rule: str = Field(pattern=r"^([LM][0-9]{1,3})?$")
    made: date
    due: date

    @property
    def id(self) -> str:
        return f"{self.source}/{self.after}"


class _File(BaseModel):
    format: Literal[1] = 1
    waiting: list[Mistake] = []
    mended: list[str] = []
    dropped: list[str] = []
    """Like `mended`, ids that another look at the review mustn't bring back."""
    games: dict[str, str] = {}
    """The text of each game's save."""


class Mistakes(NamedTuple):
    waiting: list[Mistake]
    """The soonest due first, and of those the costliest."""
    mended: int
    games: dict[str, str]
    trouble: Trouble | None

    def due(self, today: date) -> list[Mistake]:
        return [mistake for mistake in self.waiting if mistake.due <= today]

    def record(self, mistake: Mistake) -> Record:
        """The whole game that it was made in. Raises BadFile."""
        return parse_save(self.games.get(mistake.source, ""), str(STORE.path))


def source_of(record: Record) -> str:
    """A name for a game that is the same however often it is saved, copied or read."""
    played = (record.game, record.seed, record.matchup.decks, [notate(*move) for move in record.moves])
    return hashlib.sha256(ascii(played).encode("ascii")).hexdigest()[:16]


def load_mistakes() -> Mistakes:
    """Never fails: a damaged entry is left out, and a file that can't be used counts as empty."""
    stored, trouble = _read()
    waiting = sorted(stored.waiting, key=lambda mistake: (mistake.due, -mistake.loss))
    return Mistakes(waiting, len(stored.mended), stored.games, trouble)


def keep_mistakes(record: Record, mistakes: Iterable[Mistake]) -> Trouble | None:
    """Adds those of one game's mistakes that have never been kept, and the game itself if its copy was damaged."""
    stored, trouble = _read()
    known = {*stored.mended, *stored.dropped, *(mistake.id for mistake in stored.waiting)}
    fresh = [mistake for mistake in mistakes if mistake.id not in known]
    stored.waiting = [*stored.waiting, *fresh][-MOST_WAITING:]
    source, text = source_of(record), save_text(record)
    is_needed = any(mistake.source == source for mistake in stored.waiting)
    if not fresh and (not is_needed or stored.games.get(source) == text):
        return trouble
    stored.games[source] = text
    return _write(stored, trouble)


def put_off(mistake: Mistake, today: date) -> Trouble | None:
    """It wasn't got right at the first try, so it is due again tomorrow."""
    stored, trouble = _read()
    later = mistake.model_copy(update={"due": today + timedelta(days=1)})
    stored.waiting = [later if each.id == mistake.id else each for each in stored.waiting]
    return _write(stored, trouble)


def retire(mistake: Mistake, *, mended: bool) -> Trouble | None:
    """It has been got right, or else the player doesn't want it."""
    stored, trouble = _read()
    if any(each.id == mistake.id for each in stored.waiting):
        stored.waiting = [each for each in stored.waiting if each.id != mistake.id]
        (stored.mended if mended else stored.dropped).append(mistake.id)
    return _write(stored, trouble)


def _read() -> tuple[_File, Trouble | None]:
    stored, trouble = STORE.read()
    if stored is None:
        return _File(), trouble
    if type(version := stored.get("format")) is not int:
        return _File(), Trouble(STORE, "damaged", 1)
    if version > FORMAT:
        return _File(), Trouble(STORE, "newer", version)
    try:
        return _File.model_validate(stored), None
    except ValidationError as error:
        places = [each["loc"] for each in error.errors()]
    sound = {key: _without(value, key, places) for key, value in stored.items() if (key,) not in places}
    try:
        return _File.model_validate(sound), Trouble(STORE, "bad_value", ".".join(map(str, places[0])))
    except ValidationError:
        return _File(), Trouble(STORE, "damaged", 1)


def _without(value: object, key: str, places: Sequence[tuple[int | str, ...]]) -> object:
    """What is under one of the file's keys, less the entries that have a fault at one of `places`."""
    bad = {place[1] for place in places if place[0] == key}
    if isinstance(value, dict):
        return {name: each for name, each in value.items() if name not in bad}
    return [each for index, each in enumerate(value) if index not in bad] if isinstance(value, list) else value


def _write(stored: _File, found: Trouble | None) -> Trouble | None:
    """A file that is set aside is still trouble to tell of."""
    needed = {mistake.source for mistake in stored.waiting}
    stored.games = {source: text for source, text in stored.games.items() if source in needed}
    return STORE.write(stored.model_dump(mode="json"), found) or found
