"""Putting a card into its set, and the questions that may come first."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from danbo_tui.core.words import printable
from danbo_tui.formats.decks.decks import DeckList
from danbo_tui.formats.problems import BadFile
from danbo_tui.present.workshop.editing import Editing
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.ask import Action, offer, tell
from danbo_tui.ui.screens.builder.draft import Draft
from danbo_tui.ui.screens.page import Page

T = TypeVar("T")

MOST_NAMED = 8


def attempt(page: Page[T], news: str, action: Action, *ways_out: tuple[str, Action]) -> None:
    """Does something with a file, and says so if it fails. `news` is a key among the `workshop.failed` messages."""
    try:
        action()
        return
    except BadFile as bad:
        detail = "\n".join(problem.text(page.say) for problem in bad.problems[:2])
    except OSError as error:
        detail = "\n".join(filter(None, (reason(error), printable(str(error.filename or "")))))
    offer(page, page.say(f"workshop.failed.{news}"), [(page.say("app.back"), None), *ways_out], detail)


def reason(error: OSError) -> str:
    return printable(error.strerror or str(error))


def users_text(decks: Sequence[DeckList], say: Translator) -> str:
    if not decks:
        return say("workshop.used.by_none")
    names = [deck.name.in_language(say.language) for deck in decks[:MOST_NAMED]] + ["…"] * (len(decks) > MOST_NAMED)
    return say("workshop.used.by", count=len(decks), decks=say("word.comma").join(names))


def kept_text(kept: Path | None, say: Translator) -> str:
    return say("workshop.original", file=printable(kept.name)) if kept else ""


class Finisher:
    def __init__(self, page: Page[T], editing: Editing, done: Callable[[Path | None], object], leave: Action) -> None:
        """`done` is told where the set's old file is kept. `leave` is the way out if the set can't be written."""
        self._page, self._editing, self._done, self._leave = page, editing, done, leave

    def begin(self) -> None:
        self._attempt(self._ask_if_overtaken)

    def _attempt(self, action: Action) -> None:
        attempt(self._page, "save", action, (self._page.say("workshop.form.leave_draft"), self._leave))

    def _ask_if_overtaken(self) -> None:
        if self._editing.is_unchanged or not self._editing.is_overtaken():
            self._ask_if_in_decks()
            return
        say = self._page.say
        answers = [
            (say("workshop.overtaken.both"), partial(self._attempt, self._as_new_card)),
            (say("workshop.overtaken.mine"), partial(self._attempt, self._ask_if_in_decks)),
            (say("workshop.form.stay"), None),
        ]
        offer(self._page, say("workshop.overtaken.question"), answers, say("workshop.overtaken.detail"))

    def _as_new_card(self) -> None:
        self._editing.become_new_card()
        self._write(())

    def _ask_if_in_decks(self) -> None:
        if not (decks := self._editing.decks_left_behind()):
            self._write(())
            return
        say = self._page.say
        answers = [
            (say("workshop.form.stay"), None),
            (say("workshop.renumber.everywhere"), partial(self._attempt, partial(self._write, decks))),
            (say("workshop.renumber.here"), partial(self._attempt, partial(self._write, ()))),
        ]
        question = say("workshop.renumber.question", old=self._editing.draft.replaces, new=self._number)
        offer(self._page, question, answers, users_text(decks, say))

    @property
    def _number(self) -> str:
        return str(self._editing.form.data["id"]).strip()

    def _write(self, decks: Sequence[DeckList]) -> None:
        old = self._editing.draft.replaces
        self._done(self._editing.finish())
        for deck in decks:
            cards = {self._number if card == old else card: copies for card, copies in deck.cards.items()}
            draft = Draft(renumbered := replace(deck, cards=cards))
            draft.change(renumbered)
            if draft.trouble:
                tell(self._page, self._page.say("workshop.failed.deck", name=deck.name), reason(draft.trouble))
