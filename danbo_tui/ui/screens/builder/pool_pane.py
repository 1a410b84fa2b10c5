"""The card pool, under its search box, its filters and its order."""

from collections.abc import Mapping
from functools import cached_property, partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Input

from danbo_tui.core.cards import Card
from danbo_tui.core.words import LANGUAGES, fold
from danbo_tui.formats.cards.pool import Pool
from danbo_tui.text.cards import plain_text
from danbo_tui.text.translator import Translator
from danbo_tui.ui.protocols import services
from danbo_tui.ui.screens.ask import TextBox
from danbo_tui.ui.screens.builder.button_row import ButtonRow
from danbo_tui.ui.screens.builder.describers import DESCRIBERS
from danbo_tui.ui.screens.builder.lists import CardList, ColumnHeadings
from danbo_tui.ui.widgets.keys import PageCommand
from danbo_tui.ui.widgets.menu import next_value
from danbo_tui.ui.widgets.words import Words

# Children type hiragana where a name has katakana, and leave out the dots and dashes.
_LOOSELY = {**{code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}, ord("・"): None, ord("-"): None}


def _loose(text: str) -> str:
    return fold(text).translate(_LOOSELY)


class CardSearch:
    """Finds cards by their words, in either language, and by kind, attribute and colour."""

    def __init__(self, cards: Mapping[str, Card]) -> None:
        self._cards = list(cards.values())

    def find(self, words: str, filters: Mapping[str, str | None]) -> list[Card]:
        """The cards that have every word and fit every filter that is set. Those with the words in their name lead."""
        wanted = _loose(words).split()
        named, others = [], []
        for card in self._cards:
            if all(value in (None, getattr(card, key, None)) for key, value in filters.items()):
                if all(word in self._names[card.id] for word in wanted):
                    named.append(card)
                elif all(word in self._texts[card.id] for word in wanted):
                    others.append(card)
        return named + others

    @cached_property
    def _names(self) -> dict[str, str]:
        return {card.id: _loose(f"{card.name.en} {card.name.ja}") for card in self._cards}

    @cached_property
    def _texts(self) -> dict[str, str]:
        translators = [Translator(language) for language in LANGUAGES]
        return {card.id: _loose(" ".join(plain_text(card, say) for say in translators)) for card in self._cards}


class PoolPane(Vertical):
    class Sorted(Message):
        """The order has changed."""

    def __init__(self, pool: Pool, card_list: CardList) -> None:
        super().__init__(classes="pane list", id="pool")
        self.list, self.order = card_list, "number"
        self._describer, self._headings = DESCRIBERS[pool.game], ColumnHeadings(card_list, self.sort)
        self.box = TextBox(max_length=200, compact=True, id="search")
        self._filter_buttons = ButtonRow(self._press, id="filters")
        self.focus_order = self.box, self._filter_buttons, self.list
        """What the up and down arrows pass through."""
        self._nothing = Words(classes="muted remark")
        self._pool = pool
        self._search = CardSearch(pool)
        self._set_names = {card_set.id: card_set.name for card_set in pool.sets if card_set.cards}
        self._values = {**self._describer.filters, "set": list(self._set_names)}
        self._filters: dict[str, str | None] = dict.fromkeys(self._values)

    def compose(self) -> ComposeResult:
        yield from (self.box, self._filter_buttons, self._nothing, self._headings, self.list)

    def update_text(self) -> None:
        say = services(self).say
        self.box.placeholder = say("builder.pool.placeholder")
        self._nothing.show(say("builder.pool.nothing"))
        self._narrow(None)

    def commands(self) -> list[PageCommand]:
        say = services(self).say
        if self.box.has_focus:
            return [PageCommand("escape", say("builder.pool.clear"), self._clear)]
        filters = (
            PageCommand(key[0], say(f"builder.filter.by_{key}"), partial(self._turn_filter, index), shown=False)
            for index, key in enumerate(self._filters)
        )
        return [
            PageCommand("/", say("builder.pool.search"), partial(self.screen.set_focus, self.box)),
            self.sort_command(),
            *filters,
            PageCommand("x", say("builder.pool.show_all"), self._clear, shown=len(self.list.cards) < len(self._pool)),
        ]

    @property
    def cards_of_set(self) -> set[str] | None:
        """None unless the list is narrowed to a set. One set may be written over several files."""
        return {card for each in self._pool.sets if each.id == self._filters["set"] for card in each.cards} or None

    def sort_command(self) -> PageCommand:
        return PageCommand("o", services(self).say("builder.sort"), self._next_order)

    def sort(self, order: str) -> None:
        self.order = order
        self._narrow(0)
        self.post_message(self.Sorted().set_sender(self))

    def titled(self, title: str) -> Content:
        """A list's title, with its order."""
        say = services(self).say
        return Content(title if self.order == "number" else f"{title} · {say(f'builder.order.{self.order}')}")

    def on_input_changed(self, event: Input.Changed) -> None:
        self._narrow(0)

    def _press(self, index: int) -> None:
        if index < len(self._filters):
            self._turn_filter(index)
        else:
            self._next_order()

    def _next_order(self) -> None:
        orders = ["number", *self._describer.orders, "name"]
        self.sort(next_value(orders, self.order, 1))

    def _turn_filter(self, index: int) -> None:
        key = list(self._filters)[index]
        values = [None, *self._values[key]]
        self._filters[key] = next_value(values, self._filters[key], 1)
        self._narrow(0)

    def _clear(self) -> None:
        if not self.box.has_focus:
            self._filters = dict.fromkeys(self._filters)
        self.box.clear()
        self.screen.set_focus(self.list)
        self._narrow(0)

    def _narrow(self, index: int | None) -> None:
        say, filters = services(self).say, dict(self._filters)
        set_id = filters.pop("set")
        found = self._search.find(self.box.value, filters)
        labels = [say(f"word.{key}.{value}" if value else f"builder.filter.{key}") for key, value in filters.items()]
        labels += say("builder.filter.set"), say("builder.sort")
        if members := self.cards_of_set:
            found = [card for card in found if card.id in members]
        self.border_subtitle = Content(self._set_names[set_id].in_language(say.language)) if set_id else None
        lit = [*map(bool, self._filters.values()), self.order != "number"]
        self._filter_buttons.show([f"{label}▾" for label in labels], lit)
        self._nothing.display = not found
        self.list.list_cards(self._describer.in_order(found, self.order, say), index)
        self._headings.show(self.order)
        self.border_title = self.titled(say("builder.pool.title", count=len(found), total=len(self._pool)))
