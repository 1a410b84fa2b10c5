"""The cards that are installed: the shipped sets, then those in the user's folder."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Literal, overload

from danbo_tui.core.game import CardT
from danbo_tui.core.words import GAME_NAMES, GameName, fold
from danbo_tui.formats.cards.card_sets import CardSet, parse_card_set
from danbo_tui.formats.cards.shipped import SHIPPED
from danbo_tui.formats.cards.table_rows import is_card_table
from danbo_tui.formats.data_folder import home
from danbo_tui.formats.problems import BadFile, Problem
from danbo_tui.formats.reading import LARGEST_FILE, decode, files_in, peek, read_bytes
from danbo_tui.lbx.cards import LbxCard
from danbo_tui.musume.cards import MusumeCard

# Notepad adds `.txt` to a name without showing it.
SET_SUFFIXES = (".yaml", ".yml", ".yaml.txt")
_TABLE_SUFFIXES = (".csv", ".tsv", ".txt")
_WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods", ".numbers")

_last_read: dict[str, tuple[bytes, CardSet | list[Problem]]] = {}


class Pool(Mapping[str, CardT]):
    """One game's cards by id, in the order of their sets. A set that repeats an id is left out whole."""

    def __init__(self, game: GameName, sets: Iterable[CardSet[CardT]], problems: Iterable[Problem] = ()) -> None:
        self.game = game
        self.sets: list[CardSet[CardT]] = []
        self.problems = list(problems)
        """Why files were skipped."""
        self._cards: dict[str, CardT] = {}
        self._written_at: dict[str, tuple[CardSet, int]] = {}
        for card_set in sets:
            if collisions := self.collisions(card_set):
                self.problems += collisions
                continue
            self.sets.append(card_set)
            self._cards |= card_set.cards
            self._written_at |= {fold(card): (card_set, line) for card, line in card_set.lines.items()}

    def clash(self, card_id: str) -> dict[str, object] | None:
        """Where this pool already has an id, as the facts of an `id_taken` problem."""
        found = self._written_at.get(fold(card_id))
        return {"file": found[0].file, "first": found[1]} if found else None

    def collisions(self, card_set: CardSet) -> list[Problem]:
        """One problem for each file of this pool that has some of a set's card ids."""
        shared: dict[CardSet, list[str]] = {}
        for card_id in card_set.cards:
            if found := self._written_at.get(fold(card_id)):
                shared.setdefault(found[0], []).append(card_id)
        return [
            Problem(
                "set_copied" if card_set.cards.items() <= other.cards.items() else "sets_collide",
                {"other": other.file, "count": len(card_ids), "card": card_ids[0]},
                card_set.file,
                card_set.lines[card_ids[0]],
            )
            for other, card_ids in shared.items()
        ]

    def __getitem__(self, card_id: str) -> CardT:
        return self._cards[card_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)


def is_shipped(card_set: CardSet) -> bool:
    return Path(card_set.file).parent == SHIPPED / card_set.game


@overload
def load_pool(game: Literal["lbx"]) -> Pool[LbxCard]: ...
@overload
def load_pool(game: Literal["musume"]) -> Pool[MusumeCard]: ...
@overload
def load_pool(game: GameName) -> Pool: ...
def load_pool(game: GameName) -> Pool:
    """The installed cards: the same object until a file changes. A broken file is only reported."""
    sets, problems = [], []
    for path in (*sorted((SHIPPED / game).glob("*.yaml")), *files_in(home() / "cards", SET_SUFFIXES)):
        result = _read(path)
        if isinstance(result, list):
            problems += result
        elif result.game == game:
            sets.append(result)
    return _pool(game, tuple(sets), (*problems, *_tables()))


def _tables() -> Iterator[Problem]:
    """Spreadsheets that were put among the sets, where they do nothing until they are imported."""
    for path in files_in(home() / "cards", (*_TABLE_SUFFIXES, *_WORKBOOK_SUFFIXES)):
        if path.suffix.lower() in _WORKBOOK_SUFFIXES:
            yield Problem("card_table.workbook", file=str(path))
        elif _holds_a_table(peek(path, LARGEST_FILE)):
            yield Problem("card_table.in_cards_folder", {"file": str(path)}, str(path))


@lru_cache(maxsize=16)
def _holds_a_table(raw: bytes) -> bool:
    try:
        return is_card_table(decode(raw))
    except BadFile:
        return False


def _read(path: Path) -> CardSet | list[Problem]:
    """Goes by a file's bytes to see that it is unchanged: its date misses a quick edit."""
    file = str(path)
    try:
        raw = read_bytes(path)
    except BadFile as bad:
        return bad.problems
    if file not in _last_read or _last_read[file][0] != raw:
        try:
            _last_read[file] = raw, parse_card_set(decode(raw, file), file)
        except BadFile as bad:
            _last_read[file] = raw, bad.problems
    return _last_read[file][1]


def skipped_sets(game: GameName | None) -> list[Problem]:
    """Why sets were left out of a game's pool, or of either's. A deck's unknown cards may be in one of them."""
    games = (game,) if game else GAME_NAMES
    return list(dict.fromkeys(problem for each in games for problem in load_pool(each).problems))


@lru_cache(maxsize=4)
def _pool(game: GameName, sets: tuple[CardSet, ...], problems: tuple[Problem, ...]) -> Pool:
    return Pool(game, sets, problems)
