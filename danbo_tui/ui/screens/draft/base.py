"""What the page of picks and the page of finished decks share."""

import time
from collections.abc import Callable

from textual import events
from textual.content import Content

from danbo_tui.draft import wording
from danbo_tui.draft.files import DraftFile
from danbo_tui.hotseat.bounce import BounceGuard
from danbo_tui.present.notices import why_not_saved
from danbo_tui.ui.screens.ask import offer
from danbo_tui.ui.screens.page import Page
from danbo_tui.ui.widgets.keys import CLICK, press_of


class DraftPage(Page[None]):
    def __init__(self, file: DraftFile, guard: BounceGuard | None = None) -> None:
        super().__init__()
        self.file, self.draft = file, file.draft
        self.guard = guard or BounceGuard(time.monotonic)
        """Handed from page to page, so that a double Enter on the last pick doesn't start the match."""

    def admits(self, event: events.Key | events.Click) -> bool:
        allowed = self.guard.allows(press_of(event), None if self.draft.is_over else self.draft.picker)
        return allowed or press_of(event) not in ("enter", CLICK)

    def change(self, change: Callable[[], object]) -> None:
        change()
        self.file.save()

    def heading(self) -> str:
        title = self.say("draft.title", game=self.say(f"word.{self.draft.setup.game}"))
        return f"{title} · {wording.round_text(self.draft, self.say)}"

    def trouble(self) -> Content:
        """Empty while the draft is being saved."""
        error = self.file.error
        return (
            Content.styled(self.say("draft.unsaved", reason=why_not_saved(error)), "$warning") if error else Content()
        )

    def would_lose_work(self) -> bool:
        self.file.save()
        return self.file.error is not None and bool(self.draft.picks)

    def back(self) -> None:
        if self.would_lose_work():
            answers = [(self.say("app.unsaved.stay"), None), (self.say("app.unsaved.leave"), self._leave)]
            offer(self, self.say("app.unsaved"), answers, self.trouble().plain)
        else:
            self._leave()

    def _leave(self) -> None:
        self.dismiss()
