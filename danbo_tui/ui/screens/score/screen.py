"""The score: the players on the left, and the marked one's record beside them."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.worker import Worker

from danbo_tui.core.words import GAME_NAMES, GameName
from danbo_tui.score.error_rates import ErrorRates, read_error_rates
from danbo_tui.score.history import History, Identity, load_history
from danbo_tui.score.records import PlayerRecord, player_records
from danbo_tui.score.report import damage, game_title
from danbo_tui.storage.merges import load_merges
from danbo_tui.ui.screens.ask import tell
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.screens.score.charts import RecordCharts, tally_figure
from danbo_tui.ui.screens.score.merging import Merging
from danbo_tui.ui.widgets.keys import available
from danbo_tui.ui.widgets.lines import bar, spread
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.threaded import read_in_thread
from danbo_tui.ui.widgets.words import Words

GAMES: tuple[GameName | None, ...] = (None, *GAME_NAMES)
ROW_WIDTH = 20
"""What score.tcss leaves for a name and its figures."""
PROGRESS_WIDTH, PROGRESS_SECONDS = 40, 0.1
MOST_PROBLEMS = 4


class ScoreScreen(Page[None]):
    def __init__(self) -> None:
        super().__init__()
        self._game: GameName | None = None
        self._history: History | None = None
        self._rates: ErrorRates = {}
        self._records: list[PlayerRecord] = []
        self._progress = "saves", 0, 0
        self._menu, self._charts, self._notice = Menu(), RecordCharts(), Words(id="notice")
        self._pane = VerticalScroll(self._charts, id="record", classes="box")

    def compose(self) -> ComposeResult:
        yield Words(classes="heading")
        yield Horizontal(Vertical(self._menu, id="players", classes="box"), self._pane)
        yield self._notice
        yield Words(classes="trouble")

    def about(self) -> str:
        return self.say("score.about")

    # Reading

    def on_mount(self) -> None:
        _: Worker[None] = self.run_worker(self._read)
        for attribute in ("scroll_y", "virtual_size"):
            self.watch(self._pane, attribute, self._hint_at_more)

    async def _read(self) -> None:
        timer = self.set_interval(PROGRESS_SECONDS, self._show_progress)
        history = await read_in_thread(load_history, partial(self._note_progress, "saves"))
        self._rates = await read_in_thread(partial(read_error_rates, history), partial(self._note_progress, "reviews"))
        self._history = history
        timer.stop()
        self.refresh_words()
        self.set_focus(self._menu)

    def _note_progress(self, what: str, done: int, total: int) -> None:
        self._progress = what, done, total

    def _show_progress(self) -> None:
        (what, done, total), say = self._progress, self.say
        lines = [Content(say(f"score.reading.{what}"))]
        if total:
            lines += [
                Content.styled(bar(done, total, PROGRESS_WIDTH).plain, "$cardboard"),
                Content(say("score.progress", done=f"{done:,}", total=f"{total:,}")),
            ]
        self._notice.show(Content("\n").join(lines))

    # Showing

    @property
    def _marked(self) -> PlayerRecord | None:
        return self._records[self._menu.index] if self._menu.index < len(self._records) else None

    def update_text(self) -> None:
        say, history = self.say, self._history
        self.query_one(".heading", Words).show(say("score.title", game=game_title(self._game, say)))
        self.query_one("#players").border_title = Content(say("score.players"))
        trouble = history.merges.trouble if history else None
        self.query_one(".trouble", Words).show(trouble.text(say) if trouble else "")
        self.query_one(".trouble").display = bool(trouble)
        if history:
            self._list_players(history, self._marked.identity if self._marked else None)
        else:
            self._show_progress()
        self.set_class(not self._records, "-empty")

    def _list_players(self, history: History, marked: Identity | None) -> None:
        say, game = self.say, self._game
        self._records = records = player_records(history, self._rates, say, game)
        rows = (spread(record.name, f" {tally_figure(record.total)}", ROW_WIDTH) for record in records)
        index = next((index for index, record in enumerate(records) if record.identity == marked), 0)
        self._menu.show((Choice(row, self._pane.focus) for row in rows), index)
        empty = say("score.empty.one_game", game=game_title(game, say)) if game else say("score.empty.both")
        self._notice.show(f"{empty}\n{say('score.empty.page')}")

    def on_menu_moved(self) -> None:
        if (record := self._marked) and self._history:
            self._pane.border_title = Content(record.name)
            self._charts.show(record, self._history)
            self._pane.scroll_home(animate=False)
            self._hint_at_more()

    def _hint_at_more(self) -> None:
        """Without colour there is no scrollbar to see."""
        self.call_after_refresh(self._show_hint)

    def _show_hint(self) -> None:
        pane = self._pane
        pane.border_subtitle = Content(self.say("score.more")) if pane.scroll_y < pane.max_scroll_y else None

    # Commands

    def commands(self) -> list[PageCommand]:
        say, history, pane = self.say, self._history, self._pane
        if history is None:
            return []
        merging = Merging(self, history, self._show_merged)
        merge = partial(merging.ask_merge, self._marked.identity if self._marked else None)
        to_charts = PageCommand("enter", say("score.to_charts"), partial(self.set_focus, pane))
        to_players = PageCommand("enter", say("score.to_players"), partial(self.set_focus, self._menu))
        move, arrow = (to_players, "left") if self.focused is pane else (to_charts, "right")
        down, up = partial(pane.scroll_page_down, animate=False), partial(pane.scroll_page_up, animate=False)
        damaged, name_damaged = len(history.saves.damaged), partial(self._name_damaged, history)
        return available(
            (damaged, PageCommand("!", say("score.skipped.label", count=damaged), name_damaged)),
            (history.games(), PageCommand("g", say("score.other_game"), self._next_game)),
            (history.people(), PageCommand("m", say("score.merge.label"), merge)),
            (history.merges.pairs, PageCommand("u", say("score.undo.label"), merging.ask_undo)),
            (self._records, move),
            (self._records, move._replace(key=arrow, shown=False)),
            (self._records, PageCommand("pagedown", say("score.page_down"), down, shown=False)),
            (self._records, PageCommand("pageup", say("score.page_up"), up, shown=False)),
        )

    def _next_game(self) -> None:
        self._game = GAMES[(GAMES.index(self._game) + 1) % len(GAMES)]
        self.refresh_words()
        self.set_focus(self._menu)

    def _show_merged(self, name: str) -> None:
        assert self._history is not None
        self._history = history = History(self._history.saves, load_merges())
        self._list_players(history, history.person(name))
        self.refresh_words()
        self.set_focus(self._menu)

    def _name_damaged(self, history: History) -> None:
        say, paths = self.say, history.saves.damaged
        lines = [problem.text(say) for problem in damage(paths[:MOST_PROBLEMS])]
        lines += [say("score.skipped.more")] if paths[MOST_PROBLEMS:] else []
        tell(self, say("score.skipped.title", count=len(paths)), "\n".join(lines))
