"""The cards that are installed: the shipped sets, then those in the user's folder."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from danbo_tui.core.words import GameName, fold
from danbo_tui.files.card_sets import CardSet, read_card_set
from danbo_tui.files.home import home
from danbo_tui.files.problems import BadFile, Problem
from danbo_tui.files.reading import files_in

_PACKAGE = Path(__file__).parent.parent
SHIPPED = _PACKAGE / "_cards" if (_PACKAGE / "_cards").is_dir() else _PACKAGE.parent / "cards"
"""Inside the package once it is installed, and beside it in a checkout."""

# Notepad adds `.txt` to a name without showing it.
SET_SUFFIXES = (".yaml", ".yml", ".yaml.txt")


class Pool(Mapping[str, Any]):
    """One game's cards by number, in the order of their sets. A set that repeats a number is left out whole."""

    def __init__(self, game: GameName, sets: Iterable[CardSet], problems: Iterable[Problem] = ()) -> None:
        self.game = game
        self.sets: list[CardSet] = []
        self.problems = list(problems)
        """Why files were skipped."""
        self._cards: dict[str, Any] = {}
        self._homes: dict[str, dict[str, object]] = {}
        for card_set in sets:
            if clashes := self.clashes(card_set):
                self.problems += clashes
                continue
            self.sets.append(card_set)
            self._cards |= card_set.cards
            self._homes |= {fold(card): {"file": card_set.file, "first": line} for card, line in card_set.lines.items()}

    def clash(self, number: str) -> dict[str, object] | None:
        """Where this pool already has a number, as the facts of an `id_taken` problem."""
        return self._homes.get(fold(number))

    def clashes(self, card_set: CardSet) -> list[Problem]:
        """A problem for each of a set's numbers that this pool already has."""
        return [
            Problem("id_taken", clash, card_set.file, line, (number,))
            for number, line in card_set.lines.items()
            if (clash := self.clash(number))
        ]

    def __getitem__(self, number: str) -> Any:
        return self._cards[number]

    def __iter__(self) -> Iterator[str]:
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)


def load_pool(game: GameName) -> Pool:
    """The installed cards. It is the same object until a file changes, and a broken file is only reported."""
    sets, problems = [], []
    for path in (*sorted((SHIPPED / game).glob("*.yaml")), *files_in(home() / "cards", SET_SUFFIXES)):
        try:
            sets.append(read_card_set(path))
        except BadFile as bad:
            problems += bad.problems
    return _pool(game, tuple(each for each in sets if each.game == game), tuple(problems))


def skipped_sets(games: Iterable[GameName]) -> list[Problem]:
    """Why sets of these games were left out of their pools."""
    return list(dict.fromkeys(problem for game in games for problem in load_pool(game).problems))


@lru_cache(maxsize=4)
def _pool(game: GameName, sets: tuple[CardSet, ...], problems: tuple[Problem, ...]) -> Pool:
    return Pool(game, sets, problems)
