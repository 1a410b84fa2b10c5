"""An empty table to place cards on, play from, and save as a scenario."""

from functools import partial

from textual.app import ComposeResult

from danbo_tui.core.moves import notate
from danbo_tui.core.positions import Position
from danbo_tui.core.seats import SEATS
from danbo_tui.core.words import GAME_NAMES, printable
from danbo_tui.formats.scenarios.scenarios import scenario_text
from danbo_tui.hotseat.record import Record
from danbo_tui.present.replay_exports import export
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.teach.position_draft import PositionDraft
from danbo_tui.text.players import default_name
from danbo_tui.ui.screens.ask import AskTextScreen, offer, tell
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.screens.position.rows import PositionRows, Row
from danbo_tui.ui.widgets.keys import available
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words

LONGEST_TITLE = 100


class PositionScreen(Page[None]):
    def __init__(self) -> None:
        super().__init__()
        self._drafts = [PositionDraft(game) for game in GAME_NAMES]
        """The first is the one on show."""
        self._menu = Menu(classes="box")
        self._rows: list[Row] = []
        self._played: Record | None = None
        self._saved: list[Position] = []

    @property
    def draft(self) -> PositionDraft:
        return self._drafts[0]

    @property
    def _names(self) -> tuple[str, str]:
        one, two = (default_name(seat, self.say) for seat in SEATS)
        return one, two

    def compose(self) -> ComposeResult:
        yield Words(classes="heading")
        yield self._menu
        yield Words(id="detail")
        yield Words(classes="trouble")

    def about(self) -> str:
        return self.say("position.about")

    def commands(self) -> list[PageCommand]:
        say, remove = self.say, self._rows[self._menu.index].remove if self._rows else None
        return available(
            (True, PageCommand("enter", say("app.choose"), self._menu.choose)),
            (remove, PageCommand("-", say("position.remove"), self._remove)),
            (remove, PageCommand("backspace", say("position.remove"), self._remove, shown=False)),
            (True, PageCommand("p", say("position.play"), self._play)),
            (True, PageCommand("s", say("position.save"), self._save)),
        )

    def update_text(self) -> None:
        say, draft = self.say, self.draft
        game = Choice(say("position.game"), None, say(f"word.{draft.game}"), say("position.about"), self._turn_game)
        self._rows = [
            Row(game),
            *PositionRows(self, draft, self._names),
            Row(Choice("", heading=True)),
            Row(Choice(say("position.play_both"), self._play, detail=say("position.about_play"))),
            Row(Choice(say("position.save_scenario"), self._save, detail=say("position.about_save"))),
            Row(Choice(say("app.back"), self.back)),
        ]
        self.query_one(".heading", Words).show(say("position.title"))
        self.query_one(".trouble", Words).show(next(iter(self._problems()), ""), layout=False)
        self._menu.show(row.choice for row in self._rows)

    def on_menu_moved(self) -> None:
        self.query_one("#detail", Words).show(self._menu.detail, layout=False)
        self.refresh_commands()

    def on_screen_resume(self) -> None:
        self.update_text()

    def _turn_game(self, by: int) -> None:
        self._drafts.reverse()
        self.update_text()

    def _remove(self) -> None:
        if remove := self._rows[self._menu.index].remove:
            remove()
            self.refresh_words()

    def _problems(self) -> list[str]:
        return [
            self.say("position.problem", player=self._names[seat], cause=problem.cause(self.say))
            for seat, problem in self.draft.problems()
        ]

    def _is_ready(self) -> bool:
        """If not, it says why."""
        if problems := self._problems():
            tell(self, self.say("position.not_ready"), "\n".join(problems[:5]))
        return not problems

    def _play(self) -> None:
        if self._is_ready():
            self._played = self.draft.record(self._names)
            self.router.open_table(self._played, SaveFile())

    def _save(self) -> None:
        if not self._is_ready():
            return
        say, played = self.say, self._played
        if played and played.moves and played.position == self.draft.position():
            moves = [notate(seat, move) for seat, move in played.moves]
            with_moves = say("position.with_moves", count=len(moves)), partial(self._ask_title, moves)
            alone = say("position.alone"), partial(self._ask_title, [])
            offer(self, say("position.save_scenario"), [alone, with_moves])
        else:
            self._ask_title([])

    def _ask_title(self, moves: list[str]) -> None:
        def fault(title: str) -> str | None:
            return self.say("position.long_title", most=LONGEST_TITLE) if len(title) > LONGEST_TITLE else None

        self.app.push_screen(AskTextScreen(self.say("position.ask_title"), "", fault), partial(self._write, moves))

    def _write(self, moves: list[str], title: str | None) -> None:
        if title is None:
            return
        draft, position = self.draft, self.draft.position()
        text = scenario_text(draft.game, draft.cards, position, 0, title, moves)
        try:
            path = export(text, f"{draft.game}-position", ".yaml")
        except OSError as error:
            tell(self, self.say("replay.not_exported"), printable(str(error)))
        else:
            self._saved.append(position)
            tell(self, self.say("replay.exported"), self.say("position.saved", file=printable(str(path))))

    def would_lose_work(self) -> bool:
        placed = (draft for draft in self._drafts if not draft.is_empty)
        return any(draft.problems() or draft.position() not in self._saved for draft in placed)

    def back(self) -> None:
        if self.would_lose_work():
            ways = [(self.say("app.unsaved.stay"), None), (self.say("position.discard"), self.dismiss)]
            offer(self, self.say("position.unsaved"), ways)
        else:
            self.dismiss()
