"""A record as a file: JSON, with a line for each move, opening and card.

Whatever the reader lets through is safe to replay, whoever wrote the file.
"""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, ConfigDict, Field

from danbo_tui.core.adjust_notation import ADJUST, adjusted_cards
from danbo_tui.core.cards import Card
from danbo_tui.core.fields import Model, Pile, Reached
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import NOTATION, PLACES, Move, notate
from danbo_tui.core.positions import Position
from danbo_tui.core.seats import SEAT_NAMES, Seat, SeatName, Winner, seat_named
from danbo_tui.core.words import GameName, printable
from danbo_tui.formats.cards.card_sets import read_cards
from danbo_tui.formats.json_documents import JsonDocument, parse_json
from danbo_tui.formats.kinds import is_save
from danbo_tui.formats.problems import BadFile, Problem, shortened
from danbo_tui.formats.reading import read_any_size
from danbo_tui.formats.scenarios.scenarios import read_moves
from danbo_tui.formats.validation import FORMAT, Findings, Format, validate
from danbo_tui.games import GAMES
from danbo_tui.hotseat.record import Opening, Options, Player, Record, Undo
from danbo_tui.storage.saved_parts import (
    BySeat,
    Printable,
    SavedOptions,
    SavedPlayer,
    Seed,
    by_seat,
    document_text,
    json_lines,
    printable_text,
    to_json,
)

# The other deck rules aren't held against a save: one of them may have been corrected since.
UNDEALABLE = ("deck_size", "no_unit")
# Written only when set. So a save without them is written back as it was, and its review is still found.
OPTIONAL_KEYS = ("rival", "from_replay", "waiting")


def _printable_data(data: dict[str, object]) -> dict[str, object]:
    printable_text(json.dumps(data, ensure_ascii=False, allow_nan=False))
    return data


class _AfterMove(Model):
    after: Reached


class _SavedUndo(_AfterMove):
    seat: SeatName
    seen: BySeat[Reached]


class _SavedOpening(_AfterMove):
    seed: Seed
    position: dict[str, object]


class _SavedOutcome(Model):
    turn: int
    first: SeatName
    step: Printable
    to_move: SeatName | None
    legal: list[Printable]
    winner: Winner | None
    p1: Annotated[dict[str, object], AfterValidator(_printable_data)]
    p2: Annotated[dict[str, object], AfterValidator(_printable_data)]


class _SaveHeader(Model):
    """The keys that a list of saves needs."""

    model_config = ConfigDict(extra="ignore")

    format: Format
    kind: Literal["save"]
    game: GameName
    winner: Winner | None
    players: BySeat[SavedPlayer]
    options: SavedOptions = Field(default_factory=SavedOptions)
    score: BySeat[Reached]
    from_replay: bool | None = None
    waiting: bool = False

    def seated(self) -> tuple[Player, Player]:
        return Player(**dict(self.players.p1)), Player(**dict(self.players.p2))


class _Save(_SaveHeader):
    model_config = ConfigDict(extra="forbid")

    seed: Seed
    first: SeatName | None
    decks: BySeat[Pile] | None = None
    position: dict[str, object] | None = None
    moves: list[str]
    undos: list[_SavedUndo]
    openings: list[_SavedOpening]
    outcome: _SavedOutcome | None
    cards: list[object]


class SaveSummary(NamedTuple):
    game: GameName
    players: tuple[Player, Player]
    options: Options
    score: tuple[int, int]
    winner: Winner | None
    turn: int
    """0 during the set-up."""


def read_summary(path: Path) -> SaveSummary:
    """What a list says of a save, without checking its cards and positions. Raises BadFile."""
    document = _open(read_any_size(path), str(path))
    header, openings = validate(_SaveHeader, document), document.at("openings")
    last = len(openings) - 1 if isinstance(openings, list) else -1
    turn = 0 if last < 0 else validate(Reached | None, document, "openings", last, "position", "turn") or 1
    options = Options(**dict(header.options))
    return SaveSummary(header.game, header.seated(), options, header.score.pair, header.winner, turn)


def read_save(path: Path) -> Record:
    """Raises BadFile."""
    return parse_save(read_any_size(path), str(path))


def parse_save(text: str, file: str | None = None) -> Record:
    """Raises BadFile."""
    document = _open(text, file)
    save = validate(_Save, document)
    findings = Findings(document)
    cards = read_cards(findings, save.game)
    if (save.decks is None) == (save.position is None):
        findings.add("save_start", ())
    findings.raise_any()

    position = None if save.decks else _read_position(findings, save.game, cards, "position")
    decks = _deck_lists(position) if position else _read_decks(findings, save, cards)
    moves = list(read_moves(findings))
    findings.raise_any()

    matchup = Matchup.of(cards, *decks, also=cards)
    _check_moves(findings, save, moves, cards)
    openings = list(_read_openings(findings, save, matchup))
    if save.outcome and save.outcome.winner != save.winner:
        findings.add("other_winner", ("outcome", "winner"))
    findings.raise_any()

    undos = [Undo(undo.after, seat_named(undo.seat), undo.seen.pair) for undo in save.undos]
    return Record(
        save.game, matchup, save.seated(), save.seed, seat_named(save.first) if save.first else None, position,
        Options(**dict(save.options)), save.score.pair, moves, openings, undos, save.winner,
        dict(save.outcome) if save.outcome else None, save.from_replay, save.waiting,
    )  # fmt: skip


def _open(text: str, file: str | None) -> JsonDocument:
    """A newer format is reported alone: its other keys are not for this version to judge."""
    if text.strip() and not is_save(text) and not text.lstrip().startswith('{"format"'):
        raise BadFile([Problem("not_a_save", file=file)])
    document = parse_json(text, file)
    if document.at("format") is not None:
        validate(Format, document, "format")
    if not is_save(text):
        raise BadFile([Problem("not_a_save", file=file)])
    return document


def _deck_lists(position: Position) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return tuple(sorted(position.p1.deck_list())), tuple(sorted(position.p2.deck_list()))


def _read_decks(findings: Findings, save: _Save, cards: Mapping[str, Card]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    if save.decks is None:
        return (), ()
    for seat, deck in zip(SEAT_NAMES, save.decks.pair, strict=True):
        unknown = [card for card in dict.fromkeys(deck) if card not in cards]
        for card in unknown:
            findings.add("card_not_saved", ("decks", seat), card=card)
        for fault in () if unknown else GAMES[save.game].deck_faults(Counter(deck), cards):
            if fault.problem in UNDEALABLE:
                findings.add(fault.problem, ("decks", seat), **fault.facts)
    return save.decks.pair


def _read_position(findings: Findings, game: GameName, cards: Mapping[str, Card], *keys: str | int) -> Position | None:
    position = findings.validate(GAMES[game].written_position, *keys)
    faults = position.faults(cards) if position else []
    for problem, facts, path in faults:
        findings.add("card_not_saved" if problem == "unknown_card" else problem, (*keys, *path), **facts)
    return None if faults else position


def _check_moves(findings: Findings, save: _Save, moves: list[tuple[Seat, Move]], cards: Mapping[str, Card]) -> None:
    """Whether a move is legal is for the replay to find out, since the rules may have changed."""
    for index, (_, move) in enumerate(moves):
        named = () if "N" in NOTATION[move.kind] else move.args
        named = adjusted_cards(move.args) if move.kind == ADJUST else named
        if card := next((word for word in named if word not in cards and word not in PLACES), None):
            findings.add("card_not_saved", ("moves", index), card=shortened(card))
    for key, entries in (("undos", save.undos), ("openings", save.openings)):
        for index, entry in enumerate(entries):
            if entry.after > len(moves):
                findings.add("after_last_move", (key, index, "after"), after=entry.after, count=len(moves))


def _read_openings(findings: Findings, save: _Save, matchup: Matchup) -> Iterator[Opening]:
    for index, opening in enumerate(save.openings):
        keys = ("openings", index, "position")
        if position := _read_position(findings, save.game, matchup.cards, *keys):
            for seat, held, dealt in zip(SEAT_NAMES, _deck_lists(position), matchup.decks, strict=True):
                if held != dealt:
                    findings.add("other_cards", (*keys, seat))
            yield Opening(opening.after, position, opening.seed)


class _ByIdentity:
    """A cache key that is a model's identity. Hashing its fields would cost as much as serialising them."""

    def __init__(self, model: Model) -> None:
        self.model = model

    def __hash__(self) -> int:
        return id(self.model)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.model is self.model


@lru_cache(maxsize=1024)
def _serialised(key: _ByIdentity) -> str:
    """A game is written after every move, and its cards and past openings never change."""
    return to_json(key.model.as_data())


def _without_unset(entries: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in entries.items() if value is not None or key not in OPTIONAL_KEYS}


def _opening_text(opening: Opening) -> str:
    position = _serialised(_ByIdentity(opening.position))
    return f'{{"after": {opening.moves_made}, "seed": "{opening.seed}", "position": {position}}}'


def save_text(record: Record) -> str:
    # A deck's title can be its file's name, which may hold anything.
    players = (_without_unset(asdict(player)) | {"deck": printable(player.deck)} for player in record.players)
    # Seeds are text, because many JSON tools round a number above 2**53.
    settled = {
        "players": by_seat(players),
        "options": asdict(record.options),
        "score": by_seat(record.score),
        "from_replay": record.from_replay,
        "waiting": record.waiting or None,
        "seed": str(record.seed),
        "first": None if record.first is None else SEAT_NAMES[record.first],
    }
    decks = ([f"{count} {card}" for card, count in Counter(deck).items()] for deck in record.matchup.decks)
    undos = ({"after": after, "seat": SEAT_NAMES[seat], "seen": by_seat(seen)} for after, seat, seen in record.undos)
    start = record.position
    entries = {
        **{key: to_json(value) for key, value in _without_unset(settled).items()},
        "position" if start else "decks": _serialised(_ByIdentity(start)) if start else to_json(by_seat(decks)),
        "moves": json_lines(to_json(notate(seat, move)) for seat, move in record.moves),
        "undos": json_lines(map(to_json, undos)),
        "openings": json_lines(map(_opening_text, record.openings)),
        "outcome": to_json(record.outcome),
        "cards": json_lines(_serialised(_ByIdentity(card)) for card in record.matchup.cards.values()),
    }
    return document_text({"format": FORMAT, "kind": "save", "game": record.game, "winner": record.winner}, entries)
