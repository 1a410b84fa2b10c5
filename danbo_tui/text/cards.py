"""A card of either game in words. The text is made from the card's effects, so it can't disagree with them."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from danbo_tui.core.cards import Card, Effect
from danbo_tui.lbx.cards import LbxCard
from danbo_tui.lbx.effects import LbxEffect
from danbo_tui.musume.cards import MusumeCard
from danbo_tui.musume.effects import MusumeEffect
from danbo_tui.text import lbx, musume
from danbo_tui.text.effects import Passage, Wording
from danbo_tui.text.translator import Translator

__all__ = ["Passage", "effects_text", "headline", "passages", "plain_text"]


class _Writer(NamedTuple):
    models: Any
    traits: Callable[[Any, Translator], Iterator[str]]
    passages: Callable[[Any, Translator], Iterator[Passage]]
    wording: Callable[[Translator], Wording]


_WRITERS = (
    _Writer(LbxCard | LbxEffect, lbx.traits, lbx.passages, lbx.LbxWording),
    _Writer(MusumeCard | MusumeEffect, musume.traits, musume.passages, musume.MusumeWording),
)


def _writer(model: Card | Effect) -> _Writer:
    return next(writer for writer in _WRITERS if isinstance(model, writer.models))


def headline(card: Card, say: Translator) -> str:
    """One line to stand under the name: `Unit / Slash / HP 100 / melee`."""
    return say("card.divider").join((say(f"word.kind.{card.kind}"), *_writer(card).traits(card, say)))


def passages(card: Card, say: Translator) -> list[Passage]:
    """All of the card's rules that the headline leaves out."""
    return list(_writer(card).passages(card, say))


def effects_text(effects: Sequence[Effect], say: Translator) -> str:
    return _writer(effects[0]).wording(say).text(effects) if effects else ""


def plain_text(card: Card, say: Translator) -> str:
    """The whole card: its number, name and headline, then an indented line for each passage."""
    title = say("card.title", number=card.id, name=card.name, headline=headline(card, say))
    return "\n  ".join((title, *(say("card.passage", **passage._asdict()) for passage in passages(card, say))))
