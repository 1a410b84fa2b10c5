"""Who played each saved game, and how it ended.

The home screen asks for this from a thread, so a save is read as plain JSON, without pydantic or the engines.
Its cards and moves are left for `saves.py` to check, when it is opened.
"""

import json
import re
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from danbo_tui.core.seats import Winner
from danbo_tui.core.words import BOT_LEVELS, GAME_NAMES, BotLevel, GameName, control_character
from danbo_tui.formats.problems import BadFile
from danbo_tui.formats.reading import files_in, read_any_size
from danbo_tui.storage.file_cache import FileCache, Progress, unwatched
from danbo_tui.storage.guarded_file import SUFFIX
from danbo_tui.storage.review_files import review_name
from danbo_tui.storage.save_index import saves_folder

SMALLEST_RANDOM_SEED = 1_000_000
"""A smaller seed was probably typed, and may well have been typed twice."""

_DATE = re.compile(r"([0-9]{4})-([0-9]{2})-([0-9]{2})-([0-9]{2})([0-9]{2})")


class SavedPlayer(NamedTuple):
    name: str
    deck: str = ""
    bot: BotLevel | None = None
    rival: str | None = None


class SavedResult(NamedTuple):
    path: Path
    started: datetime
    game: GameName
    players: tuple[SavedPlayer, SavedPlayer]
    winner: Winner | None
    is_practice: bool
    """A teaching game, or one that started from a position."""
    from_replay: bool
    movers: str
    """Who made each move, as `1` or `2`."""
    review: str
    """The name that a review of this very text would be kept under."""


class SavedResults(NamedTuple):
    results: list[SavedResult]
    """The earliest first, finished or not."""
    damaged: list[Path]


class _Facts(NamedTuple):
    """What the cache holds of a save, as a JSON list. Most are as in `SavedResult`."""

    game: GameName
    players: list[Any]
    winner: Winner | None
    is_practice: bool
    from_replay: bool | None
    deal: str
    """A digest of the seed, the decks and the names. Empty if the seed may have been typed."""
    moves: str
    """A digest."""
    movers: str
    review: str


def read_results(progress: Progress = unwatched) -> SavedResults:
    """Never fails. Only saves that have changed since the last time are opened."""
    files = _CACHE.values(files_in(saves_folder(), (SUFFIX,)), progress)
    dated = [(_started(path, modified), modified, path, _Facts(*facts)) for path, modified, facts in files if facts]
    results, first_moves = [], dict[str, str]()
    for started, _, path, facts in sorted(dated, key=lambda each: each[:2]):
        from_replay = facts.from_replay
        if from_replay is None:
            # An older save doesn't say. But one that was played on from a replay repeats an earlier one's deal.
            from_replay = bool(facts.deal) and first_moves.setdefault(facts.deal, facts.moves) != facts.moves
        one, two = (SavedPlayer(*each) for each in facts.players)
        results.append(
            SavedResult(
                path, started, facts.game, (one, two), facts.winner, facts.is_practice, from_replay, facts.movers,
                facts.review,
            )
        )  # fmt: skip
    return SavedResults(results, [file.path for file in files if not file.value])


def _started(path: Path, modified: float) -> datetime:
    if named := _DATE.match(path.name):
        with suppress(ValueError):
            year, month, day, hour, minute = map(int, named.groups())
            return datetime(year, month, day, hour, minute)
    try:
        return datetime.fromtimestamp(modified)
    except (OSError, OverflowError, ValueError):
        return datetime.min


def _read_facts(path: Path) -> list[Any] | None:
    """None for a damaged save."""
    try:
        save = json.loads(text := read_any_size(path))
    except (BadFile, ValueError, RecursionError):
        return None
    match save:
        case {
            "format": 1, "kind": "save", "game": game, "winner": "p1" | "p2" | "draw" | None as winner,
            "players": {"p1": dict(one), "p2": dict(two)}, "seed": str() | int() as seed, "moves": list(moves),
            "openings": list(), "cards": list(), "outcome": None | {"winner": _} as outcome,
        } if game in GAME_NAMES and re.fullmatch("-?[0-9]{1,4300}", str(seed)):  # fmt: skip
            players, options, decks = [_player(one), _player(two)], save.get("options", {}), save.get("decks")
        case _:
            return None
    if not (all(players) and isinstance(options, dict) and (decks or save.get("position"))):
        return None
    if outcome and outcome["winner"] != winner:
        return None
    is_random = int(seed) >= SMALLEST_RANDOM_SEED
    deal = _digest([game, int(seed), decks, one["name"], two["name"]]) if is_random else ""
    is_practice = bool(options.get("teaching") or not decks)
    from_replay = None if save.get("from_replay") is None else bool(save["from_replay"])
    movers = "".join(str(move)[1:2] for move in moves)
    facts = _Facts(game, players, winner, is_practice, from_replay, deal, _digest(moves), movers, review_name(text))
    return list(facts)


def _player(saved: dict[str, object]) -> list[object] | None:
    match fields := [saved.get("name"), saved.get("deck", ""), saved.get("bot"), saved.get("rival")]:
        case [str(name), str(deck), bot, str() | None as rival] if bot is None or bot in BOT_LEVELS:
            return None if control_character(f"{name}{deck}{rival}") else fields
    return None


def _digest(data: object) -> str:
    return sha256(json.dumps(data).encode()).hexdigest()[:16]


_CACHE = FileCache("results", _read_facts)
