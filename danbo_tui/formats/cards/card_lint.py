"""What is valid in a card set, but probably not what its writer meant."""

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from danbo_tui.core.cards import Card
from danbo_tui.core.positions import Fault
from danbo_tui.core.words import fold
from danbo_tui.formats.cards.card_sets import CardSet
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.problems import Problem, in_order, nearest
from danbo_tui.formats.yaml.documents import parse_documents

MISSPELT = 0.7
MOST_NAMES_COMPARED = 200

_NAME_BEFORE_HASH = re.compile(r"\bname: +([^\s\"'{#][^#]*?) #[0-9]")


def lint_card_set(card_set: CardSet, text: str, installed: Iterable[Card], pictures: Collection[str]) -> list[Problem]:
    """The warnings for a set. `text` is what `card_set` was read from."""
    document = parse_documents(text, card_set.file)[0]
    found = [*_pictures(card_set, pictures), *_references(card_set, installed)]
    problems = [document.problem(fault, meant) for fault, meant in found]
    problems += [
        Problem("cut_by_comment", {"value": cut[1]}, card_set.file, number)
        for number, line in enumerate(text.split("\n"), 1)
        if (cut := _NAME_BEFORE_HASH.search(line[:200]))
    ]
    return in_order([*problems, *_collisions(card_set)])


def _collisions(card_set: CardSet) -> list[Problem]:
    """The sets that an installed set keeps out, or those that would keep out a set that isn't installed yet."""
    pool, path = load_pool(card_set.game), Path(card_set.file).resolve()
    if installed := next((each.file for each in pool.sets if Path(each.file).resolve() == path), None):
        return [problem for problem in pool.problems if problem.facts.get("other") == installed]
    return [problem for problem in pool.collisions(card_set) if problem.key != "set_copied"]


def _pictures(card_set: CardSet, pictures: Collection[str]) -> Iterator[tuple[Fault, str | None]]:
    for index, card in enumerate(card_set.cards.values()):
        if card.art and fold(card.art) not in pictures:
            yield Fault("unknown_art", {"value": card.art}, ("cards", index, "art")), nearest(card.art, pictures)


def _references(card_set: CardSet, installed: Iterable[Card]) -> Iterator[tuple[Fault, str | None]]:
    """A name may be that of a card not yet typed in, so only a near miss or a list in one string gets a warning."""
    cards = (*installed, *card_set.cards.values())
    names = (name for card in cards for name in (card.name, getattr(card, "type", None)) if name)
    known = {fold(spelling): spelling for name in names for spelling in (name.en, name.ja)}
    unknown = [
        (("cards", index, key), name.en)
        for index, card in enumerate(card_set.cards.values())
        for key in ("team", "only", "fits")
        for name in getattr(card, key, ())
        if known.keys().isdisjoint((fold(name.en), fold(name.ja))) and fold(name.en) != "any"
    ]
    for keys, name in unknown[:MOST_NAMES_COMPARED]:
        if re.search("[,、]", fold(name)):
            yield Fault("joined_names", {"value": name}, keys), None
        elif meant := nearest(name, known.values(), MISSPELT):
            yield Fault("unknown_name", {"value": name}, keys), meant
