"""Scenarios: a start, some moves, and what should come of them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Annotated, Generic, NamedTuple

from pydantic import JsonValue
from typing_extensions import TypeVar

from danbo_tui.core.cards import Card
from danbo_tui.core.fields import NUMBER, ONE_OR_MORE, Model, Pile, Prose, Word
from danbo_tui.core.game import Game, Matchup
from danbo_tui.core.moves import CONCEDE, NOTATION, Move, UnreadableMove, read_seated_move
from danbo_tui.core.names import Bilingual
from danbo_tui.core.positions import Fault, Position
from danbo_tui.core.seats import SEAT_NAMES, Seat, SeatName, seat_named
from danbo_tui.core.words import GameName
from danbo_tui.formats.cards.card_sets import game_of, read_card_set, read_cards
from danbo_tui.formats.cards.pool import Pool, load_pool
from danbo_tui.formats.decks.decks import UNTITLED, DeckList, broken_rules, deck_called, load_deck
from danbo_tui.formats.decks.sharing import matchup_of
from danbo_tui.formats.problems import MOST_PROBLEMS, BadFile, Problem, in_order, nearest, shortened
from danbo_tui.formats.reading import LARGE_EXPORT, LARGEST_FILE, is_file
from danbo_tui.formats.scenarios.expectations import mismatches
from danbo_tui.formats.validation import FORMAT, Findings, Format, validate
from danbo_tui.formats.yaml.documents import DEEPEST, Document, yaml_text
from danbo_tui.games import GAMES
from danbo_tui.text.narrator import Narrator
from danbo_tui.text.translator import Translator

Lines = Annotated[tuple[Prose, ...], ONE_OR_MORE]
LAST_TURN = 999_999_999


class DeckPair(Model):
    p1: object
    p2: object


class Scenario(Model):
    """The keys that don't depend on the game. Lessons and puzzles are subclasses with more of them."""

    format: Format
    game: Word[GameName]
    title: Bilingual | None = None
    sets: Lines = ()
    cards: tuple[object, ...] = ()
    position: dict[str, object] | None = None
    """As written. `Loaded.position` is the model."""
    decks: DeckPair | None = None
    first: Word[SeatName] | None = None
    """With `decks`, in place of the coin toss."""
    seed: Annotated[int, NUMBER] = 0
    moves: Lines = ()
    expect: dict[str, object] | None = None


ScenarioT = TypeVar("ScenarioT", bound=Scenario, covariant=True, default=Scenario)


@dataclass(frozen=True)
class Loaded(Generic[ScenarioT]):
    """A scenario that can be played."""

    scenario: ScenarioT
    cards: Mapping[str, Card]
    matchup: Matchup
    position: Position | None
    moves: list[tuple[Seat, Move]]
    document: Document

    @property
    def first(self) -> Seat | None:
        """None for a coin toss, or where the position says who is first."""
        return seat_named(self.scenario.first) if self.scenario.first else None

    def new_game(self) -> Game:
        """The start of the scenario, before `begin` and without its moves."""
        engine, seed = GAMES[self.scenario.game], self.scenario.seed
        if self.position is None:
            return engine.deal(self.matchup, seed, self.first)
        return engine.from_position(self.matchup.cards, self.position, seed)


class ScenarioResult(NamedTuple):
    outcome: dict[str, JsonValue]
    failures: list[Problem]


class ScenarioReader:
    """Loads the documents of one file, reading each set that they name only once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._pools: dict[tuple[GameName, tuple[str, ...] | None], Pool] = {}
        self._deck_called = cache(deck_called)

    def load(self, document: Document, model: type[ScenarioT]) -> Loaded[ScenarioT]:
        """Raises BadFile."""
        findings = Findings(document)
        scenario = findings.validate(model)
        moves = list(read_moves(findings))
        game = game_of(document)
        has_position = document.at("position") is not None
        if isinstance(document.data, dict) and has_position == (document.at("decks") is not None):
            findings.add("one_start", ())
        if game is None:
            raise BadFile(in_order(findings.problems))
        cards = self._cards(findings, game)
        position, decks = None, []
        if has_position:
            position = _read_position(findings, game, cards)
        elif cards is not None:
            cards = dict(cards)
            decks = [self._deck(findings, game, cards, seat) for seat in SEAT_NAMES if document.at("decks", seat)]
            if scenario and scenario.decks:
                for seat in (seat for seat in SEAT_NAMES if not document.at("decks", seat)):
                    findings.add("no_value", ("decks", seat))
        findings.raise_any()
        assert scenario is not None and cards is not None
        if position:
            matchup = Matchup.of(cards, position.p1.deck_list(), position.p2.deck_list(), position.card_ids())
        else:
            matchup = matchup_of(cards, *decks)
            cards = {**cards, **matchup.cards}
        return Loaded(scenario, cards, matchup, position, moves, document)

    def _cards(self, findings: Findings, game: GameName) -> Mapping[str, Card] | None:
        """The cards that a scenario plays with. None if some are bad, for then nothing can be called unknown."""
        document, before = findings.document, len(findings.problems)
        inline = read_cards(findings, game)
        try:
            names = validate(Lines, document, "sets")
            pool = self._pool(document, game, names if names or document.at("cards") else None)
        except BadFile as bad:
            findings.problems += bad.problems
            return None
        if len(findings.problems) > before:
            return None
        for index, card_id in enumerate(inline):
            if clash := pool.clash(card_id):
                findings.add("id_taken", ("cards", index, "id"), **clash)
        return {**pool, **inline} if inline else pool

    def _pool(self, document: Document, game: GameName, names: tuple[str, ...] | None) -> Pool:
        """The named sets, or with None the installed ones."""
        if (game, names) not in self._pools:
            self._pools[game, names] = load_pool(game) if names is None else self._read_sets(document, game, names)
        return self._pools[game, names]

    def _read_sets(self, document: Document, game: GameName, names: tuple[str, ...]) -> Pool:
        sets, problems = [], []
        for index, name in enumerate(names):
            try:
                if not is_file(self.folder / name):
                    raise BadFile([document.problem(Fault("no_set", {"name": shortened(name)}, ("sets", index)))])
                sets.append(card_set := read_card_set(self.folder / name))
                if card_set.game != game:
                    facts = {"found": card_set.game, "wanted": game}
                    problems.append(document.problem(Fault("wrong_game", facts, ("sets", index))))
            except BadFile as bad:
                problems += bad.problems
        pool = Pool(game, dict.fromkeys(sets), problems)
        if pool.problems:
            raise BadFile(pool.problems)
        return pool

    def _deck(self, findings: Findings, game: GameName, cards: dict[str, Card], seat: SeatName) -> DeckList:
        """A legal deck: a list of cards, a file beside the scenario, or an installed deck, whose cards join `cards`."""
        keys = ("decks", seat)
        written = findings.document.at(*keys)
        if not isinstance(written, str):
            return DeckList(UNTITLED, game, Counter(_listed_deck(findings, game, cards, keys)))
        try:
            if is_file(self.folder / written):
                deck = load_deck(self.folder / written, game, cards)
            else:
                deck, installed = self._deck_called(written, game), self._pool(findings.document, game, None)
                cards |= {each: installed[each] for each in deck.cards.keys() - cards.keys() - deck.carried.keys()}
        except BadFile as bad:
            line, file = findings.document.line_of(keys), findings.document.file
            findings.problems += [each if each.file else replace(each, file=file, line=line) for each in bad.problems]
            return DeckList(UNTITLED, game, {})
        findings.problems += deck.problems
        return deck


def read_moves(findings: Findings) -> Iterator[tuple[Seat, Move]]:
    written = findings.document.at("moves")
    for index, text in enumerate(written if isinstance(written, list) else [written]):
        if len(findings.problems) >= MOST_PROBLEMS:
            return
        try:
            if isinstance(text, str):
                yield read_seated_move(text)
        except UnreadableMove as error:
            kind = error.text.partition(" ")[0]
            meant = None if error.usage else nearest(kind, NOTATION)
            problem = "move_usage" if error.usage else "not_a_move"
            findings.add(problem, ("moves", index), meant, move=shortened(text), usage=error.usage)


def _read_position(findings: Findings, game: GameName, cards: Mapping[str, Card] | None) -> Position | None:
    if findings.document.at("first"):
        findings.add("first_needs_decks", ("first",))
    position = findings.validate(GAMES[game].written_position, "position")
    if position and position.turn > LAST_TURN:
        findings.add("too_big", ("position", "turn"), value=position.turn, le=LAST_TURN)
    for fault in position.faults(cards) if position and cards is not None else ():
        meant = nearest(str(fault.facts["card"]), cards or ()) if fault.problem == "unknown_card" else None
        findings.add(fault.problem, ("position", *fault.path), meant, **fault.facts)
    return position


def _listed_deck(findings: Findings, game: GameName, cards: Mapping[str, Card], keys: tuple[str, str]) -> list[str]:
    pile = findings.validate(Pile, *keys)
    unknown = [card_id for card_id in dict.fromkeys(pile or ()) if card_id not in cards]
    for card_id in unknown:
        findings.add("unknown_card", keys, nearest(card_id, cards), card=card_id)
    for broken in broken_rules(game, Counter(pile), cards) if pile and not unknown else ():
        findings.add(broken.key, keys, **broken.facts)
    return list(pile or ())


def run_scenario(loaded: Loaded[Scenario], say: Translator | None = None) -> ScenarioResult:
    """Plays the moves up to the first that is refused. `say` is the language of a refusal's reason."""
    scenario, document = loaded.scenario, loaded.document
    game = loaded.new_game()
    game.run()
    refused: dict[str, JsonValue] | None = None
    failures, expect = [], scenario.expect or {}
    for index, (seat, move) in enumerate(loaded.moves):
        if refusal := game.refusal(seat, move):
            narrator = Narrator(say or Translator("en"), loaded.cards, SEAT_NAMES)
            refused = {"move": scenario.moves[index], "rule": refusal.rule, "reason": narrator.reason(refusal)}
            if "refused" not in expect:
                facts = {"move": refused["move"], "reason": narrator.refusal(refusal)}
                failures.append(document.problem(Fault("refused", facts, ("moves", index))))
            break
        if move == CONCEDE:
            game.play(seat, move)
        else:
            game.apply(move)
    outcome = outcome_of(game, refused)
    for fault in mismatches(expect, outcome):
        meant = nearest(str(fault.path[-1]), str(fault.facts.get("choices", "")).replace(",", "").split())
        failures.append(document.problem(fault._replace(path=("expect", *fault.path)), meant))
    return ScenarioResult(outcome, failures)


def outcome_of(game: Game, refused: dict[str, JsonValue] | None = None) -> dict[str, JsonValue]:
    """A game as `danbo scenario --json` prints it."""
    outcome = game.outcome()
    sides: dict[str, JsonValue] = {seat: outcome.pop(seat) for seat in SEAT_NAMES}
    return {**outcome, "refused": refused, **sides}


def scenario_text(
    game: GameName, cards: Mapping[str, Card], position: Position, seed: int, title: str = "", moves: Sequence[str] = ()
) -> str:
    """A scenario that starts at `position`, and needs no other file."""
    head = {"format": FORMAT, "game": game, **({"title": title} if title.strip() else {}), "seed": seed}
    start = {"turn": position.turn, "first": position.first} | position.as_data()
    written = [cards[card_id].as_data() for card_id in sorted(set(position.card_ids()))]
    # The document and its list of cards are two levels.
    used = [card if _depth(card) + 2 <= DEEPEST else _without_brackets(card) for card in written]
    text = yaml_text({**head, "position": start, "moves": list(moves), "cards": used})
    # Windows writes two bytes for each line's end.
    return text if len(text.encode("utf-8")) + text.count("\n") <= LARGEST_FILE else LARGE_EXPORT + text


def _depth(data: object) -> int:
    if isinstance(data, dict):
        data = list(data.values())
    return 1 + max(map(_depth, data), default=0) if isinstance(data, list) else 0


def _without_brackets(data: object) -> object:
    """A card with each list of one item written as that item, which is as shallow as its author could write it."""
    if isinstance(data, dict):
        return {key: _without_brackets(value) for key, value in data.items()}
    if isinstance(data, list):
        return _without_brackets(data[0]) if len(data) == 1 else [_without_brackets(item) for item in data]
    return data
