"""A deck that is being edited. Every change is written to its file at once, and can be undone."""

from dataclasses import replace
from pathlib import Path

from danbo_tui.core.cards import Card
from danbo_tui.core.fields import MOST_COPIES
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.data_folder import keep_copy
from danbo_tui.formats.decks.decks import DeckList, broken_rules, deck_text, save_deck
from danbo_tui.formats.decks.names import copy_name
from danbo_tui.formats.decks.sharing import pool_with, renumbered
from danbo_tui.formats.problems import Problem
from danbo_tui.games import GAMES
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.builder.describers import DESCRIBERS


class Draft:
    def __init__(self, deck: DeckList) -> None:
        self._installed = load_pool(deck.game)
        self.deck = renumbered(deck, self._installed.values())
        """Beside the user's own cards, a shared deck's may need new numbers. Its file gets them at the first change."""
        self.pool = pool_with(self._installed, self.deck)
        self.trouble: OSError | None = None
        """Why the last change is not in the file. The next change tries again."""
        self.original: Path | None = None
        """Where the file that the user wrote by hand is kept, now that danbo has rewritten it."""
        self.favourites: dict[str, int] = {}
        """The few cards that the deck was filled around. A test never suggests taking them out."""
        self._earlier: list[DeckList] = []
        self._written: bytes | None = None

    @property
    def cards(self) -> list[Card]:
        """Each of the deck's cards once, by kind and then by id."""
        kinds = DESCRIBERS[self.deck.game].filters["kind"]
        return sorted(map(self.pool.__getitem__, self.deck.cards), key=lambda card: (kinds.index(card.kind), card.id))

    @property
    def copies(self) -> list[Card]:
        return [card for card in self.cards for _ in range(self.deck.cards[card.id])]

    @property
    def broken(self) -> list[Problem]:
        return broken_rules(self.deck.game, self.deck.cards, self.pool)

    @property
    def unread(self) -> list[Problem]:
        """The problems that lie in its file's lines, rather than in its choice of cards."""
        rules = {problem.key for problem in self.broken}
        return [problem for problem in self.deck.problems if problem.key not in rules]

    @property
    def too_many(self) -> set[str]:
        named = (str(problem.facts["card"]) for problem in self.broken if "card" in problem.facts)
        return {card for cards in named for card in cards.split(", ")}

    @property
    def room(self) -> int:
        """How many cards it lacks."""
        return GAMES[self.deck.game].deck_size - sum(self.deck.cards.values())

    @property
    def is_short(self) -> bool:
        """Whether more cards are all that it needs."""
        return self.room > 0 and not self.too_many

    def start_warning(self, say: Translator) -> str:
        """A sentence, if the deck is legal but often has nothing to play on turn 1."""
        return "" if self.broken else DESCRIBERS[self.deck.game].start_warning(self.copies, say)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def add(self, card_id: str, copies: int) -> None:
        """Adds copies, or takes them out. Going past the game's limit is allowed: it makes a draft."""
        before = self.deck.cards.get(card_id, 0)
        if card_id in self.pool and (after := max(0, min(before + copies, MOST_COPIES))) != before:
            counts = self.deck.cards | {card_id: after}
            self.change(replace(self.deck, cards={each: held for each, held in counts.items() if held}))

    def change(self, deck: DeckList) -> None:
        """A change to a shipped deck or a spreadsheet makes a copy of it."""
        if self.deck.shipped or (self.deck.path and self.deck.path.suffix != ".txt"):
            name = copy_name(deck.name) if deck.name == self.deck.name else deck.name
            self.deck = replace(self.deck, name=name, path=None, tier=None)
            deck = replace(deck, name=name)
        self._earlier.append(self.deck)
        self._become(deck)

    def take(self, pasted: DeckList) -> None:
        """Replaces the cards with a pasted list's. Those that the deck carried stay on offer."""
        deck, pasted = self.deck, renumbered(pasted, self.pool.values())
        notes, carried = (*deck.notes, *pasted.notes), {**deck.carried, **pasted.carried}
        self.change(replace(deck, cards=pasted.cards, notes=notes, warnings=pasted.warnings, carried=carried))

    def undo(self) -> None:
        if self._earlier:
            self._become(self._earlier.pop())

    def save(self) -> None:
        self._become(self.deck)

    def _become(self, deck: DeckList) -> None:
        before, self.deck = self.deck, replace(deck, path=self.deck.path, tier=None)
        self.pool = pool_with(self._installed, self.deck)
        try:
            self._keep_original(before)
            self.deck, self.trouble = save_deck(self.deck), None
            self._written = self.deck.path.read_bytes() if self.deck.path else None
        except OSError as error:
            self.deck, self.trouble = replace(self.deck, problems=self.broken), error

    def _keep_original(self, before: DeckList) -> None:
        """Copies the file aside if it isn't as danbo left it: it has its writer's layout, or was edited meanwhile."""
        path = before.path
        if path is None or path.suffix != ".txt" or not path.exists():
            return
        held = path.read_bytes()
        self._written = self._written or deck_text(before, "en").encode()
        if held != self._written:
            self.original, self._written = keep_copy(path), held
