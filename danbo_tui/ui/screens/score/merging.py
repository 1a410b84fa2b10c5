"""The questions that merge a mistyped name with the right one, and that undo a merge."""

from collections.abc import Callable
from functools import partial

from danbo_tui.score.history import History, Identity
from danbo_tui.storage.json_store import Trouble
from danbo_tui.storage.merges import load_merges, merge_names, undo_merge
from danbo_tui.storage.settings import name_fault
from danbo_tui.ui.screens.ask import AskTextScreen, offer, tell
from danbo_tui.ui.screens.page import Page


class Merging:
    def __init__(self, page: Page[None], history: History, changed: Callable[[str], object]) -> None:
        """`changed` is given the name to show, once the merges are different."""
        self._page, self._history, self._changed = page, history, changed
        self._say = page.say

    def ask_merge(self, likeliest: Identity | None) -> None:
        people = sorted(self._history.people(), key=lambda person: person != likeliest)
        names = [self._history.name(person, self._say) for person in people]
        answers = [(name, partial(self._ask_right, name, names)) for name in names]
        offer(self._page, self._say("score.merge.wrong"), answers)

    def ask_undo(self) -> None:
        say, pairs = self._say, self._history.merges.pairs
        answers = [
            (say("score.undo.entry", wrong=wrong, right=right), partial(self._undo, wrong))
            for wrong, right in reversed(pairs.items())
        ]
        offer(self._page, say("score.undo.which"), answers)

    def _ask_right(self, wrong: str, names: list[str]) -> None:
        others = [(name, partial(self._confirm, wrong, name)) for name in names if not self._fault(wrong, name)]
        typing = self._say("score.merge.type"), partial(self._type_right, wrong)
        offer(self._page, self._say("score.merge.right", wrong=wrong), [typing, *others])

    def _type_right(self, wrong: str) -> None:
        screen = AskTextScreen(self._say("score.merge.right", wrong=wrong), wrong, partial(self._fault, wrong))
        self._page.app.push_screen(screen, partial(self._confirm, wrong))

    def _fault(self, wrong: str, right: str) -> str | None:
        if self._history.person(wrong) == self._history.person(right):
            return self._say("score.merge.same")
        return name_fault(right, self._say) if right.strip() else self._say("settings.name.invisible")

    def _confirm(self, wrong: str, right: str | None) -> None:
        if right is None:
            return
        say, pair = self._say, {self._history.person(wrong), self._history.person(right)}
        met = sum(set(each.players) == pair for each in self._history.games())
        detail = say("score.merge.detail") + (f"\n{say('score.merge.met', count=met)}" if met else "")
        answers = [(say("app.cancel"), None), (say("score.merge.yes"), partial(self._merge, wrong, right))]
        offer(self._page, say("score.merge.sure", wrong=wrong, right=right), answers, detail)

    def _merge(self, wrong: str, right: str) -> None:
        if self._is_stored(merge_names(wrong, right)):
            app = self._page.danbo
            if (names := load_merges().corrected(app.settings.names)) != app.settings.names:
                app.change(names=names)
            self._changed(right)

    def _undo(self, wrong: str) -> None:
        if self._is_stored(undo_merge(wrong)):
            self._changed(wrong)

    def _is_stored(self, trouble: Trouble | None) -> bool:
        if trouble:
            tell(self._page, self._say("score.merge.failed"), trouble.text(self._say))
        return trouble is None
