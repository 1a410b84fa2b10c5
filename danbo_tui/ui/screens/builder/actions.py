"""What can be done with a whole deck, from the list of decks and from the editor alike, and the pages it opens."""

import asyncio
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from danbo_tui.core.names import Bilingual
from danbo_tui.core.words import fold, printable
from danbo_tui.formats.decks.decks import LONGEST_NAME, DeckList, deck_text
from danbo_tui.formats.decks.names import copy_name, taken_names
from danbo_tui.formats.decks.sharing import export_deck, sharing_advice, with_custom_cards
from danbo_tui.text.translator import Translator
from danbo_tui.ui.protocols import services
from danbo_tui.ui.screens.ask import AskTextScreen, offer
from danbo_tui.ui.screens.builder.draft import Draft
from danbo_tui.ui.screens.builder.lists import ScrollPane
from danbo_tui.ui.screens.page import Dialog, PageCommand
from danbo_tui.ui.widgets.words import Words


def ask_name(page: Widget, then: Callable[[Bilingual], object], name: str = "", path: Path | None = None) -> None:
    say, taken = services(page).say, taken_names(but=path)

    def fault(text: str) -> str | None:
        if not text or len(text) > LONGEST_NAME:
            return say("builder.name.length", limit=LONGEST_NAME)
        return say("builder.name.taken") if text != name and fold(text) in taken else None

    def answered(text: str | None) -> None:
        if text and text != name:
            then(Bilingual.plain(text))

    page.app.push_screen(AskTextScreen(say("builder.name.question"), name, fault), answered)


@dataclass
class DeckActions:
    page: Widget
    draft: Draft
    changed: Callable[[Draft], object]
    """Called after a change, with the draft to go on with."""

    @property
    def _say(self) -> Translator:
        return services(self.page).say

    def try_out(self) -> None:
        deck = self.draft.deck
        if deck.problems:
            self.explain()
        else:
            services(self.page).router.open_setup(deck.game, deck, "normal")

    def explain(self) -> None:
        say = self._say
        lines = [problem.text(say) for problem in self.draft.unread]
        lines += [problem.cause(say) for problem in (*self.draft.broken, *self.draft.deck.warnings)]
        self.page.app.push_screen(NotesScreen(say("builder.why.title"), lines))

    async def fill(self, seed: int, among: set[str] | None) -> int:
        """Completes the deck, from `among` if given, or says why it can't. Gives the number of cards added."""
        draft, say = self.draft, self._say
        while draft.is_short:
            deck, room = draft.deck, draft.room
            favourites, cards = await asyncio.to_thread(_filled, deck, seed, among)
            if draft.deck is not deck:
                continue  # It was edited meanwhile.
            if cards is None:
                break
            draft.favourites = favourites
            self._change(replace(deck, cards=cards))
            return room
        short = "set_too_small" if among else "impossible"
        reason = short if draft.is_short else "full" if not draft.broken else "take_out"
        causes = [] if draft.is_short else [problem.cause(say) for problem in reversed(draft.broken)]
        self.page.app.push_screen(NotesScreen(say("builder.fill.title"), [*causes, say(f"builder.fill.{reason}")]))
        return 0

    def copy_out(self) -> None:
        deck = self.draft.deck
        path = None if self.draft.trouble else deck.path
        self.page.app.push_screen(ExportScreen(deck, path))

    def duplicate(self) -> None:
        deck = self.draft.deck
        copy = Draft(replace(deck, name=copy_name(deck.name), path=None, tier=None))
        copy.save()
        self.changed(copy)

    def rename(self) -> None:
        deck = self.draft.deck
        name = deck.name.in_language(self._say.language)
        ask_name(self.page, lambda new: self._change(replace(self.draft.deck, name=new)), name, deck.path)

    def write_plan(self) -> None:
        say, plan = self._say, self.draft.deck.plan
        before = plan.in_language(say.language) if plan else ""

        def answered(text: str | None) -> None:
            if text is not None and text != before:
                self._change(replace(self.draft.deck, plan=Bilingual.plain(text) if text else None))

        self.page.app.push_screen(AskTextScreen(say("builder.plan_question"), before), answered)

    def delete(self, then: Callable[[], object]) -> None:
        say, deck = self._say, self.draft.deck

        def remove_file() -> None:
            try:
                if deck.path:
                    deck.path.unlink(missing_ok=True)
            except OSError as error:
                self.page.app.push_screen(NotesScreen(say("builder.delete.failed"), [printable(str(error))]))
            else:
                then()

        answers = [(say("builder.delete.no"), None), (say("builder.delete.yes"), remove_file)]
        offer(self.page, say("builder.delete.question", name=deck.name), answers, printable(str(deck.path or "")))

    def _change(self, deck: DeckList) -> None:
        self.draft.change(deck)
        self.changed(self.draft)


def _filled(deck: DeckList, seed: int, among: set[str] | None) -> tuple[dict[str, int], dict[str, int] | None]:
    # Not at the top: numpy would slow the opening of the list of decks.
    from danbo_tui.deck_search.fill import favourites_of, fill

    return favourites_of(deck), fill(deck, seed, among)


class NotesScreen(Dialog[None]):
    """What is wrong with a deck or a file."""

    def __init__(self, title: str, notes: Sequence[str]) -> None:
        super().__init__(classes="dialog")
        self._heading, self._notes = title, notes

    def compose(self) -> ComposeResult:
        with ScrollPane(classes="box") as box:
            box.border_title = Content(self._heading)
            yield Words("\n".join(f"• {note}" for note in self._notes))


class ExportScreen(Dialog[None]):
    """Sends a list to the clipboard, shows it bare for terminals that ignore that (OSC 52), and saves it to share."""

    def __init__(self, deck: DeckList, path: Path | None) -> None:
        super().__init__()
        self._deck, self._path = deck, path
        self._shared: Path | OSError | None = None
        self._sharing = Words(classes="remark")
        self._list = Words()
        self._heading, self._remark = Words(classes="heading"), Words(classes="muted remark")

    def compose(self) -> ComposeResult:
        yield self._heading
        yield self._remark
        yield self._sharing
        with ScrollPane():
            yield self._list

    def on_mount(self) -> None:
        self._copy()

    def update_text(self) -> None:
        say = self.say
        self._heading.show(say("builder.export.title"))
        where = [say("builder.export.file", path=printable(str(self._path)))] if self._path else []
        self._remark.show("\n".join([_how_to_copy(say), *where, ""]))
        self._list.show(self._text)
        sharing = self._about_sharing()
        self._sharing.display = bool(sharing)
        self._sharing.show(sharing + "\n")

    @property
    def _text(self) -> str:
        return deck_text(self._deck, self.say.language)

    def _about_sharing(self) -> str:
        say, deck = self.say, self._deck
        if isinstance(self._shared, OSError):
            return say("builder.export.failed", reason=printable(str(self._shared)))
        if self._shared:
            saved = say("builder.export.saved", path=printable(str(self._shared)))
            return f"{saved}\n{sharing_advice(deck, self._shared, say)}"
        needs_more = with_custom_cards(deck).carried.keys() - deck.carried.keys()
        return say("builder.export.custom") if needs_more else ""

    def commands(self) -> list[PageCommand]:
        share = PageCommand("s", self.say("builder.export.share"), self._share)
        return [*super().commands(), PageCommand("c", self.say("builder.export.again"), self._copy), share]

    def _share(self) -> None:
        if not isinstance(self._shared, Path):
            try:
                self._shared = export_deck(self._deck, self.say.language)
            except OSError as error:
                self._shared = error
        self.update_text()

    def _copy(self) -> None:
        self.app.copy_to_clipboard(self._text)


def _how_to_copy(say: Translator) -> str:
    """No terminal says whether it took the text, and each has its own key that gives the mouse back for selecting."""
    terminal = os.environ.get("TERM_PROGRAM")
    if terminal == "Apple_Terminal":
        return say("builder.export.select", key="Fn")
    iterm = terminal == "iTerm.app" or os.environ.get("LC_TERMINAL") == "iTerm2"
    return say("builder.export.sent", key="Option" if iterm else "Shift")
