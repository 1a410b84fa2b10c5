"""A draft as a file. It holds its cards and all its bundles, so it resumes alike whatever has changed since."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Annotated, Literal

from pydantic import Field

from danbo_tui.core.cards import Card
from danbo_tui.core.fields import Count, Model, Pile
from danbo_tui.core.seats import SEAT_NAMES, SEATS, SeatName, seat_named
from danbo_tui.core.words import GameName
from danbo_tui.draft.judge import Counts
from danbo_tui.draft.model import PICKS_A_ROUND, DeckDraft, DraftSetup
from danbo_tui.formats.cards.card_sets import read_cards
from danbo_tui.formats.json_documents import parse_json
from danbo_tui.formats.validation import FORMAT, Findings, Format, validate
from danbo_tui.games import GAMES
from danbo_tui.hotseat.record import Options, Player
from danbo_tui.storage.saved_parts import (
    BySeat,
    SavedOptions,
    SavedPlayer,
    Seed,
    by_seat,
    document_text,
    json_lines,
    to_json,
)

MOST_ROUNDS = 20
MOST_BUNDLES = 9
LARGEST_BUNDLE = 10

_Keys = tuple[str | int, ...]
_Bundle = Annotated[Pile, Field(min_length=1, max_length=LARGEST_BUNDLE)]
_Round = Annotated[list[_Bundle], Field(min_length=PICKS_A_ROUND, max_length=MOST_BUNDLES)]


class _SavedDraft(Model):
    format: Format
    kind: Literal["draft"]
    game: GameName
    players: BySeat[SavedPlayer]
    options: SavedOptions
    seed: Seed
    first: SeatName | None
    first_picker: SeatName
    picks: list[Count]
    decks: BySeat[Pile] | None = None
    rounds: Annotated[list[_Round], Field(min_length=1, max_length=MOST_ROUNDS)]
    spares: Pile
    cards: list[object]


def draft_text(draft: DeckDraft) -> str:
    setup = draft.setup
    settled = {
        "players": {SEAT_NAMES[seat]: {"name": each.name, "bot": each.bot} for seat, each in enumerate(setup.players)},
        "options": asdict(setup.options),
        "seed": str(setup.seed),
        "first": None if setup.first is None else SEAT_NAMES[setup.first],
        "first_picker": SEAT_NAMES[draft.first_picker],
        "picks": draft.picks,
        "decks": draft.decks and by_seat(map(_pile, draft.decks)),
        "spares": _pile(draft.spares),
    }
    entries = {
        **{key: to_json(value) for key, value in settled.items()},
        "rounds": json_lines(to_json([_pile(bundle) for bundle in bundles]) for bundles in draft.rounds),
        "cards": json_lines(to_json(card.as_data()) for card in draft.cards.values()),
    }
    return document_text({"format": FORMAT, "kind": "draft", "game": setup.game}, entries)


def _pile(counts: Counts) -> list[str]:
    return [f"{copies} {card_id}" for card_id, copies in counts.items()]


def parse_draft(text: str, file: str | None = None) -> DeckDraft:
    """Whatever it lets through can be picked to its end, and played. Raises BadFile."""
    document = parse_json(text, file)
    if document.at("format") is not None:
        validate(Format, document, "format")  # A newer format is reported alone.
    saved, findings = validate(_SavedDraft, document), Findings(document)
    cards = read_cards(findings, saved.game)
    findings.raise_any()
    _check_cards(findings, saved, cards)
    findings.raise_any()

    one, two = (Player(each.name, bot=each.bot) for each in saved.players.pair)
    first = seat_named(saved.first) if saved.first else None
    setup = DraftSetup(saved.game, (one, two), saved.seed, Options(**dict(saved.options)), first)
    rounds = [[Counts(bundle) for bundle in bundles] for bundles in saved.rounds]
    draft = DeckDraft(setup, cards, seat_named(saved.first_picker), rounds, Counts(saved.spares))
    _check_deck(findings, draft, draft.spares, "spares")
    findings.raise_any()

    for index, place in enumerate(saved.picks):
        if place not in draft.free:
            findings.add("draft.file.bad_pick", ("picks", index), number=index + 1, place=place)
            break
        draft.picks.append(place)
    findings.raise_any()
    _read_decks(findings, saved, draft)
    findings.raise_any()
    return draft


def _check_cards(findings: Findings, saved: _SavedDraft, cards: Mapping[str, Card]) -> None:
    piles: dict[_Keys, Iterable[str]] = {("spares",): saved.spares}
    for number, bundles in enumerate(saved.rounds):
        piles |= {("rounds", number, place): bundle for place, bundle in enumerate(bundles)}
    for keys, pile in piles.items():
        for card_id in dict.fromkeys(pile):
            if card_id not in cards:
                findings.add("card_not_saved", keys, card=card_id)


def _check_deck(findings: Findings, draft: DeckDraft, deck: Counts, *keys: str) -> None:
    for fault in GAMES[draft.setup.game].deck_faults(deck, draft.cards):
        findings.add(fault.problem, keys, **fault.facts)


def _read_decks(findings: Findings, saved: _SavedDraft, draft: DeckDraft) -> None:
    if saved.decks is None:
        draft.build_decks()
    elif not draft.is_over:
        findings.add("draft.file.early_decks", ("decks",))
    else:
        draft.decks = Counts(saved.decks.p1), Counts(saved.decks.p2)
        for seat in SEATS:
            if extra := draft.decks[seat] - draft.available(seat):
                findings.add("draft.file.not_picked", ("decks", SEAT_NAMES[seat]), card=next(iter(extra)))
            else:
                _check_deck(findings, draft, draft.decks[seat], "decks", SEAT_NAMES[seat])
