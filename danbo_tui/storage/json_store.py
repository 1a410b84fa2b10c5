"""The small JSON files in which danbo remembers things. Nothing that is wrong with one stops the program."""

import json
from pathlib import Path
from typing import Any, Literal, NamedTuple

from danbo_tui.core.words import printable
from danbo_tui.formats.data_folder import set_aside, write_atomically
from danbo_tui.text.translator import Translator

TroubleKind = Literal["unreadable", "damaged", "bad_value", "newer", "unsaved"]


class JsonStore(NamedTuple):
    path: Path
    messages: str
    """Where the messages for its troubles are, one for each kind."""
    largest: int

    def trouble(self, kind: TroubleKind, detail: object) -> "Trouble":
        return Trouble(self, kind, detail)

    def read(self) -> tuple[dict[str, Any] | None, "Trouble | None"]:
        """Its keys, or None if there is no such file or it can't be used."""
        try:
            with self.path.open("rb") as file:
                stored = json.loads(file.read(self.largest))
        except (FileNotFoundError, NotADirectoryError):
            return None, None
        except OSError as error:
            return None, self.trouble("unreadable", error.strerror)
        except json.JSONDecodeError as error:
            return None, self.trouble("damaged", error.lineno)
        except (ValueError, RecursionError):
            return None, self.trouble("damaged", 1)
        return (stored, None) if isinstance(stored, dict) else (None, self.trouble("damaged", 1))

    def write(self, data: dict[str, Any], found: "Trouble | None") -> "Trouble | None":
        """If reading it `found` damage, it is set aside first. A newer or unreadable file is left alone."""
        if found and found.kind in ("newer", "unreadable"):
            return found
        try:
            if found:
                set_aside(self.path)
            write_atomically(self.path, json.dumps(data, indent=2) + "\n")
        except OSError as error:
            return self.trouble("unsaved", error.strerror)
        return None


class Trouble(NamedTuple):
    file: JsonStore
    kind: TroubleKind
    detail: object

    def text(self, say: Translator) -> str:
        return printable(say(f"{self.file.messages}.{self.kind}", path=self.file.path, detail=self.detail))
