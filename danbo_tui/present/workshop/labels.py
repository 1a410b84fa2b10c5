"""What the form calls a field or a word. One that the messages don't know goes by its key."""

import re

from danbo_tui.present.workshop.shapes import Word
from danbo_tui.text.translator import Translator

_TERMS = ("word.attribute", "word.color", "word.kind", "word.zone", "word.state", "word.weapon", "ailment.name")
_QUOTED_KEY = re.compile(r'(?<=["「])([a-z_]+)(?:: ([a-z_]+))?(?=["」])')


def field_message(say: Translator, owner: str, key: str) -> str | None:
    """`owner` is the name of the field's model."""
    return next(filter(say.knows, (f"field.of.{owner}.{key}", f"field.{key}")), None)


def word_message(say: Translator, key: str, word: Word) -> str | None:
    name = str(word).lower()
    messages = f"choice.{key}.{name}", f"choice.word.{name}", *(f"{terms}.{name}" for terms in _TERMS)
    return next(filter(say.knows, messages), None)


def field_label(say: Translator, owner: str, key: str) -> str:
    message = field_message(say, owner, key)
    return say(message) if message else key


def word_label(say: Translator, key: str, word: Word) -> str:
    message = word_message(say, key, word)
    return say(message) if message else str(word)


def with_labels(say: Translator, text: str) -> str:
    """A message about a file, with the keys that it quotes, as in "to: deck", called what the form calls them."""

    def labelled(quoted: re.Match[str]) -> str:
        key, word = quoted.groups()
        return field_label(say, "", key) + (f": {word_label(say, key, word)}" if word else "")

    return _QUOTED_KEY.sub(labelled, text)
