"""The saved games: the unfinished ones and the drafts to go on with, or the finished ones to watch."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, partial
from heapq import merge
from itertools import accumulate, pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.timer import Timer

from danbo_tui.core.words import printable
from danbo_tui.formats.problems import BadFile
from danbo_tui.hotseat.log import Log
from danbo_tui.present.replay_exports import verdict
from danbo_tui.storage.save_index import SaveFile, find_drafts, find_saves
from danbo_tui.storage.saves import SaveSummary, read_save, read_summary
from danbo_tui.ui.screens.ask import offer, tell
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.screens.table.log_panel import LogPanel, Sentences
from danbo_tui.ui.widgets.lines import fit, spread, under_cursor
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words

if TYPE_CHECKING:
    # For its type alone: a draft brings numpy with it, which a list of games has no need to wait for.
    from danbo_tui.draft.model import DeckDraft

MOST_PROBLEMS = 3
WIDEST_PLAYERS = 100
PREVIEW_AFTER_SECONDS = 0.15
KEYS = {"continue": "c", "watch": "w", "delete": "d", "score": "s"}


@dataclass
class SavedGame:
    path: Path
    saved_at: float
    is_draft: bool

    @cached_property
    def summary(self) -> "SaveSummary | DeckDraft | BadFile":
        """Read when its line first comes into sight, since there may be thousands."""
        try:
            if self.is_draft:
                from danbo_tui.draft.files import DraftFile

                return DraftFile.open(self.path).draft
            return read_summary(self.path)
        except BadFile as bad:
            return bad


class _SavedGameList(Menu):
    """A choice without a label is given one as it comes into sight."""

    def __init__(self, label: Callable[[int], Content]) -> None:
        super().__init__()
        self._label = label

    def label_at(self, index: int) -> Content:
        return super().label_at(index) or self._label(index)


class SavedGamesScreen(Page[None]):
    def __init__(self, finished: bool) -> None:
        super().__init__()
        self._finished = finished
        self._operation = ""
        """What Enter does. Left and right change it, so that arrows reach everything. Empty for the first."""
        self._entries: list[SavedGame] = []
        self._menu, self._log_panel = _SavedGameList(lambda index: self._row(self._entries[index])), LogPanel()
        self._preview: Timer | None = None

    def compose(self) -> ComposeResult:
        yield Words(id="title", classes="heading")
        yield Vertical(self._menu, id="games", classes="box")
        yield Words(id="about", classes="box")
        yield self._log_panel
        yield Words(id="operations")

    def about(self) -> str:
        return self.say("saved_games.about")

    def on_screen_resume(self) -> None:
        """Looks again each time, since a game may have moved on or ended. Only changed files are read."""
        known, marked = {(entry.path, entry.saved_at): entry for entry in self._entries}, self._marked
        drafts = [] if self._finished else find_drafts()
        self._entries = [
            known.get((found.path, found.saved_at)) or SavedGame(found.path, found.saved_at, found in drafts)
            for found in merge(find_saves(self._finished), drafts, reverse=True)
        ]
        paths = [entry.path for entry in self._entries]
        self._menu.index = paths.index(marked.path) if marked and marked.path in paths else self._menu.index
        self._operation = ""
        self.refresh_words()

    def on_resize(self) -> None:
        self.update_text()

    # The list

    @property
    def _marked(self) -> SavedGame | None:
        return self._entries[self._menu.index] if self._menu.index < len(self._entries) else None

    def update_text(self) -> None:
        say, kind = self.say, "finished" if self._finished else "unfinished"
        drafts = sum(entry.is_draft for entry in self._entries)
        title = say(f"saved_games.title.{kind}", count=len(self._entries) - drafts)
        if drafts:
            title = say(f"draft.saved.{'also' if drafts < len(self._entries) else 'only'}", title=title, count=drafts)
        self.query_one("#title", Words).show(title)
        choices = [Choice("", self._do_chosen)] * len(self._entries)
        self._menu.show(choices or [Choice(say(f"saved_games.empty.{kind}"), self.back), *self._score_choice()])
        self._show_operations()

    def _score_choice(self) -> list[Choice]:
        """For a list without games, which has no strip of operations to offer it."""
        return [Choice(self.say("saved_games.score"), self.router.open_score)] if self._finished else []

    def _row(self, entry: SavedGame) -> Content:
        say, summary = self.say, entry.summary
        when = (f"{datetime.fromtimestamp(entry.saved_at):%Y-%m-%d %H:%M}  ", "$muted")
        if isinstance(summary, BadFile):
            return Content.assemble(when, (say("saved_games.unreadable", file=printable(entry.path.name)), "$warning"))
        if isinstance(summary, SaveSummary):
            name, players = summary.game, summary.players
            standing = verdict(summary.winner, players, say) if summary.winner else self._turn(summary)
        else:
            name, players, standing = summary.setup.game, summary.setup.players, self._picks(summary)
        room = min(self.app.size.width - 33, WIDEST_PLAYERS)
        p1, p2 = (player.billing(say) if room > 80 else player.name for player in players)
        game = fit(say(f"saved_games.game.{name}"), 8)
        return Content.assemble(when, game, spread(say("saved_games.players", p1=p1, p2=p2), f"  {standing}", room))

    def _turn(self, summary: SaveSummary) -> str:
        return self.say("table.turn", turn=summary.turn) if summary.turn else self.say("word.step.setup")

    def _picks(self, draft: "DeckDraft") -> str:
        return self.say("draft.progress", picks=len(draft.picks), count=draft.length)

    # The marked game

    def on_menu_moved(self) -> None:
        entry = self._marked
        self.query_one("#about").display = entry is not None
        self._log_panel.visible = entry is not None and not isinstance(entry.summary, BadFile)
        self._show_operations()
        self.refresh_commands()
        self._log_panel.show(self.say("saved_games.lately"), [])
        if self._preview:
            self._preview.stop()
        if entry:
            self.query_one("#about", Words).show(self._details(entry))
            # Replaying takes too long to do for every line that the mark passes.
            self._preview = self.set_timer(PREVIEW_AFTER_SECONDS, partial(self._show_log, entry))

    def _details(self, entry: SavedGame) -> Content:
        say, summary = self.say, entry.summary
        if isinstance(summary, BadFile):
            return Content.styled(self._complaint(summary), "$warning")
        if isinstance(summary, SaveSummary):
            facts, players = self._facts(summary), summary.players
        else:
            facts, players = [say(f"word.{summary.setup.game}"), self._picks(summary)], summary.setup.players
        p1, p2 = (player.billing(say) for player in players)
        return Content.assemble(
            (say("word.comma").join(facts), "bold"), "\n", (p1, "$p1"), "\n", (p2, "$p2"), "\n",
            (printable(str(entry.path)), "$muted"),
        )  # fmt: skip

    def _facts(self, summary: SaveSummary) -> list[str]:
        say = self.say
        facts = [say(f"word.{summary.game}"), self._turn(summary), verdict(summary.winner, summary.players, say)]
        if summary.options.best_of > 1:
            facts.append(
                say("saved_games.match", count=summary.options.best_of, p1=summary.score[0], p2=summary.score[1])
            )
        return facts

    def _complaint(self, bad: BadFile) -> str:
        problems = (problem.text(self.say) for problem in bad.problems[:MOST_PROBLEMS])
        return "\n".join((*problems, self.say("saved_games.untouched")))

    def _show_log(self, entry: SavedGame) -> None:
        """The last things that both players saw."""
        if not self.is_active or isinstance(entry.summary, BadFile):
            return
        if not isinstance(entry.summary, SaveSummary):
            from danbo_tui.draft.wording import pick_text

            picks = [Content(pick_text(entry.summary, pick, self.say)) for pick in reversed(entry.summary.history)]
            self._log_panel.show(self.say("saved_games.lately"), picks)
            return
        try:
            record = read_save(entry.path)
        except BadFile as bad:
            entry.summary = bad
            self.update_text()
            return
        lines = Log(record.replay().history, record.undos).newest_first(record.narrator(self.say))
        self._log_panel.show(self.say("saved_games.lately"), Sentences(lines, len(record.moves) - 1))

    # What can be done with it

    @property
    def _operations(self) -> list[str]:
        if self._finished:
            return ["watch", "delete", "score"]
        return ["continue", "delete"] if self._marked and self._marked.is_draft else ["continue", "watch", "delete"]

    def commands(self) -> list[PageCommand]:
        say = self.say
        if not self._entries:
            return [PageCommand(KEYS["score"], say("saved_games.score"), self.router.open_score)] * self._finished
        commands = [PageCommand("enter", say("app.choose"), self._do_chosen)]
        for name in self._operations:
            commands.append(PageCommand(KEYS[name], say(f"saved_games.{name}"), partial(self._do, name)))
        if self._place > 0:
            commands.append(PageCommand("left", say("saved_games.before"), partial(self._step, -1), shown=False))
        return [*commands, PageCommand("right", say("saved_games.after"), partial(self._step, 1), shown=False)]

    @property
    def _place(self) -> int:
        """Of the chosen operation. It is kept by name, so that Watch can't turn into Delete on a draft's line."""
        return self._operations.index(self._operation) if self._operation in self._operations else 0

    def _step(self, by: int) -> None:
        self._operation = self._operations[(self._place + by) % len(self._operations)]
        self._show_operations()

    def _show_operations(self) -> None:
        labels = (self.say(f"saved_games.{operation}") for operation in self._operations if self._entries)
        strip = [
            under_cursor(Content(f"▸ {label}  ")) if index == self._place else Content(f"  {label}  ")
            for index, label in enumerate(labels)
        ]
        self.query_one("#operations", Words).show(Content.assemble((" ←→ " if strip else "", "bold $accent"), *strip))

    def on_click(self, event: events.Click) -> None:
        if event.widget is self.query_one("#operations") and self._entries:
            edges = accumulate((cell_len(self.say(f"saved_games.{name}")) + 4 for name in self._operations), initial=4)
            for operation, (start, end) in zip(self._operations, pairwise(edges), strict=True):
                if start <= event.x < end:
                    self._do(operation)

    def _do_chosen(self) -> None:
        self._do(self._operations[self._place])

    def _do(self, operation: str) -> None:
        say, entry, save = self.say, self._marked, SaveFile()
        if entry is None:
            return
        if operation == "score":
            self.router.open_score()
            return
        if operation == "delete":
            answers = [(say("saved_games.keep"), None), (say("saved_games.delete"), partial(self._delete, entry))]
            about = self._details(entry).plain
            offer(self, say("draft.saved.sure" if entry.is_draft else "saved_games.sure"), answers, about)
            return
        if entry.is_draft:
            self.router.open_draft(entry.path)
            return
        try:
            record = save.read(entry.path)
        except BadFile as bad:
            tell(self, say("saved_games.cannot_open"), self._complaint(bad))
        else:
            # Another running copy may have finished it since it was listed.
            if operation == "watch" or record.winner:
                self.router.open_replay(record)
            else:
                self.router.open_table(record, save)

    def _delete(self, entry: SavedGame) -> None:
        try:
            entry.path.unlink(missing_ok=True)
        except OSError as error:
            tell(self, self.say("saved_games.cannot_delete"), printable(str(error)))
