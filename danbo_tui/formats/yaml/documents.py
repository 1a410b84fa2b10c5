"""YAML, read as text with its line numbers.

PyYAML's own loaders read `no` as false and `010` as 8, let duplicate keys through and expand aliases without limit.
So the data is built here from the parser's events: every scalar stays text, and the models convert it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from pydantic import JsonValue

from danbo_tui.core.positions import Fault
from danbo_tui.formats.problems import MOST_PROBLEMS, BadFile, Problem, shortened
from danbo_tui.formats.reading import read_any_size
from danbo_tui.formats.yaml.yaml_hints import explain, with_cards_named, without_control_characters

Keys = Sequence[str | int]
"""The keys and list positions that lead to a value."""

DEEPEST = 32
_NOTHING = ("", "~", "null")
_THOUSANDS = re.compile("[0-9]{3}")
_TIGHT_PAIR = re.compile(r"([a-z_0-9]+)([:：])\s*(.+)")


class PythonParser(yaml.BaseLoader):
    """For a PyYAML built without libyaml. As it comes, it would refuse `{en: Who goes there?}`."""

    _in_words = False

    def scan_plain(self) -> yaml.ScalarToken:
        self._in_words = True
        try:
            return super().scan_plain()
        finally:
            self._in_words = False

    def peek(self, index: int = 0) -> str:
        character: str = super().peek(index)
        return "x" if character == "?" and self._in_words else character


_Parser = getattr(yaml, "CBaseLoader", PythonParser)


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True


@dataclass
class Document:
    """One YAML document: dicts, lists, strings and None."""

    file: str | None
    line: int
    data: JsonValue = None
    problems: list[Problem] = field(default_factory=list)
    """What is wrong but didn't stop the reading, such as a key that is given twice."""
    lines: dict[int, dict[str | int, int]] = field(default_factory=dict, repr=False)
    """The line of each entry, by the `id` of the dict or list that holds it."""

    def at(self, *keys: str | int) -> JsonValue:
        """The value that the keys lead to, or None."""
        value = self.data
        for key in keys:
            value = _entry(value, key)
        return value

    def line_of(self, keys: Keys) -> int:
        """The line of the last of `keys` that is there."""
        value, line = self.data, self.line
        for key in keys:
            entries = self.lines.get(id(value), {}) if isinstance(value, dict | list) else {}
            if key in entries:
                value, line = _entry(value, key), entries[key]
            elif key != 0:  # A single item may be written without its list.
                break
        return line

    def problem(self, fault: Fault, nearest: str | None = None) -> Problem:
        """A fault, placed at its line and named by its card and its keys."""
        keys, about = fault.path, []
        if keys[:1] == ("cards",) and isinstance(card := self.at(*keys[:2], "id"), str):
            keys, about = keys[2:], [card]
        if names := [key for key in keys if isinstance(key, str)]:
            about.append(".".join(names))
        return Problem(fault.problem, fault.facts, self.file, self.line_of(fault.path), tuple(about), nearest)


def _entry(holder: JsonValue, key: str | int) -> JsonValue:
    if isinstance(key, str):
        return holder.get(key) if isinstance(holder, dict) else None
    return holder[key] if isinstance(holder, list) and 0 <= key < len(holder) else None


def read_documents(path: Path) -> list[Document]:
    """Raises BadFile."""
    return parse_documents(read_any_size(path), str(path))


def parse_documents(text: str, file: str | None = None) -> list[Document]:
    """The documents that aren't empty: one at least. Raises BadFile if the text can't be read to its end."""
    text, problems = without_control_characters(text, file)
    builder = _DocumentBuilder(file, problems)
    documents = []
    try:
        documents = [document for document in builder.documents(text) if document.data is not None]
    except yaml.MarkedYAMLError as error:
        # libyaml reads ahead, and may meet a limit of its own before this module meets its.
        too_deep = Problem("too_deep", {"limit": DEEPEST}, file, builder.line)
        problems += [too_deep] if "depth" in str(error.problem) else explain(error, text, file)
    except BadFile as refusal:
        problems += refusal.problems
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        problems.append(Problem("syntax", {"detail": error}, file, builder.line))
    problems = with_cards_named(problems, text)
    if not documents:
        raise BadFile(problems or [Problem("empty_file", file=file)])
    for problem in problems:
        holder = next((each for each in reversed(documents) if each.line <= (problem.line or 0)), documents[0])
        holder.problems.append(problem)
    return documents


def yaml_text(data: object) -> str:
    """`data` as a document that `parse_documents` reads back, with the innermost lists and mappings on one line."""
    text: str = yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=None, width=116)
    return text


class _DocumentBuilder:
    def __init__(self, file: str | None, problems: list[Problem]) -> None:
        self.file = file
        self.problems = problems
        self.line = 1

    def documents(self, text: str) -> Iterator[Document]:
        parser = _Parser(text)
        self.next_event = parser.get_event
        while event := self.next_event():
            if type(event) is yaml.DocumentStartEvent:
                event = self.next_event()
                document = Document(self.file, event.start_mark.line + 1)
                self.lines = document.lines
                document.data = self._value(event, 1)
                yield document

    def _value(self, event: Any, depth: int) -> JsonValue:
        self.line = event.start_mark.line + 1
        if event.anchor is not None:
            raise self._refusal("alias")
        if event.tag is not None:
            raise self._refusal("tag")
        if type(event) is yaml.ScalarEvent:
            return None if event.value in _NOTHING and not event.style else event.value
        if depth > DEEPEST:
            raise self._refusal("too_deep", limit=DEEPEST)
        return self._list(depth) if type(event) is yaml.SequenceStartEvent else self._mapping(depth)

    def _list(self, depth: int) -> list[JsonValue]:
        items: list[JsonValue] = []
        lines = self.lines[id(items)] = {}
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            lines[len(items)] = event.start_mark.line + 1
            items.append(self._value(event, depth + 1))
        return items

    def _mapping(self, depth: int) -> dict[str, JsonValue]:
        entries: dict[str, JsonValue] = {}
        lines = self.lines[id(entries)] = {}
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            if isinstance(self._value(event, depth + 1), list | dict):
                raise self._refusal("key_not_text")
            key, line = event.value, self.line
            value = self._value(self.next_event(), depth + 1)
            # Inside { }, `0:2000` and the end of `2,000` are keys without values. Mended, each is only one problem.
            if value is None and (pair := _TIGHT_PAIR.fullmatch(key)):
                self._note(Problem("tight_colon" if pair[2] == ":" else "wide_colon", file=self.file, line=line))
                key, value = pair[1], pair[3]
            last = next(reversed(entries), "")
            if value is None and _THOUSANDS.fullmatch(key) and isinstance(entries.get(last), str):
                entries[last] = f"{entries[last]},{key}"
                self._note(Problem("comma_in_number", {"value": shortened(entries[last])}, self.file, line))
            elif key in entries:
                self._note(Problem("duplicate_key", {"key": shortened(key), "first": lines[key]}, self.file, line))
            else:
                entries[key], lines[key] = value, line
        return entries

    def _note(self, problem: Problem) -> None:
        self.problems.append(problem)
        if len(self.problems) >= MOST_PROBLEMS:
            raise self._refusal("gave_up")

    def _refusal(self, problem: str, **facts: object) -> BadFile:
        return BadFile([Problem(problem, facts, self.file, self.line)])
