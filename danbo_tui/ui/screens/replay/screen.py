"""The replay viewer: the real table, wound back and forth."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from danbo_tui.core.seats import P1, P2, Seat
from danbo_tui.core.words import printable
from danbo_tui.hotseat.record import Record
from danbo_tui.present import replay_exports
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.options import hand_line
from danbo_tui.present.prompt import Face, Option, Prompt
from danbo_tui.present.replay_cursor import ReplayCursor
from danbo_tui.present.styled import Styled
from danbo_tui.present.table_model import TableModel
from danbo_tui.ui.art.blocks import shows_art
from danbo_tui.ui.screens.ask import tell
from danbo_tui.ui.screens.command_menu import open_menu
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.screens.table.board import Board
from danbo_tui.ui.screens.table.inspector import InspectorScreen
from danbo_tui.ui.screens.table.log_screen import LogScreen
from danbo_tui.ui.screens.table.prompt_panel import PromptPanel
from danbo_tui.ui.screens.table.screen import start_session
from danbo_tui.ui.screens.table.tabletop import Tabletop
from danbo_tui.ui.widgets.keys import available

FEWEST_TILES = 5
"""A longer hand may not fit on the prompt panel, so it is listed too."""


class ReplayScreen(Page[None]):
    AUTO_FOCUS = ""

    def __init__(self, record: Record) -> None:
        super().__init__()
        self.cursor = ReplayCursor(record)
        self.tabletop = Tabletop(record.game)
        self.model: TableModel

    def compose(self) -> ComposeResult:
        yield self.tabletop

    def about(self) -> str:
        return self.say("replay.about" if self.cursor.finished else "replay.about_unfinished")

    # Keys and clicks

    def _winding(self) -> list[PageCommand]:
        say, cursor = self.say, self.cursor
        ways: dict[str, Callable[[], None]] = {
            "home": partial(cursor.go_to, 0), "up": cursor.previous_turn, "left": partial(cursor.step, -1),
            "right": partial(cursor.step, 1), "down": cursor.next_turn, "end": partial(cursor.go_to, len(cursor.stops)),
        }  # fmt: skip
        return [
            PageCommand(key, say(f"replay.wind.{key}"), partial(self._then_draw, way), shown=False)
            for key, way in ways.items()
        ]

    def _utilities(self) -> list[PageCommand]:
        say, cursor = self.say, self.cursor
        return available(
            (cursor.finished, PageCommand("v", say("replay.sight.next"), partial(self._then_draw, cursor.next_sight))),
            (True, PageCommand("i", say("table.inspect"), self._inspect)),
            (True, PageCommand("l", say("table.log"), self._open_log)),
            (cursor.can_play_on, PageCommand("p", say("replay.play_on"), self._play_on)),
            (True, PageCommand("x", say("replay.export_log"), self._export_log, shown=False)),
            (
                cursor.finished and cursor.opening,
                PageCommand("s", say("replay.export_turn"), self._export_turn, shown=False),
            ),
        )

    def commands(self) -> list[PageCommand]:
        return [PageCommand("enter", self.say("table.menu"), self._open_menu), *self._utilities(), *self._winding()]

    @staticmethod
    def _press(command: PageCommand) -> None:
        command.run()

    def _then_draw(self, change: Callable[[], None]) -> None:
        change()
        self.update_text()

    def on_prompt_panel_chosen(self, message: PromptPanel.Chosen) -> None:
        if callable(message.option.does):
            message.option.does()

    def on_board_clicked(self, message: Board.Clicked) -> None:
        self._inspect(message.seat, message.section)

    def _open_menu(self) -> None:
        first, *_, last = self._winding()
        open_menu(self, [*self._utilities(), first, last, PageCommand("", self.say("replay.leave"), self.back)])

    def _inspect(self, seat: Seat | None = None, section: str | None = None) -> None:
        seat = (self.cursor.eyes or P1) if seat is None else seat
        self.app.push_screen(InspectorScreen(self.model, self.cursor.record.matchup, seat, section))

    def _open_log(self) -> None:
        self.app.push_screen(LogScreen(self.cursor.log, self.model.narrator, len(self.cursor.history)))

    def _play_on(self) -> None:
        table = start_session(self.cursor.branch())
        table.session.save()
        self.app.switch_screen(table)

    def _export_log(self) -> None:
        self._export(replay_exports.log_text(self.cursor, self.say), "log", ".txt")

    def _export_turn(self) -> None:
        opening = self.cursor.opening
        assert opening is not None
        self._export(
            replay_exports.position_text(self.cursor.record, opening, self.say), f"turn{opening.position.turn}", ".yaml"
        )

    def _export(self, text: str, what: str, suffix: str) -> None:
        try:
            path = replay_exports.export(text, f"{self.cursor.record.game}-{what}", suffix)
        except OSError as error:
            tell(self, self.say("replay.not_exported"), printable(str(error)))
        else:
            tell(self, self.say("replay.exported"), printable(str(path)))

    # Drawing

    def on_resize(self) -> None:
        self.update_text()

    def update_text(self) -> None:
        cursor, record, log = self.cursor, self.cursor.record, self.cursor.log
        self.model = model = TableModel(
            cursor.view, record.narrator(self.say), (cursor.hand(P1), cursor.hand(P2)),
            log.this_turn(), cursor.decider, art=shows_art(self.app), ascii=self.danbo.ascii,
        )  # fmt: skip
        self.tabletop.show_table(model, log, cursor.stop.move - 1, self.say("replay.corner"))
        sight = self.say(f"replay.sight.{cursor.sight}", player=record.names[cursor.eyes or P1])
        self.tabletop.show_prompt(model, self._prompt(), None, self._notices(), sight)
        self.refresh_commands()

    def _prompt(self) -> Prompt:
        cursor, model, eyes = self.cursor, self.model, self.cursor.eyes
        picture = PRESENTERS[cursor.record.game].picture(model) if cursor.decider is None or eyes is None else None
        faces = [] if picture else self._hand()
        notes = self._listed_hands() if faces else []
        buttons = [
            Option(self.say(f"replay.button.{each.key}"), partial(self._press, each)) for each in self._winding()
        ]
        heading = self._heading(shows_hand=not picture)
        return Prompt(heading, eyes, faces=faces, picture=picture, buttons=buttons, notes=notes, start=None)

    def _heading(self, shows_hand: bool) -> str:
        cursor, record = self.cursor, self.cursor.record
        place = self.say("replay.place", move=cursor.stop.move, count=len(record.moves))
        if cursor.at_end:
            return place + replay_exports.verdict(record.winner, record.players, self.say)
        if shows_hand and cursor.eyes is not None:
            return place + self.say("table.hand_of", player=record.names[cursor.eyes])
        return place

    def _hand(self) -> list[Face]:
        """From the table, only the backs of the deciding seat's cards."""
        model, eyes, decider = self.model, self.cursor.eyes, self.cursor.decider
        if eyes is not None:
            return PRESENTERS[model.view.game].hand(model, eyes)
        return [] if decider is None else [Face()] * model.view.sides[decider].hand_size

    def _listed_hands(self) -> list[Styled]:
        return [
            hand_line(self.model, seat)
            for seat, hand in enumerate(self.model.hands)
            if hand and (seat != self.cursor.eyes or len(hand) > FEWEST_TILES)
        ]

    def _notices(self) -> list[Content]:
        cursor, say = self.cursor, self.say
        played = cursor.history[cursor.stop.move]
        if played.lost:
            return [Content.styled(say("replay.lost", player=cursor.record.names[played.seat or P1]), "$warning")]
        if cursor.mended and (cursor.at == 0 or cursor.at_end or played.restored):
            return [Content.styled(say("replay.mended"), "$warning")]
        return []
