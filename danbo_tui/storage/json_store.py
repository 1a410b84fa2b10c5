"""The small JSON files in which danbo remembers things. Nothing that is wrong with one stops the program."""

import json
from pathlib import Path
from typing import Literal, NamedTuple

from danbo_tui.core.words import printable
from danbo_tui.formats.data_folder import home, set_aside, write_atomically
from danbo_tui.text.translator import Translator

TroubleKind = Literal["unreadable", "damaged", "bad_value", "newer", "unsaved"]


class JsonStore(NamedTuple):
    name: str
    """Of its file, in the data folder."""
    messages: str
    """Where the messages for its troubles are, one for each kind."""
    largest: int

    @property
    def path(self) -> Path:
        return home() / self.name

    def read(self) -> "tuple[dict[str, object] | None, Trouble | None]":
        """The file's keys, or None if there is no such file or it can't be used."""
        try:
            with self.path.open("rb") as file:
                stored = json.loads(file.read(self.largest))
        except (FileNotFoundError, NotADirectoryError):
            return None, None
        except OSError as error:
            return None, Trouble(self, "unreadable", error.strerror)
        except json.JSONDecodeError as error:
            return None, Trouble(self, "damaged", error.lineno)
        except (ValueError, RecursionError):
            return None, Trouble(self, "damaged", 1)
        return (stored, None) if isinstance(stored, dict) else (None, Trouble(self, "damaged", 1))

    def write(self, data: dict[str, object], found: "Trouble | None") -> "Trouble | None":
        """`found` is what reading found. A damaged file is set aside first, and a newer or unreadable one kept."""
        if found and found.kind in ("newer", "unreadable"):
            return found
        try:
            if found:
                set_aside(self.path)
            write_atomically(self.path, json.dumps(data, indent=2) + "\n")
        except OSError as error:
            return Trouble(self, "unsaved", error.strerror)
        return None


class Trouble(NamedTuple):
    """Why a store's file couldn't be read or written, to tell the user."""

    file: JsonStore
    kind: TroubleKind
    detail: object

    def text(self, say: Translator) -> str:
        return printable(say(f"{self.file.messages}.{self.kind}", path=self.file.path, detail=self.detail))
