"""Names and sentences that come in English, in Japanese, or in both."""

from collections.abc import Iterable
from functools import cached_property
from typing import Self

from pydantic import GetJsonSchemaHandler, model_serializer, model_validator
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from danbo_tui.core.fields import Lines, Model, Prose, Text
from danbo_tui.core.words import Language, fold


class Bilingual(Model):
    """A plain string, or `{en: ..., ja: ...}`. A language that is left out borrows the other's words."""

    en: Prose
    ja: Prose

    @model_validator(mode="before")
    @classmethod
    def _fill_in(cls, value: object) -> object:
        if isinstance(value, str):
            return {"en": value, "ja": value}
        if isinstance(value, dict) and len(value) == 1:
            return dict.fromkeys(("en", "ja"), *value.values()) | value
        return value

    @model_serializer
    def _as_written(self) -> str | dict[str, str]:
        return self.en if self.en == self.ja else {"en": self.en, "ja": self.ja}

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        text = {"type": "string"}
        both = {"type": "object", "properties": {"en": text, "ja": text}, "additionalProperties": False}
        return {"anyOf": [text, both]}

    @classmethod
    def plain(cls, text: str) -> Self:
        return cls(en=text, ja=text)

    def in_language(self, language: Language) -> str:
        return self.ja if language == "ja" else self.en


class Name(Bilingual):
    """A name. Two names are the same if they agree in either language."""

    en: Text
    ja: Text

    @cached_property
    def spellings(self) -> frozenset[str]:
        return frozenset((fold(self.en), fold(self.ja)))

    def matches(self, other: "Name") -> bool:
        return not self.spellings.isdisjoint(other.spellings)


class PrintedText(Bilingual):
    """A card's own words, which may run to several lines."""

    en: Lines
    ja: Lines


def spellings_of(names: Iterable[Name | None]) -> frozenset[str]:
    return frozenset(spelling for name in names if name for spelling in name.spellings)
