"""The saved games: the unfinished ones to go on with, or the finished ones to watch."""

from datetime import datetime
from functools import partial
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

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
from danbo_tui.storage.save_index import SaveFile, find_saves
from danbo_tui.storage.saves import SaveSummary, read_save, read_summary
from danbo_tui.ui.screens.ask import offer, tell
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.screens.table.log_panel import LogPanel, Sentences
from danbo_tui.ui.widgets.lines import fit, spread, under_cursor
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words

MOST_PROBLEMS = 3
WIDEST_PLAYERS = 100
PREVIEW_AFTER_SECONDS = 0.15
KEYS = {"continue": "c", "watch": "w", "delete": "d"}


class SavedGame(NamedTuple):
    path: Path
    saved_at: float
    summary: SaveSummary | BadFile


class SavedGamesScreen(Page[None]):
    def __init__(self, finished: bool) -> None:
        super().__init__()
        self._finished = finished
        self._operations = ["watch", "delete"] if finished else ["continue", "watch", "delete"]
        self._operation = 0
        """What Enter does. Left and right change it, so that arrows reach everything."""
        self._entries: list[SavedGame] = []
        self._menu, self._log_panel = Menu(), LogPanel()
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
        known, marked = {entry[:2]: entry for entry in self._entries}, self._marked
        self._entries = [known.get((path, time)) or _read(path, time) for time, path in find_saves(self._finished)]
        paths = [entry.path for entry in self._entries]
        self._menu.index = paths.index(marked.path) if marked and marked.path in paths else self._menu.index
        self._operation = 0
        self.refresh_words()

    def on_resize(self) -> None:
        self.update_text()

    # The list

    @property
    def _marked(self) -> SavedGame | None:
        return self._entries[self._menu.index] if self._menu.index < len(self._entries) else None

    def update_text(self) -> None:
        say, kind = self.say, "finished" if self._finished else "unfinished"
        self.query_one("#title", Words).show(say(f"saved_games.title.{kind}", count=len(self._entries)))
        choices = [Choice(self._row(entry), self._do_chosen) for entry in self._entries]
        self._menu.show(choices or [Choice(say(f"saved_games.empty.{kind}"), self.back)])
        self._show_operations()

    def _row(self, entry: SavedGame) -> Content:
        say, summary = self.say, entry.summary
        when = (f"{datetime.fromtimestamp(entry.saved_at):%Y-%m-%d %H:%M}  ", "$muted")
        if isinstance(summary, BadFile):
            return Content.assemble(when, (say("saved_games.unreadable", file=printable(entry.path.name)), "$warning"))
        players, room = summary.players, min(self.app.size.width - 33, WIDEST_PLAYERS)
        p1, p2 = (player.billing(say) if room > 80 else player.name for player in players)
        standing = verdict(summary.winner, players, say) if summary.winner else self._turn(summary)
        game = fit(say(f"saved_games.game.{summary.game}"), 8)
        return Content.assemble(when, game, spread(say("saved_games.players", p1=p1, p2=p2), f"  {standing}", room))

    def _turn(self, summary: SaveSummary) -> str:
        return self.say("table.turn", turn=summary.turn) if summary.turn else self.say("word.step.setup")

    # The marked game

    def on_menu_moved(self) -> None:
        entry = self._marked
        self.query_one("#about").display = entry is not None
        self._log_panel.visible = entry is not None and isinstance(entry.summary, SaveSummary)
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
        facts = [say(f"word.{summary.game}"), self._turn(summary), verdict(summary.winner, summary.players, say)]
        if summary.options.best_of > 1:
            facts.append(
                say("saved_games.match", count=summary.options.best_of, p1=summary.score[0], p2=summary.score[1])
            )
        p1, p2 = (player.billing(say) for player in summary.players)
        return Content.assemble(
            (say("word.comma").join(facts), "bold"), "\n", (p1, "$p1"), "\n", (p2, "$p2"), "\n",
            (printable(str(entry.path)), "$muted"),
        )  # fmt: skip

    def _complaint(self, bad: BadFile) -> str:
        problems = (problem.text(self.say) for problem in bad.problems[:MOST_PROBLEMS])
        return "\n".join((*problems, self.say("saved_games.untouched")))

    def _show_log(self, entry: SavedGame) -> None:
        """The last things that both players saw."""
        if not self.is_active or isinstance(entry.summary, BadFile):
            return
        try:
            record = read_save(entry.path)
        except BadFile as bad:
            self._entries = [each._replace(summary=bad) if each is entry else each for each in self._entries]
            self.update_text()
            return
        lines = Log(record.replay().history, record.undos).newest_first(record.narrator(self.say))
        self._log_panel.show(self.say("saved_games.lately"), Sentences(lines, len(record.moves) - 1))

    # What can be done with it

    def commands(self) -> list[PageCommand]:
        say = self.say
        if not self._entries:
            return []
        commands = [PageCommand("enter", say("app.choose"), self._do_chosen)]
        for name in self._operations:
            commands.append(PageCommand(KEYS[name], say(f"saved_games.{name}"), partial(self._do, name)))
        if self._operation > 0:
            commands.append(PageCommand("left", say("saved_games.before"), partial(self._step, -1), shown=False))
        return [*commands, PageCommand("right", say("saved_games.after"), partial(self._step, 1), shown=False)]

    def _step(self, by: int) -> None:
        self._operation = (self._operation + by) % len(self._operations)
        self._show_operations()

    def _show_operations(self) -> None:
        labels = (self.say(f"saved_games.{operation}") for operation in self._operations if self._entries)
        strip = [
            under_cursor(Content(f"▸ {label}  ")) if index == self._operation else Content(f"  {label}  ")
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
        self._do(self._operations[self._operation])

    def _do(self, operation: str) -> None:
        say, entry, save = self.say, self._marked, SaveFile()
        if entry is None:
            return
        if operation == "delete":
            answers = [(say("saved_games.keep"), None), (say("saved_games.delete"), partial(self._delete, entry))]
            offer(self, say("saved_games.sure"), answers, self._details(entry).plain)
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


def _read(path: Path, saved_at: float) -> SavedGame:
    try:
        return SavedGame(path, saved_at, read_summary(path))
    except BadFile as bad:
        return SavedGame(path, saved_at, bad)
