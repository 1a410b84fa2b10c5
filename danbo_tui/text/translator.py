"""The message catalogues: `messages/AREA.toml`, with the two languages side by side."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Formatter

from danbo_tui.core.words import Language

MESSAGES = Path(__file__).parent / "messages"


@cache
def catalogue(area: str) -> dict[str, dict[str, str]]:
    """One area's messages by key, then by language. An area is read when it is first needed."""
    return _flatten(tomllib.loads((MESSAGES / f"{area}.toml").read_text(encoding="utf-8")), area)


def _flatten(table: dict[str, object], prefix: str) -> dict[str, dict[str, str]]:
    wordings = {name: value for name, value in table.items() if isinstance(value, str)}
    messages = {prefix: wordings} if wordings else {}
    for name, value in table.items():
        if isinstance(value, dict):
            messages |= _flatten(value, f"{prefix}.{name}")
    return messages


@dataclass(frozen=True)
class Translator(Formatter):
    """Speaks one language: `say("home.play")`, `say("log.drew", player=name, count=2)`.

    In a message, `{count:card|cards}` picks the singular or the plural, and a `Name` appears in this language.
    The result is plain text, never markup.
    """

    language: Language

    def __call__(self, key: str, /, **facts: object) -> str:
        message = catalogue(key.partition(".")[0])[key][self.language]
        return self.vformat(message, (), facts) if "{" in message else message

    def knows(self, key: str) -> bool:
        return key in catalogue(key.partition(".")[0])

    def first_known(self, *keys: str) -> str:
        """For a message that has a wording of its own only in some cases: put the general key last."""
        return next(filter(self.knows, keys))

    def format_field(self, value: object, format_spec: str) -> str:
        if "|" in format_spec:
            return format_spec.split("|")[0 if value == 1 else 1]
        # Not `isinstance(value, Name)`: the home screen opens without importing pydantic.
        if hasattr(value, "in_language"):
            value = value.in_language(self.language)
        return format(value, format_spec)


@dataclass(frozen=True)
class BriefTranslator(Translator):
    """Says `brief.KEY` for `KEY`, where there is such a message."""

    def __call__(self, key: str, /, **facts: object) -> str:
        return super().__call__(self.first_known(f"brief.{key}", key), **facts)


def briefly(say: Translator) -> Translator:
    return BriefTranslator(say.language)
