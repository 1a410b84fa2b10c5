"""The replay viewer: the real table, wound back and forth."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.content import Content

from danbo_tui.core.seats import P1, P2, Seat
from danbo_tui.core.words import printable
from danbo_tui.files.record import Record
from danbo_tui.ui.art import shows_art
from danbo_tui.ui.keys import available
from danbo_tui.ui.page import Command, Page
from danbo_tui.ui.replay import exports
from danbo_tui.ui.replay.reel import Reel
from danbo_tui.ui.screens.ask import tell
from danbo_tui.ui.screens.command_menu import open_menu
from danbo_tui.ui.table.board import Board
from danbo_tui.ui.table.desk import Desk
from danbo_tui.ui.table.inspector import InspectorScreen
from danbo_tui.ui.table.kits import KITS
from danbo_tui.ui.table.log_screen import LogScreen
from danbo_tui.ui.table.options import hand_line
from danbo_tui.ui.table.prompt import Face, Option, Prompt
from danbo_tui.ui.table.scene import Scene
from danbo_tui.ui.table.screen import sit_down
from danbo_tui.ui.table.tabletop import Tabletop

FEWEST_TILES = 5
"""A longer hand may not fit on the desk, so it is listed too."""


class ReplayScreen(Page[None]):
    AUTO_FOCUS = ""

    def __init__(self, record: Record) -> None:
        super().__init__()
        self.reel = Reel(record)
        self.tabletop = Tabletop(record.game)
        self.scene: Scene[Any]

    def compose(self) -> ComposeResult:
        yield self.tabletop

    def about(self) -> str:
        return self.say("replay.about" if self.reel.finished else "replay.about_unfinished")

    # Keys and clicks

    def _winding(self) -> list[Command]:
        say, reel = self.say, self.reel
        ways: dict[str, Callable[[], None]] = {
            "home": partial(reel.go_to, 0), "up": reel.previous_turn, "left": partial(reel.step, -1),
            "right": partial(reel.step, 1), "down": reel.next_turn, "end": partial(reel.go_to, len(reel.stops)),
        }  # fmt: skip
        return [
            Command(key, say(f"replay.wind.{key}"), partial(self._then_draw, way), shown=False)
            for key, way in ways.items()
        ]

    def _utilities(self) -> list[Command]:
        say, reel = self.say, self.reel
        return available(
            (reel.finished, Command("v", say("replay.sight.next"), partial(self._then_draw, reel.next_sight))),
            (True, Command("i", say("table.inspect"), self._inspect)),
            (True, Command("l", say("table.log"), self._open_log)),
            (reel.can_play_on, Command("p", say("replay.play_on"), self._play_on)),
            (True, Command("x", say("replay.export_log"), self._export_log, shown=False)),
            (reel.finished and reel.opening, Command("s", say("replay.export_turn"), self._export_turn, shown=False)),
        )

    def commands(self) -> list[Command]:
        return [Command("enter", self.say("table.menu"), self._open_menu), *self._utilities(), *self._winding()]

    @staticmethod
    def _press(command: Command) -> None:
        command.run()

    def _then_draw(self, change: Callable[[], None]) -> None:
        change()
        self.retell()

    def on_desk_chosen(self, message: Desk.Chosen) -> None:
        if callable(message.option.does):
            message.option.does()

    def on_board_clicked(self, message: Board.Clicked) -> None:
        self._inspect(message.seat, message.spot)

    def _open_menu(self) -> None:
        first, *_, last = self._winding()
        open_menu(self, [*self._utilities(), first, last, Command("", self.say("replay.leave"), self.back)])

    def _inspect(self, seat: Seat | None = None, spot: str | None = None) -> None:
        seat = (self.reel.eyes or P1) if seat is None else seat
        self.app.push_screen(InspectorScreen(self.scene, self.reel.record.matchup, seat, spot))

    def _open_log(self) -> None:
        self.app.push_screen(LogScreen(self.reel.log, self.scene.narrator, len(self.reel.history)))

    def _play_on(self) -> None:
        table = sit_down(self.reel.branch())
        table.sitting.save()
        self.app.switch_screen(table)

    def _export_log(self) -> None:
        self._export(exports.log_text(self.reel, self.say), "log", ".txt")

    def _export_turn(self) -> None:
        opening = self.reel.opening
        assert opening is not None
        self._export(
            exports.position_text(self.reel.record, opening, self.say), f"turn{opening.position.turn}", ".yaml"
        )

    def _export(self, text: str, what: str, suffix: str) -> None:
        try:
            path = exports.export(text, f"{self.reel.record.game}-{what}", suffix)
        except OSError as error:
            tell(self, self.say("replay.not_exported"), printable(str(error)))
        else:
            tell(self, self.say("replay.exported"), printable(str(path)))

    # Drawing

    def on_resize(self) -> None:
        self.retell()

    def retell(self) -> None:
        reel, record, log = self.reel, self.reel.record, self.reel.log
        self.scene = scene = Scene(
            reel.view, record.narrator(self.say), (reel.hand(P1), reel.hand(P2)),
            log.this_turn(), reel.decider, art=shows_art(self.app), ascii=self.danbo.ascii,
        )  # fmt: skip
        self.tabletop.show_table(scene, log, reel.stop.move - 1, self.say("replay.corner"))
        sight = self.say(f"replay.sight.{reel.sight}", player=record.names[reel.eyes or P1])
        self.tabletop.show_prompt(scene, self._prompt(), None, self._notices(), sight)
        self.refresh_commands()

    def _prompt(self) -> Prompt:
        reel, scene, eyes = self.reel, self.scene, self.reel.eyes
        picture = KITS[reel.record.game].picture(scene) if reel.decider is None or eyes is None else None
        faces = [] if picture else self._hand()
        notes = self._listed_hands() if faces else []
        buttons = [
            Option(self.say(f"replay.button.{each.key}"), partial(self._press, each)) for each in self._winding()
        ]
        heading = self._heading(shows_hand=not picture)
        return Prompt(heading, eyes, faces=faces, picture=picture, buttons=buttons, notes=notes, start=None)

    def _heading(self, shows_hand: bool) -> str:
        reel, record = self.reel, self.reel.record
        place = self.say("replay.place", move=reel.stop.move, count=len(record.moves))
        if reel.at_end:
            return place + exports.verdict(record.winner, record.players, self.say)
        if shows_hand and reel.eyes is not None:
            return place + self.say("table.hand_of", player=record.names[reel.eyes])
        return place

    def _hand(self) -> list[Face]:
        """From the table, only the backs of the deciding seat's cards."""
        scene, eyes, decider = self.scene, self.reel.eyes, self.reel.decider
        if eyes is not None:
            return KITS[scene.view.game].hand(scene, eyes)
        return [] if decider is None else [Face()] * scene.view.sides[decider].hand_size

    def _listed_hands(self) -> list[Content]:
        return [
            hand_line(self.scene, seat)
            for seat, hand in enumerate(self.scene.hands)
            if hand and (seat != self.reel.eyes or len(hand) > FEWEST_TILES)
        ]

    def _notices(self) -> list[Content]:
        reel, say = self.reel, self.say
        played = reel.history[reel.stop.move]
        if played.lost:
            return [Content.styled(say("replay.lost", player=reel.record.names[played.seat or P1]), "$warning")]
        if reel.mended and (reel.at == 0 or reel.at_end or played.restored):
            return [Content.styled(say("replay.mended"), "$warning")]
        return []
