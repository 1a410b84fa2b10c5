"""One card's way from the form into its set."""

from pathlib import Path

from danbo_tui.core.cards import Card
from danbo_tui.core.words import GameName, fold
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import DeckList, own_decks
from danbo_tui.present.workshop.form import CardForm
from danbo_tui.present.workshop.shapes import Word, card_shape
from danbo_tui.present.workshop.values import Data, variant
from danbo_tui.storage.card_drafts import CardDraft, card_drafts
from danbo_tui.storage.own_sets import Cards, OwnSet
from danbo_tui.text.translator import Translator


def blank_card(own_set: OwnSet, kind: Word) -> Data:
    return variant(card_shape(own_set.game), kind, own_set.game) | {"id": own_set.title.id}


def new_card(own_set: OwnSet, kind: Word) -> CardDraft:
    """Raises BadFile."""
    return CardDraft(own_set, blank_card(own_set, kind) | {"id": _next_id(own_set)})


def copy_of(card: Card, own_set: OwnSet) -> CardDraft:
    """Raises BadFile."""
    return CardDraft(own_set, card.as_data() | {"id": _next_id(own_set)})


def change_of(card: Card, own_set: OwnSet) -> CardDraft:
    return CardDraft(own_set, card.as_data(), card.as_data())


def _next_id(own_set: OwnSet) -> str:
    return own_set.next_id(str(draft.card.get("id")) for draft in card_drafts())


def decks_using(game: GameName, *card_ids: str) -> list[DeckList]:
    return [deck for deck in own_decks()[0] if deck.game == game and not deck.cards.keys().isdisjoint(card_ids)]


class Editing:
    """The draft is written after every change, and the set only when the card is finished."""

    def __init__(self, draft: CardDraft, say: Translator) -> None:
        self.draft = draft
        self.trouble: OSError | None = None
        """Why the last change is not in the draft's file. The next change tries again."""
        self._others: dict[str, Card] = {}
        self.form = CardForm(draft.own_set.game, draft.card, say, lambda number: self._others.get(fold(number)))
        self.look_again()
        if draft.original is None and not draft.path.exists():
            self.form.treat_as_copy()

    def look_again(self) -> None:
        """Checks the card's number against the cards that are installed now."""
        itself = self.draft.own_set.path, self.draft.replaces
        self._others = {
            fold(number): card
            for card_set in load_pool(self.form.game).sets
            for number, card in card_set.cards.items()
            if (Path(card_set.file), number) != itself
        }
        self.form.refresh()

    def keep(self) -> None:
        if self.form.data == self.draft.card and not self.trouble:
            return
        self.draft.card = self.form.data
        try:
            self.draft.write()
            self.trouble = None
        except OSError as error:
            self.trouble = error

    @property
    def is_unchanged(self) -> bool:
        return self.form.card is not None and self.form.card.as_data() == self.draft.original

    def decks_left_behind(self) -> list[DeckList]:
        """The decks that have this card under a number that it is giving up."""
        old, card = self.draft.replaces, self.form.card
        return decks_using(self.form.game, old) if old and card and fold(old) != fold(card.id) else []

    def is_overtaken(self) -> bool:
        """Whether this very card has been changed in its file meanwhile. Raises BadFile."""
        now = [card.as_data() for card in self.draft.own_set.cards() if card.id == self.draft.replaces]
        return bool(now) and now[0] not in (self.draft.original, self.form.card and self.form.card.as_data())

    def become_new_card(self) -> None:
        """Leaves the card that this began as alone, and takes the next number. Raises BadFile."""
        self.form.change(self.form.with_value(("id",), _next_id(self.draft.own_set)))
        self.draft.original = None
        self.keep()
        self.look_again()

    def finish(self) -> Path | None:
        """Puts a valid card in its set, and gives where the old file is kept, if it is. Raises BadFile and OSError."""
        card, old = self.form.card, self.draft.replaces
        assert card is not None

        def with_card(cards: Cards) -> Cards:
            changed = [card if each.id == old else each for each in cards]
            return changed if any(each.id == old for each in cards) else [*cards, card]

        kept = None if self.is_unchanged else self.draft.own_set.rewrite(with_card, keep=self.is_overtaken())
        self.draft.delete()
        return kept
