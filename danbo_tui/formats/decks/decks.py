"""Decks: reading and writing their lists, and finding the shipped ones and the user's."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from danbo_tui.core.cards import Card
from danbo_tui.core.fields import MOST_COPIES, plain_word
from danbo_tui.core.names import Bilingual
from danbo_tui.core.words import GAME_NAMES, GameName, Language, fold, printable
from danbo_tui.formats.cards.pool import Pool, load_pool
from danbo_tui.formats.cards.shipped import SHIPPED
from danbo_tui.formats.data_folder import free_path, home, write_atomically
from danbo_tui.formats.decks.card_index import CardIndex
from danbo_tui.formats.decks.carried import carried_set, carried_text, overlaid, split_carried
from danbo_tui.formats.decks.deck_lists import DeckReading, DeckText
from danbo_tui.formats.problems import BadFile, Problem, in_order, nearest, shortened
from danbo_tui.formats.reading import LARGEST_FILE, LARGEST_FILE_MB, files_in, is_file, read_text, tidy
from danbo_tui.games import GAMES
from danbo_tui.text.translator import Translator

SUFFIXES = (".txt", ".csv", ".tsv", ".md", ".deck", ".dck", ".dec", ".dek", ".json")
LONGEST_NAME = 80
LONGEST_PLAN = 2000
UNTITLED = Bilingual(en=Translator("en")("problem.untitled"), ja=Translator("ja")("problem.untitled"))

Tier = Literal["starter", "theme", "tournament"]

_indexes: dict[GameName, CardIndex] = {}


@dataclass(frozen=True)
class DeckList:
    """A list of cards. One with `problems` is a draft: it can be kept and edited, but not played."""

    name: Bilingual
    game: GameName
    cards: dict[str, int]
    plan: Bilingual | None = None
    path: Path | None = None
    tier: Tier | None = None
    """Only a shipped deck has one."""
    problems: list[Problem] = field(default_factory=list, compare=False)
    """Lines that couldn't be read, then the deck rules that it breaks."""
    notes: tuple[str, ...] = field(default=(), compare=False)
    """The file's comments and unread lines, which saving keeps as comments."""
    warnings: tuple[Problem, ...] = field(default=(), compare=False)
    """Lines that give a card's id another name than it has here. They don't make it a draft."""
    carried: Mapping[str, Card] = field(default_factory=dict)
    """The cards that its own file defines, by id. In this deck they stand before any others of those ids."""

    @property
    def shipped(self) -> bool:
        return self.tier is not None

    def held(self, pool: Mapping[str, Card]) -> list[Card]:
        """Each of its cards once, unless it is neither carried nor in `pool`."""
        return [card for card_id in self.cards if (card := self.carried.get(card_id) or pool.get(card_id))]

    def plays_as(self, other: "DeckList") -> bool:
        """Whether both have the same copies of the same cards, carried or installed."""
        if (self.game, self.cards) != (other.game, other.cards):
            return False
        pool = load_pool(self.game)
        return set(self.held(pool)) == set(other.held(pool))

    def card_list(self) -> list[str]:
        return [card for card, copies in self.cards.items() for _ in range(copies)]


def read_deck(
    text: str, game: GameName | None = None, path: Path | None = None, cards: Mapping[str, Card] | None = None
) -> DeckList:
    """Reads a list, with the installed cards unless given `game` and its `cards`.

    Bad lines become the deck's `problems`. Raises BadFile only for text that is past a limit, or is another game's.
    """
    return _read_deck(text, game, path, _index if cards is None else lambda name: _index(name, cards), cards is None)


def _read_deck(
    text: str, game: GameName | None, path: Path | None, index_of: Callable[[GameName], CardIndex], installed: bool
) -> DeckList:
    file = str(path) if path else None
    if len(text) > LARGEST_FILE:  # Pasted text has not met a file's limit.
        raise BadFile([Problem("too_large", {"limit": LARGEST_FILE_MB}, file)])
    listed, card_set = split_carried(tidy(text), file)
    written, carried = DeckText(listed, file), card_set.cards if card_set else {}
    declared = next((name for name in GAME_NAMES if name == plain_word(written.headers.get("game"))), None)
    if card_set and declared not in (None, card_set.game):
        raise BadFile([Problem("wrong_game", {"found": card_set.game, "wanted": declared}, file)])
    declared = card_set.game if card_set else declared
    if game and declared and game != declared:
        raise BadFile([Problem("wrong_game", {"found": declared, "wanted": game}, file)])
    given = game or declared
    readings = {}
    for each in (given,) if given else GAME_NAMES:
        index = CardIndex(overlaid(index_of(each).cards, carried)) if carried else index_of(each)
        reading = readings[each] = DeckReading(written, index, GAMES[each].deck_size)
        if reading.is_whole and reading.recognised >= len(written.lines) - 1:
            break  # A whole deck, with a title at most, is no other game's.
    game, of_game = _choose_game(readings, file)
    reading = readings[game]
    unread = in_order([*written.problems, *reading.problems()])
    if unread and given and not declared and installed:
        of_game += _other_games(written, reading, game)
    unread_lines = {problem.line for problem in unread}
    notes = (*written.comments, *(f"# {line.strip()}" for number, line in written.lines if number in unread_lines))
    title = written.headers.get("name") or next(iter(reading.titles), path.stem if path else None)
    name = _bilingual(title, written.headers.get("name.ja"), LONGEST_NAME) or UNTITLED
    plan = _bilingual(written.headers.get("plan"), written.headers.get("plan.ja"), LONGEST_PLAN)
    broken = [
        replace(problem, file=file, line=reading.lines.get(str(problem.facts.get("card")).rpartition(" ")[2]))
        for problem in broken_rules(game, reading.cards, reading.index.cards)
    ]
    warnings = tuple({problem.facts["number"]: problem for problem in reading.warnings}.values())
    problems = of_game + unread + broken
    return DeckList(name, game, dict(reading.cards), plan, path, None, problems, notes, warnings, carried)


def _index(game: GameName, cards: Mapping[str, Card] | None = None) -> CardIndex:
    """The installed cards are indexed once, until their files change."""
    cards = load_pool(game) if cards is None else cards
    if not isinstance(cards, Pool):
        return CardIndex(cards)
    if game not in _indexes or _indexes[game].cards is not cards:
        _indexes[game] = CardIndex(cards)
    return _indexes[game]


def broken_rules(game: GameName, deck: Mapping[str, int], cards: Mapping[str, Card]) -> list[Problem]:
    """Why these counts of known cards can't be played (L1, M1)."""
    return [Problem(fault.problem, fault.facts) for fault in GAMES[game].deck_faults(deck, cards)]


def _choose_game(readings: dict[GameName, DeckReading], file: str | None) -> tuple[GameName, list[Problem]]:
    """The game that knows the most lines. The two share names, so the deck's size may have to settle it."""
    fit = {game: (reading.recognised, reading.is_whole) for game, reading in readings.items()}
    best, *others = sorted(readings, key=lambda game: fit[game], reverse=True)
    if not others or fit[best] != fit[others[0]]:
        return best, []
    return best, [Problem("which_game" if readings[best].recognised else "no_cards", file=file)]


def _other_games(written: DeckText, reading: DeckReading, wanted: GameName) -> list[Problem]:
    """Says so if the reason that lines weren't read is that they are another game's cards."""
    return [
        Problem("wrong_game", {"found": game, "wanted": wanted}, written.file)
        for game in GAME_NAMES
        if game != wanted
        and DeckReading(written, _index(game), GAMES[game].deck_size).recognised > 2 * reading.recognised
    ]


def _bilingual(english: str | None, japanese: str | None, longest: int) -> Bilingual | None:
    english, japanese = (printable(text or "").strip()[:longest] for text in (english, japanese))
    return Bilingual(en=english or japanese, ja=japanese or english) if english or japanese else None


def deck_text(deck: DeckList, language: Language) -> str:
    """The list as danbo writes it. `read_deck` gives the same deck back."""
    cards = overlaid(load_pool(deck.game), deck.carried)
    lines = [*_headers("name", deck.name), f"# game: {deck.game}", *_headers("plan", deck.plan), *deck.notes]
    other_names = _other_names(deck, cards)
    for card_id, copies in deck.cards.items():
        name = other_names.get(card_id) or (cards[card_id].name.in_language(language) if card_id in cards else "")
        lines += [
            f"{min(copies - done, MOST_COPIES)} {card_id} {name}".rstrip() for done in range(0, copies, MOST_COPIES)
        ]
    below = carried_text(carried_set(deck.game, deck.name, deck.carried)) if deck.carried else ""
    return "\n".join(lines) + "\n" + below


def _other_names(deck: DeckList, cards: Mapping[str, Card]) -> dict[str, str]:
    """The names that drew a warning stay in the list, so that saving doesn't hide the disagreement."""
    names = {str(each.facts["number"]): str(each.facts["written"]) for each in deck.warnings}
    return {
        card_id: name
        for card_id, name in names.items()
        if read_deck(f"1 {card_id} {name}", deck.game, cards=cards).cards == {card_id: 1}
    }


def _headers(key: str, words: Bilingual | None) -> Iterator[str]:
    if words:
        yield f"# {key}: {words.en}"
        if words.ja != words.en:
            yield f"# {key}.ja: {words.ja}"


def load_deck(path: Path, game: GameName | None = None, cards: Mapping[str, Card] | None = None) -> DeckList:
    """Raises BadFile."""
    return read_deck(read_text(path), game, path, cards)


def shipped_decks(game: GameName) -> list[DeckList]:
    paths = sorted((SHIPPED / game / "decks").glob("*.txt"))
    cards = load_pool(game)
    return [_with_tier(load_deck(path, game, cards)) for path in paths]


def _with_tier(deck: DeckList) -> DeckList:
    """A shipped deck's one comment gives its tier. In a user's file, the same line is only a comment."""
    (tier,) = (tier for tier in get_args(Tier) if f"# tier: {tier}" in deck.notes)
    return replace(deck, tier=tier, notes=())


def own_decks() -> tuple[list[DeckList], list[Problem]]:
    """The user's decks of both games, drafts too, and why the other files in their folder were skipped."""
    decks, skipped, index_of = [], [], cache(_index)
    for path in files_in(home() / "decks", SUFFIXES):
        try:
            deck = _read_deck(read_text(path), None, path, index_of, installed=True)
        except BadFile as bad:
            skipped += bad.problems
            continue
        if deck.problems and deck.problems[0].key == "no_cards":
            skipped.append(deck.problems[0])
        else:
            decks.append(deck)
    return decks, skipped


def list_decks(game: GameName | None = None, own: list[DeckList] | None = None) -> list[DeckList]:
    """The shipped decks in their files' order, then the user's, which are read unless given."""
    games = (game,) if game else GAME_NAMES
    own = own_decks()[0] if own is None else own
    return [*(deck for name in games for deck in shipped_decks(name)), *(deck for deck in own if deck.game in games)]


def starters(game: GameName) -> tuple[DeckList, DeckList]:
    first, second, *_ = shipped_decks(game)
    return first, second


def playable_decks(game: GameName, first: str | Path | None, second: str | Path | None) -> tuple[DeckList, DeckList]:
    """Both seats' decks, by name or file, or else their starters. Raises BadFile unless both are legal."""
    decks, problems = [], []
    for starter, wanted in zip(starters(game), (first, second), strict=True):
        try:
            decks.append(starter if wanted is None else find_deck(wanted, game))
            problems += decks[-1].problems
        except BadFile as bad:
            problems += bad.problems
    if problems:
        raise BadFile(problems)
    return decks[0], decks[1]


def find_deck(name_or_file: str | Path, game: GameName | None = None) -> DeckList:
    """A deck by its file, or else by its name. Raises BadFile."""
    path = Path(name_or_file)
    if is_file(path) or isinstance(name_or_file, Path):
        return load_deck(path, game)
    try:
        return deck_called(name_or_file, game)
    except BadFile as bad:
        if bad.problems[0].key != "no_deck" or not path.is_absolute():
            raise
    return load_deck(path, game)  # A pipe, or else the reason that it isn't a file.


def deck_called(wanted: str, game: GameName | None = None) -> DeckList:
    """An installed deck by its name in either language, or by its file's name. Raises BadFile."""
    decks = list_decks(game)
    found = _called(wanted, decks) or _called(wanted, list_decks() if game else [])
    if not found:
        meant = nearest(wanted, [name for deck in decks for name in (deck.name.en, deck.name.ja)], 0.5)
        raise BadFile([Problem("no_deck", {"name": shortened(wanted)}, nearest=meant)])
    if game and found[0].game != game:
        raise BadFile([Problem("wrong_game", {"found": found[0].game, "wanted": game}, about=(wanted,))])
    if not all(found[0].plays_as(deck) for deck in found[1:]):
        choices = ", ".join(str(deck.path) for deck in found)
        raise BadFile([Problem("ambiguous_deck", {"name": shortened(wanted), "choices": choices})])
    return found[0]


def _called(wanted: str, decks: list[DeckList]) -> list[DeckList]:
    key = fold(wanted)
    by_name = [deck for deck in decks if key in (fold(deck.name.en), fold(deck.name.ja))]
    return by_name or [deck for deck in decks if deck.path and key in (fold(deck.path.name), fold(deck.path.stem))]


def save_deck(deck: DeckList) -> DeckList:
    """Writes a deck to the user's folder, and gives it back as it now reads. Raises OSError.

    Only a text file of the user's own is written over: a shipped deck or a spreadsheet is copied.
    """
    folder, path = home() / "decks", deck.path
    if path is None or deck.shipped or path.suffix != ".txt" or not path.resolve().is_relative_to(folder.resolve()):
        path = free_path(folder, deck.name.en, "deck", ".txt")
    text = deck_text(deck, "en")
    write_atomically(path, text)
    return read_deck(text, deck.game, path)
