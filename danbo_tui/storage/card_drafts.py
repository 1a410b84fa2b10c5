"""Cards that are being edited, each in a file of its own. They stay out of their set until they are finished."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from uuid import uuid4

from pydantic import JsonValue, ValidationError

from danbo_tui.core.fields import Model
from danbo_tui.core.words import GameName
from danbo_tui.formats.cards.card_sets import SetTitle
from danbo_tui.formats.data_folder import home, write_atomically
from danbo_tui.formats.problems import BadFile
from danbo_tui.formats.reading import files_in, read_bytes
from danbo_tui.formats.validation import FORMAT, Format
from danbo_tui.storage.own_sets import OwnSet, own_sets, sets_folder


class _Stored(Model):
    format: Format
    game: GameName
    file: str
    set: SetTitle
    original: dict[str, JsonValue] | None
    card: dict[str, JsonValue]


def _folder() -> Path:
    return home() / "drafts"


@dataclass
class CardDraft:
    own_set: OwnSet
    card: dict[str, JsonValue]
    original: dict[str, JsonValue] | None = None
    """The card that this will replace, as it was when editing began."""
    path: Path = field(default_factory=lambda: _folder() / f"{uuid4().hex}.json")

    @property
    def replaces(self) -> str | None:
        return str(self.original.get("id")) if self.original else None

    def write(self) -> None:
        """Raises OSError."""
        own = self.own_set
        file = own.path.relative_to(sets_folder()).as_posix()
        stored = _Stored(format=FORMAT, game=own.game, file=file, set=own.title, original=self.original, card=self.card)
        write_atomically(self.path, stored.model_dump_json(indent=2) + "\n")

    def delete(self) -> None:
        """Raises OSError."""
        with suppress(FileNotFoundError, NotADirectoryError):
            self.path.unlink()


def card_drafts() -> list[CardDraft]:
    """By card number. One whose set's file has been renamed follows it. A damaged one is left where it is."""
    drafts, sets = [], own_sets()
    for path in files_in(_folder(), (".json",)):
        with suppress(BadFile, ValidationError):
            stored = _Stored.model_validate_json(read_bytes(path))
            own = OwnSet(sets_folder() / stored.file, stored.game, stored.set)
            same = [each for each in sets if each.game == own.game and each.path == own.path]
            if not own.path.exists():
                same = [each for each in sets if (each.game, each.title.id) == (own.game, own.title.id)]
            if own.path.is_relative_to(sets_folder()):
                drafts.append(CardDraft(same[0] if same else own, stored.card, stored.original, path))
    return sorted(drafts, key=lambda draft: str(draft.card.get("id")))


def drafts_of(own_set: OwnSet) -> list[CardDraft]:
    return [draft for draft in card_drafts() if draft.own_set.path == own_set.path]


def workshop_sets() -> list[OwnSet]:
    """The user's sets, and those that only drafts are left of."""
    return list({each.path: each for each in (*(draft.own_set for draft in card_drafts()), *own_sets())}.values())
