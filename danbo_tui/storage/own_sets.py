"""The card sets in the user's folder, as the workshop changes them."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from danbo_tui.core.cards import Card
from danbo_tui.core.names import Name
from danbo_tui.core.words import GAME_NAMES, GameName, fold
from danbo_tui.formats.cards.card_sets import SetTitle, parse_card_set, read_card_set
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.cards.set_writing import new_set_id, set_text
from danbo_tui.formats.data_folder import home, keep_copy, write_atomically
from danbo_tui.formats.problems import BadFile, Problem
from danbo_tui.formats.reading import read_text

Cards = list[Card]

_NUMBERED = re.compile(r"(.*?)([0-9]{1,9})")
_LONGEST_PREFIX = 60


def sets_folder() -> Path:
    return home() / "cards"


@dataclass(frozen=True)
class OwnSet:
    """Holds no cards: each change starts from the file as it is then, and so keeps what another program wrote."""

    path: Path
    game: GameName
    title: SetTitle

    def cards(self) -> Cards:
        """Raises BadFile."""
        if not self.path.exists():
            return []
        card_set = read_card_set(self.path)
        if card_set.game != self.game:
            raise BadFile([Problem("wrong_game", {"found": card_set.game, "wanted": self.game}, str(self.path))])
        return list(card_set.cards.values())

    def rewrite(self, change: Callable[[Cards], Cards], name: Name | None = None, *, keep: bool = False) -> Path | None:
        """Gives where the old file is kept: if asked to `keep` it, or if it was laid out by hand.

        Raises BadFile and OSError, and then the file is as it was.
        """
        cards, title, kept = self.cards(), self.title, None
        if self.path.exists():
            found = read_card_set(self.path)
            title = SetTitle(id=found.id, name=found.name)
            keep = keep or read_text(self.path) != set_text(self.game, title, cards)
        text = set_text(self.game, SetTitle(id=title.id, name=name or title.name), change(cards))
        parse_card_set(text, str(self.path))  # Effects can be nested more deeply than a file may be.
        if keep and self.path.exists():
            kept = keep_copy(self.path)
        write_atomically(self.path.resolve(), text)
        return kept

    def delete(self) -> Path | None:
        """Gives where a copy is kept. Raises OSError."""
        kept = keep_copy(self.path) if self.path.exists() else None
        self.path.unlink(missing_ok=True)
        return kept

    def next_id(self, reserved: Iterable[str] = ()) -> str:
        """The number after the set's last, that no installed card has and that isn't `reserved`. Raises BadFile."""
        ids = [card.id for card in self.cards()]
        last = _NUMBERED.fullmatch(ids[-1]) if ids else None
        prefix, digits = last.groups() if last else (f"{self.title.id}-", "000")
        taken, number = set(map(fold, (*ids, *reserved, *load_pool(self.game)))), int(digits) + 1
        while fold(card_id := f"{prefix[:_LONGEST_PREFIX]}{number:0{len(digits)}}") in taken:
            number += 1
        return card_id


def own_sets() -> list[OwnSet]:
    """Those that are in use. The pools' `problems` tell of the others."""
    return [
        OwnSet(Path(each.file), game, SetTitle(id=each.id, name=each.name))
        for game in GAME_NAMES
        for each in load_pool(game).sets
        if Path(each.file).is_relative_to(sets_folder())
    ]


def create_set(game: GameName, name: Name) -> OwnSet:
    """Raises OSError."""
    while (path := sets_folder() / f"my-{game}-{(set_id := new_set_id()).lower()}.yaml").exists():
        pass
    created = OwnSet(path, game, SetTitle(id=set_id, name=name))
    created.rewrite(list)
    return created
