"""What the effects of both games are made of: verbs, conditions, amounts and triggers."""

from abc import abstractmethod
from functools import cached_property
from types import UnionType
from typing import Annotated, ClassVar, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    GetCoreSchemaHandler,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)
from pydantic_core import CoreSchema

from danbo_tui.core.cards import Card
from danbo_tui.core.fields import (
    ALL,
    Count,
    CountOrAll,
    Flag,
    Model,
    Points,
    PositiveCount,
    Several,
    WhoseWord,
    Word,
    how_many,
    invalid,
    tagged,
)
from danbo_tui.core.names import Name, spellings_of
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.words import GameName

DeckPlace = Literal["bottom", "top", "shuffled"]


class Range(Model):
    """`{min: 2}`, `{max: 10}` or both, ends included."""

    min: Points | None = None
    max: Points | None = None

    @model_validator(mode="after")
    def _holds_something(self) -> Self:
        is_empty = self.min is None if self.max is None else (self.min or 0) > self.max
        if is_empty:
            raise invalid("empty_range")
        return self

    def __contains__(self, number: int) -> bool:
        return (self.min is None or number >= self.min) and (self.max is None or number <= self.max)


def within(limits: Range | None, number: int) -> bool:
    """Whether `number` meets a condition that a card may have left out."""
    return limits is None or number in limits


class AboutPlayer(Model):
    who: WhoseWord = "you"

    def seat(self, user: Seat) -> Seat:
        """The player that is meant, on a card that `user` is using."""
        return user if self.who == "you" else other(user)


class Condition(AboutPlayer):
    """Public facts about one player. Each game adds its own keys, and every key that is given must hold."""

    hand: Range | None = None


class Per(AboutPlayer):
    """Multiplies an amount by how many a player has of something. Each game says what can be counted."""

    count: str
    max: Count | None = None
    """The most that the count can be."""

    def multiply(self, amount: int, counted: int) -> int:
        return amount * (counted if self.max is None else min(counted, self.max))


class Effect(Model):
    """One use of a verb on a card. Its `if` is tested when its turn comes."""

    game: ClassVar[GameName]
    changes: ClassVar[tuple[str, ...] | None] = None
    """The keys of a condition whose answers this verb can change. None is any of them."""

    do: str
    target: WhoseWord = "you"
    conditions: tuple[Condition, ...] = Field((), alias="if")

    def keeps_its_conditions(self) -> bool:
        """Whether the effect's `if` is sure to hold still once it has happened."""
        asked = {key for condition in self.conditions for key, value in condition if value not in (None, ())}
        return self.changes is not None and asked.isdisjoint(self.changes)


class Trigger(Model):
    """Effects that happen by themselves. Each game says `when` they can."""

    when: str
    effects: tuple[Effect, ...]


class CardFilter(Model):
    """Which cards an effect may take. Every key that is given must fit, and of a list any one item will do."""

    name: Several[Name] = ()
    name_contains: Several[Name] = ()
    """The name has one of these words in it."""
    other_than: Several[Name] = ()
    """The card has none of these names."""

    @model_serializer(mode="wrap")
    def _without_lists_of_one(self, serialize: SerializerFunctionWrapHandler) -> object:
        """Programs that read `danbo cards --json` are promised `color: blue`, not `[blue]`."""
        return {
            key: value[0] if isinstance(value, list | tuple) and len(value) == 1 else value
            for key, value in serialize(self).items()
        }

    @cached_property
    def asks_for_names(self) -> bool:
        return bool(self.name or self.name_contains or self.other_than)

    @cached_property
    def _spellings(self) -> tuple[frozenset[str], ...]:
        return tuple(map(spellings_of, (self.name, self.name_contains, self.other_than)))

    def allows_names(self, spellings: frozenset[str]) -> bool:
        names, words, others = self._spellings
        if (names and names.isdisjoint(spellings)) or not others.isdisjoint(spellings):
            return False
        return not words or any(word in spelling for word in words for spelling in spellings)


def among(wanted: tuple[str, ...], word: str | None) -> bool:
    """Whether `word` meets a list that a card may have left out."""
    return not wanted or word in wanted


class Transfer(Effect):
    """What `move` and `look` have in common: cards leave one of a player's zones for another."""

    source: str = Field(alias="from")
    to: str
    amount: CountOrAll = 1
    where: Word[DeckPlace] = "bottom"
    """Where in a deck the cards go."""
    then: tuple[Effect, ...] = ()
    each: tuple[Effect, ...] = ()
    """Effects whose `amount` counts once for each card that moved. They come before `then`."""
    optional: Flag = False
    """The player may stop early. So they may whenever `card` picks among hidden cards: nobody could check."""

    @abstractmethod
    def takes(self, card: Card) -> bool:
        """Whether this card may be chosen."""

    @abstractmethod
    def is_picky(self) -> bool:
        """Whether there could be a card that may not be chosen."""

    def is_automatic(self) -> bool:
        """Whether the cards move with nothing to choose."""
        return self.amount == ALL and not self.optional

    def most(self, there: int) -> int:
        """How many cards it moves at most, of the number that it could take."""
        return how_many(self.amount, there)

    def sequel(self, moved: int) -> tuple[Effect, ...]:
        """What follows once so many cards have moved."""
        whole = (moved > 0 or not self.optional) if self.amount == ALL else moved == self.amount
        scaled = (each.model_copy(update={"amount": dict(each)["amount"] * moved}) for each in self.each if moved)
        return (*scaled, *(self.then if whole else ()))

    @model_validator(mode="after")
    def _goes_somewhere(self) -> Self:
        if self.amount and self.source == self.to and not self._stays_in_deck():
            raise invalid("bad_route", source=self.source, to=self.to)
        if self.where != "bottom" and self.to != "deck":
            raise invalid("where_needs_deck")
        for effect in self.each:
            if isinstance(effect, Transfer) or not isinstance(dict(effect).get("amount"), int):
                raise invalid("each_needs_amount", verb=effect.do)
        return self

    def _stays_in_deck(self) -> bool:
        return self.to == "deck" and self.where == "top"


class MoveVerb(Transfer):
    """The `move` verb of both games."""

    do: Literal["move"]
    random: Flag = False
    """The cards are picked at random."""

    def is_automatic(self) -> bool:
        return self.random or super().is_automatic()

    @model_validator(mode="after")
    def _leaves_no_choice(self) -> Self:
        if self.random and (self.optional or self.amount == ALL):
            raise invalid("random_needs_number")
        return self


class LookVerb(Transfer):
    """The `look` verb of both games. Its user makes every choice, whoever owns the cards."""

    do: Literal["look"]
    top: PositiveCount = 1
    """How many cards of a deck are seen. A hand is seen whole."""
    reveal: Flag = False
    """Both players see them."""
    rest: str = "stay"

    def attaching(self, count: int) -> Effect | None:
        """If the cards taken go on the table: the effect that takes them there from the top of the deck."""
        return None

    def _stays_in_deck(self) -> bool:
        return self.to == "deck" and self.where != "shuffled"

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.source == "hand" and (self.top > 1 or self.rest != "stay" or self.attaching(1)):
            raise invalid("needs_look_at_deck")
        if self.source == "hand" and self.target == "you" and not self.reveal:
            raise invalid("own_hand_needs_reveal")
        if not self.amount and (self.to != "hand" or self.is_picky() or self.optional or self.then or self.each):
            raise invalid("look_needs_take")
        return self


def _no_sentence(written: object) -> object:
    if isinstance(written, str):
        raise invalid("effect_in_words", value=written)
    return written


_NO_SENTENCE = BeforeValidator(_no_sentence)


class Vocabulary:
    """Marks a field as holding one of a game's verbs.

    Verbs act on cards, and cards hold verbs. So cards name this, and `verbs.py` fills it in before any card is read.
    """

    verbs: UnionType

    def __get_pydantic_core_schema__(self, source: type, handler: GetCoreSchemaHandler) -> CoreSchema:
        return handler.generate_schema(Annotated[self.verbs, Field(discriminator="do"), tagged("do"), _NO_SENTENCE])
