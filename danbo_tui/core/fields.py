"""The field types of every file format: lenient about how a value is typed, strict about what it is.

A custom error's type is its key among the `problem` messages, and its context fills that message in.
"""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Final, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, JsonValue
from pydantic_core import PydanticCustomError

from danbo_tui.core.words import Attribute, Whose, control_character, fold

T = TypeVar("T")

ALL: Final = "all"
MOST_COPIES = 99
LARGEST_PILE = 999
"""For a pile that is written with counts. danbo lists a position's cards one by one."""
LARGEST_SIDE = 15_000
"""Play can bring all of a side's cards into one pile, but never adds to them."""

# What people copy from the printed cards, and the other spellings of our own words.
SYNONYMS = {
    "斬": "slash", "貫": "pierce", "衝": "impact", "青": "blue", "赤": "red", "任意": "any", "無": "any",
    "サポート": "support", "ユニット": "unit", "戦略": "strategy", "戦術": "tactic", "制服": "uniform",
    "格闘": "melee", "射撃": "ranged", "通常": "normal", "小破": "light", "中破": "medium", "大破": "wrecked",
    "自分": "you", "相手": "opponent", "装甲娘": "musume", "ダンボール戦機": "lbx",
    "すべて": "all", "全て": "all", "全部": "all",
}  # fmt: skip

_WHOLE_NUMBER = re.compile(r"[+-]?([0-9]{1,20}|[0-9]{1,3}(,[0-9]{3}){1,5})")
_COPIES = re.compile(r"([0-9]{1,9}) (\S+)")


class Model(BaseModel):
    """Frozen, with no unknown keys. Validators are built on first use, which keeps start-up short."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, serialize_by_alias=True)

    def as_data(self) -> dict[str, JsonValue]:
        """This model as a file would have it, without the defaults."""
        return self.model_dump(mode="json", exclude_defaults=True)


def models_in(part: object) -> Iterator[Model]:
    """A part of a card and all that it holds, at any depth."""
    if isinstance(part, tuple):
        for each in part:
            yield from models_in(each)
    elif isinstance(part, Model):
        yield part
        for _, value in part:
            yield from models_in(value)


def invalid(problem: str, **facts: object) -> PydanticCustomError:
    """The error for a validator to raise. `problem` is a key among the `problem` messages."""
    return PydanticCustomError(problem, problem, facts)


def plain_word(value: object) -> object:
    """`Slash`, `ＳＬＡＳＨ` and `斬` all become `slash`."""
    if not isinstance(value, str):
        return value
    word = fold(value)
    return SYNONYMS.get(word, word)


def tagged(key: str) -> BeforeValidator:
    """For a union told apart by `key`: reads that key as a word first."""
    return BeforeValidator(
        lambda value: {**value, key: plain_word(value[key])} if isinstance(value, dict) and key in value else value
    )


def _whole_number(value: object) -> object:
    if not isinstance(value, str):
        return value
    digits = unicodedata.normalize("NFKC", value).strip().replace("−", "-")
    if not _WHOLE_NUMBER.fullmatch(digits):
        raise invalid("not_a_number", value=value)
    return int(digits.replace(",", ""))


def _or_all(least: int, most: int) -> BeforeValidator:
    """Checks the number here, since a union would complain once for each of its members."""

    def read(value: object) -> object:
        if plain_word(value) == ALL:
            return ALL
        with suppress(PydanticCustomError):
            number = _whole_number(value)
            if type(number) is int and least <= number <= most:
                return number
        raise invalid("not_a_number_or_all", least=least, most=most)

    return BeforeValidator(read)


def how_many(amount: int | Literal["all"], there: int) -> int:
    """How many an amount that may be `all` takes, of the number that are there."""
    return there if amount == ALL else min(amount, there)


def _safe_text(value: str) -> str:
    if character := control_character(value):
        raise invalid("control_character", character=character)
    if not value.strip():
        raise invalid("empty_text")
    return value.strip()


def _safe_lines(value: str) -> str:
    return "\n".join(_safe_text(line) for line in re.split(r"\s*\n\s*", value.strip()))


def _one_line(value: object) -> object:
    return " ".join(value.splitlines()) if isinstance(value, str) else value


def _card_id(value: str) -> str:
    if any(character.isspace() for character in value):
        raise invalid("space_in_id", value=value)
    return value


def _listed(value: object) -> object:
    if value is None:
        return ()
    return [value] if isinstance(value, str | dict) else value


def _copies(value: object) -> object:
    if not isinstance(value, list | tuple):
        return () if value is None else value
    pile: list[object] = []
    limit = LARGEST_SIDE
    for entry in value:
        counted = _COPIES.fullmatch(" ".join(entry.split())) if isinstance(entry, str) else None
        if counted and int(counted[1]) > MOST_COPIES:
            raise invalid("too_many_copies", value=entry, limit=MOST_COPIES)
        pile += [counted[2]] * int(counted[1]) if counted else [entry]
        limit = LARGEST_PILE if counted else limit
        if len(pile) > limit:
            raise invalid("pile_too_large", limit=limit)
    return pile


WORD = BeforeValidator(plain_word)
NUMBER = BeforeValidator(_whole_number)
ONE_OR_MORE = BeforeValidator(_listed)

Word = Annotated[T, WORD]
Several = Annotated[tuple[T, ...], Field(max_length=12), ONE_OR_MORE]
"""A short list, in which a single item needs no brackets."""
Some = Annotated[tuple[T, ...], Field(min_length=1, max_length=12), ONE_OR_MORE]

# Bounds go before NUMBER: after a validator, pydantic leaves them in a JSON Schema as `ge` and `le`.
Amount = Annotated[int, Field(ge=-99_999, le=99_999), NUMBER]
Total = Annotated[int, Field(ge=-99_999 * LARGEST_SIDE, le=99_999 * LARGEST_SIDE), NUMBER]
"""An amount after `per` has multiplied it."""
Reached = Annotated[int, Field(ge=0), NUMBER]
"""A number that play adds to, such as damage or a count of moves. No limit on what is typed applies to it."""
Points = Annotated[int, Field(ge=0, le=99_999), NUMBER]
Count = Annotated[int, Field(ge=0, le=99), NUMBER]
PositivePoints = Annotated[int, Field(ge=1, le=99_999), NUMBER]
PositiveCount = Annotated[int, Field(ge=1, le=99), NUMBER]
AmountOrAll = Annotated[Amount | Word[Literal["all"]], _or_all(-99_999, 99_999)]
CountOrAll = Annotated[Count | Word[Literal["all"]], _or_all(0, 99)]
PointsOrAll = Annotated[Points | Word[Literal["all"]], _or_all(0, 99_999)]
PositiveCountOrAll = Annotated[PositiveCount | Word[Literal["all"]], _or_all(1, 99)]
Flag = Annotated[bool, WORD]
Text = Annotated[str, Field(max_length=80), AfterValidator(_safe_text)]
Prose = Annotated[str, Field(max_length=2000), AfterValidator(_safe_text), BeforeValidator(_one_line)]
Lines = Annotated[str, Field(max_length=2000), AfterValidator(_safe_lines)]
"""Prose that keeps its line breaks, but no blank line."""
CardId = Annotated[Text, AfterValidator(_card_id)]
Pile = Annotated[tuple[CardId, ...], BeforeValidator(_copies)]
"""Card ids, where `9 B` is nine copies of B."""

AttributeWord = Word[Attribute]
WhoseWord = Word[Whose]
