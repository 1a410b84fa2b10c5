"""One set's cards, and the way to add, copy, change and delete them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from danbo_tui.core.cards import Card
from danbo_tui.core.words import GameName, printable
from danbo_tui.formats.problems import BadFile
from danbo_tui.present.workshop.editing import Editing, blank_card, change_of, copy_of, decks_using, new_card
from danbo_tui.present.workshop.form import CardForm
from danbo_tui.present.workshop.labels import word_label
from danbo_tui.present.workshop.shapes import Word, card_shape
from danbo_tui.storage.card_drafts import CardDraft, drafts_of
from danbo_tui.storage.own_sets import OwnSet
from danbo_tui.ui.screens.ask import offer
from danbo_tui.ui.screens.builder.browser import BrowserScreen
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.screens.workshop.finishing import attempt, kept_text, users_text
from danbo_tui.ui.screens.workshop.form_screen import Finished, FormScreen
from danbo_tui.ui.screens.workshop.preview import Preview
from danbo_tui.ui.widgets.card_sheet import card_sign
from danbo_tui.ui.widgets.keys import available
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words


class Entry(NamedTuple):
    choice: Choice
    card: Card | None = None
    """As the set has it."""
    draft: CardDraft | None = None
    kind: Word | None = None
    """Of the card that this line adds."""


class CopyScreen(BrowserScreen):
    """The browser, for choosing the card to copy."""

    def __init__(self, game: GameName, copy: Callable[[Card], object]) -> None:
        super().__init__(game)
        self._copy = copy

    def commands(self) -> list[PageCommand]:
        return [self.enter_command(self.say("workshop.do.copy_this")), *super().commands()[1:]]

    def read(self, card: Card) -> None:
        self.dismiss()
        self._copy(card)


class SetScreen(Page[None]):
    def __init__(self, own_set: OwnSet) -> None:
        super().__init__(classes="workshop")
        self._set = own_set
        self._heading, self._status = Words(classes="heading"), Words(id="status")
        self._menu, self._sheet = Menu(), Preview()
        self._pane = Vertical(self._menu, classes="pane")
        self._entries: list[Entry] = []

    def compose(self) -> ComposeResult:
        yield self._heading
        yield Horizontal(self._pane, self._sheet, id="panes")
        yield self._status

    def about(self) -> str:
        return self.say("workshop.about.set", file=printable(str(self._set.path)))

    def update_text(self) -> None:
        parts = self.say("workshop.title"), self._set.title.name.in_language(self.say.language)
        self._heading.show("  ·  ".join((*parts, self.say(f"word.{self._set.game}"))))
        self._list()

    def commands(self) -> list[PageCommand]:
        say, (_, card, draft, kind) = self.say, self._entries[self._menu.index]
        kind = card.kind if card else kind or card_shape(self._set.game).models[0][0]
        removal = "workshop.form.discard" if draft and card else "builder.do.delete_key"
        return available(
            (True, PageCommand("enter", say("app.change" if card or draft else "app.choose"), self._menu.choose)),
            (True, PageCommand("n", say("workshop.do.new_card"), partial(self._new, kind))),
            (True, PageCommand("c", say("builder.do.copy_key"), partial(self._copy, card) if card else self._find)),
            (card or draft, PageCommand("d", say(removal), partial(self._ask_to_delete, card, draft))),
        )

    def on_menu_moved(self) -> None:
        _, card, draft, kind = self._entries[self._menu.index]
        if draft:
            card = CardForm(self._set.game, draft.card, self.say).preview or card
        elif kind:
            card = CardForm(self._set.game, blank_card(self._set, kind), self.say).preview
        self._sheet.show(card)
        self.refresh_commands()

    def _list(self, marked: object = None, news: str = "") -> None:
        """Reads the files afresh, and puts the mark on the card numbered `marked`."""
        say, drafts = self.say, drafts_of(self._set)
        status = Content.styled(news, "$success") if news else Content(say("builder.saved", file=self._file))
        try:
            cards = self._set.cards()
        except BadFile as bad:
            cards, status = [], Content.styled(bad.problems[0].text(say), "$error")
        changing = {draft.replaces: draft for draft in drafts}
        entries = [self._card_entry(card, changing.get(card.id)) for card in cards]
        listed = [entry.draft for entry in entries]
        entries += [self._draft_entry(draft, None) for draft in drafts if draft not in listed]
        numbers = [entry.draft.card.get("id") if entry.draft else entry.card and entry.card.id for entry in entries]
        for kind, _ in card_shape(self._set.game).models:
            label = "+ " + say("workshop.do.new_kind", kind=word_label(say, "kind", kind))
            entries.append(Entry(Choice(Content.styled(label, "$secondary"), partial(self._new, kind)), kind=kind))
        entries.append(Entry(Choice(Content.styled(f"+ {say('workshop.do.copy_any')}", "$secondary"), self._find)))
        self._entries = entries
        self._pane.border_title = Content(say("workshop.cards", count=len(cards)))
        self._status.show(status)
        self._menu.show((entry.choice for entry in entries), numbers.index(marked) if marked in numbers else None)

    @property
    def _file(self) -> str:
        return printable(self._set.path.name)

    def _card_entry(self, card: Card, draft: CardDraft | None) -> Entry:
        if draft:
            return self._draft_entry(draft, card)
        label = Content.assemble(
            card_sign(card), " ", (card.id, "$muted"), " ", card.name.in_language(self.say.language)
        )
        return Entry(Choice(label, lambda: self._edit(change_of(card, self._set))), card)

    def _draft_entry(self, draft: CardDraft, card: Card | None) -> Entry:
        form = CardForm(self._set.game, draft.card, self.say)
        name = form.preview.name.in_language(self.say.language) if form.preview else form.text(form.rows[0])
        number, mark = printable(str(draft.card.get("id", ""))), self.say("workshop.draft")
        label = Content.assemble(
            ("! ", "bold $warning"), (number, "$muted"), " ", (mark, "$warning"), " ", printable(name)
        )
        return Entry(Choice(label, partial(self._edit, draft)), card, draft)

    def _new(self, kind: Word) -> None:
        attempt(self, "read", lambda: self._edit(new_card(self._set, kind)))

    def _copy(self, card: Card) -> None:
        attempt(self, "read", lambda: self._edit(copy_of(card, self._set)))

    def _find(self) -> None:
        self.app.push_screen(CopyScreen(self._set.game, self._copy))

    def _edit(self, draft: CardDraft) -> None:
        self.app.push_screen(FormScreen(Editing(draft, self.say)), partial(self._edited, draft))

    def _edited(self, draft: CardDraft, finished: Finished | None) -> None:
        if finished is None:
            self._list(draft.card.get("id"), self.say("workshop.kept_draft") if draft.path.exists() else "")
            return
        saved = self.say("workshop.saved", card=finished.card.name)
        self._list(finished.card.id, f"{saved} {kept_text(finished.kept, self.say)}")
        if finished.another:
            self._new(finished.card.kind)

    def _ask_to_delete(self, card: Card | None, draft: CardDraft | None) -> None:
        say = self.say
        if draft:
            question, detail, delete = say("workshop.form.discard_question"), "", partial(self._discard, draft)
        elif card:
            question, delete = say("builder.delete.question", name=card.name), partial(self._delete, card)
            detail = users_text(decks_using(self._set.game, card.id), say)
        answers = [
            (say("builder.delete.no"), None),
            (say("builder.delete.yes"), partial(attempt, self, "delete", delete)),
        ]
        offer(self, question, answers, detail)

    def _discard(self, draft: CardDraft) -> None:
        draft.delete()
        self._list()

    def _delete(self, card: Card) -> None:
        kept = self._set.rewrite(lambda cards: [each for each in cards if each.id != card.id])
        self._list(news=kept_text(kept, self.say))
