"""JSON, read at the C parser's speed. Lines are looked for only when there is a problem to place."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from danbo_tui.formats.problems import BadFile, Problem
from danbo_tui.formats.yaml.documents import Document, Keys

_BETWEEN = re.compile(r"[\s,:]*")
# JSON can spell half of a surrogate pair, which no text can hold. Whole pairs and escaped backslashes are passed over.
_HALF_PAIR = re.compile(r"\\(?:\\|ud[89ab]..\\ud[c-f]..|u(d[89a-f][0-9a-f]{2}))", re.I)
_DECODER = json.JSONDecoder()


@dataclass
class JsonDocument(Document):
    text: str = field(default="", repr=False)
    _starts: dict[int, dict[str | int, int]] = field(default_factory=dict, repr=False)
    """Where each entry starts in the text, by where its list or mapping does."""

    def line_of(self, keys: Keys) -> int:
        start = self._skip(0)
        for key in keys:
            if start not in self._starts:
                self._starts[start] = dict(self._entries_at(start))
            if key not in self._starts[start]:
                break
            start = self._starts[start][key]
        return self.text.count("\n", 0, start) + 1

    def _skip(self, start: int) -> int:
        return between.end() if (between := _BETWEEN.match(self.text, start)) else start

    def _entries_at(self, start: int) -> Iterator[tuple[str | int, int]]:
        bracket, index = self.text[start], 0
        end = start + 1
        while bracket in "[{" and self.text[start := self._skip(end)] not in "]}":
            key, end = _DECODER.raw_decode(self.text, start) if bracket == "{" else (index, start)
            yield key, (start := self._skip(end))
            index, end = index + 1, _DECODER.raw_decode(self.text, start)[1]


def parse_json(text: str, file: str | None) -> JsonDocument:
    """Raises BadFile."""
    if not text.strip():
        raise BadFile([Problem("empty_file", file=file)])
    if half := next((found for found in _HALF_PAIR.finditer(text) if found[1]), None):
        line = text.count("\n", 0, half.start()) + 1
        raise BadFile([Problem("control_character", {"character": f"U+{half[1].upper()}"}, file, line)])
    try:
        return JsonDocument(file, 1, json.loads(text), text=text)
    except json.JSONDecodeError as error:
        ends_early = not text[error.pos :].strip() or error.msg.startswith("Unterminated")
        facts = {"detail": error.msg.removesuffix(" at"), "column": error.colno}
        raise BadFile([Problem("cut_short" if ends_early else "not_json", facts, file, error.lineno)]) from None
    except (ValueError, RecursionError):
        raise BadFile([Problem("wild_json", file=file)]) from None
