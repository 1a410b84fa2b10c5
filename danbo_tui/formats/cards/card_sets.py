"""Card sets: a header, and a list of one game's cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Generic

from danbo_tui.core.cards import Card
from danbo_tui.core.fields import CardId, Model, Word, plain_word
from danbo_tui.core.game import CardT
from danbo_tui.core.names import Name
from danbo_tui.core.words import GAME_NAMES, GameName, fold
from danbo_tui.formats.problems import MOST_PROBLEMS, BadFile, Problem, in_order, shortened
from danbo_tui.formats.reading import read_text
from danbo_tui.formats.validation import Findings, Format
from danbo_tui.formats.yaml.documents import Document, parse_documents
from danbo_tui.formats.yaml.yaml_hints import without_cards_at
from danbo_tui.games import GAMES

MOST_REREAD = 1_000_000
"""How many characters may be read again, in all, to find the problems behind a card that isn't YAML."""


class SetTitle(Model):
    id: CardId
    name: Name


class WrittenSet(Model):
    format: Format
    game: Word[GameName]
    set: SetTitle
    cards: tuple[object, ...]


@dataclass(frozen=True, eq=False)
class CardSet(Generic[CardT]):
    id: str
    name: Name
    game: GameName
    cards: Mapping[str, CardT]
    file: str
    lines: dict[str, int]
    """Where each card is written."""


def read_card_set(path: Path) -> CardSet:
    """Raises BadFile."""
    return parse_card_set(read_text(path), str(path))


def parse_card_set(text: str, file: str) -> CardSet:
    """Raises BadFile. An unchanged file is validated only once, good or bad, and gives the same object."""
    result = _parse_cached(text, file)
    if isinstance(result, CardSet):
        return result
    raise BadFile(result)


@lru_cache(maxsize=1024)
def _parse_cached(text: str, file: str) -> CardSet | list[Problem]:
    try:
        return _parse(text, file)
    except BadFile as bad:
        return bad.problems


def _parse(text: str, file: str) -> CardSet:
    (document, *others), unreadable = _readable_part(text, file)
    findings = Findings(document)
    findings.problems += unreadable
    findings.problems += [Problem("second_document", file=file, line=other.line) for other in others[:1]]
    written = findings.validate(WrittenSet)
    # If `game` is wrong, the cards' problems are still reported, for the game that most of them fit.
    game = game_of(document) or max(GAME_NAMES, key=lambda name: len(read_cards(Findings(document), name)))
    cards = read_cards(findings, game)
    findings.raise_any()
    assert written is not None
    lines = {card_id: document.line_of(("cards", index, "id")) for index, card_id in enumerate(cards)}
    return CardSet(written.set.id, written.set.name, written.game, cards, file, lines)


def _readable_part(text: str, file: str) -> tuple[list[Document], list[Problem]]:
    """Leaves out each card that stops the parser, so that it doesn't hide the other cards' problems."""
    problems: list[Problem] = []
    for _ in range(1 + MOST_REREAD // (len(text) + 1)):
        try:
            return parse_documents(text, file), problems
        except BadFile as bad:
            problems += bad.problems
            rest = without_cards_at(bad.problems, text)
        if rest is None or len(problems) >= MOST_PROBLEMS:
            break
        text = rest
    raise BadFile(in_order(problems))


def game_of(document: Document) -> GameName | None:
    """The game that a document names, whatever else is wrong with it."""
    written = plain_word(document.at("game"))
    return next((game for game in GAME_NAMES if game == written), None)


def read_cards(findings: Findings, game: GameName) -> dict[str, Card]:
    """The good cards under a document's `cards` key, by id. The others' problems go to `findings`."""
    document, model = findings.document, GAMES[game].written_card
    written = document.at("cards")
    cards: dict[str, Card] = {}
    first_lines: dict[str, int] = {}
    for index in range(len(written) if isinstance(written, list) else 0):
        if len(findings.problems) >= MOST_PROBLEMS:
            findings.add("gave_up", ("cards", index))
            break
        if card := findings.validate(model, "cards", index):
            cards[card.id] = card
        if isinstance(card_id := document.at("cards", index, "id"), str):
            keys = ("cards", index, "id")
            # Deck lists ignore letter case, so ids must differ by more than that.
            if fold(card_id) in first_lines:
                findings.add("duplicate_id", keys, card=shortened(card_id), first=first_lines[fold(card_id)])
            first_lines.setdefault(fold(card_id), document.line_of(keys))
    return cards
