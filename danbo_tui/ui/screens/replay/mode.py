"""The table during a replay, which moves back and forth through a saved game."""

from collections.abc import Callable
from functools import partial

from danbo_tui.core.seats import P1, P2, Seat
from danbo_tui.core.words import printable
from danbo_tui.hotseat.record import Record
from danbo_tui.present import replay_exports
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.options import hand_line
from danbo_tui.present.prompt import Face, Option, Prompt
from danbo_tui.present.replay_cursor import ReplayCursor
from danbo_tui.present.styled import Styled, styled
from danbo_tui.present.table_model import TableModel
from danbo_tui.ui.art.blocks import shows_art
from danbo_tui.ui.screens.ask import open_menu, tell
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.screens.table.mode import TableMode
from danbo_tui.ui.screens.table.panels import TablePanels
from danbo_tui.ui.screens.table.screen import TableScreen
from danbo_tui.ui.widgets.keys import available

FEWEST_TILES = 5
"""A longer hand may not fit on the prompt panel, so it is listed too."""


def replay_table(record: Record, after: int | None = None, seat: Seat | None = None) -> TableScreen:
    """It opens at the start, or `after` so many moves. With `seat`, only that player's hand is shown at first."""
    cursor = ReplayCursor(record)
    if after is not None:
        cursor.go_to_move(after, seat)
    return TableScreen(record.game, partial(ReplayMode, cursor))


class ReplayMode(TableMode):
    controller = None

    def __init__(self, cursor: ReplayCursor, page: Page[None], panels: TablePanels) -> None:
        self.cursor = cursor
        self.model: TableModel
        self.help_key = "replay.about" if self.cursor.finished else "replay.about_unfinished"
        self._page, self._panels = page, panels

    # Commands

    def commands(self) -> list[PageCommand]:
        menu = PageCommand("enter", self._page.say("table.menu"), self._open_menu)
        return [menu, *self._offered(), *self._navigation()]

    def _jumps(self) -> dict[str, Callable[[], None]]:
        """The ways to move through the game, by key."""
        cursor = self.cursor
        moves: dict[str, Callable[[], None]] = {
            "home": partial(cursor.go_to, 0), "up": cursor.previous_turn, "left": partial(cursor.step, -1),
            "right": partial(cursor.step, 1), "down": cursor.next_turn, "end": partial(cursor.go_to, len(cursor.stops)),
        }  # fmt: skip
        return {key: partial(self._then_draw, move) for key, move in moves.items()}

    def _navigation(self) -> list[PageCommand]:
        say = self._page.say
        return [PageCommand(key, say(f"replay.wind.{key}"), jump, shown=False) for key, jump in self._jumps().items()]

    def _offered(self) -> list[PageCommand]:
        say, cursor = self._page.say, self.cursor
        return available(
            (cursor.finished, PageCommand("v", say("replay.sight.next"), partial(self._then_draw, cursor.next_sight))),
            (cursor.finished, PageCommand("r", say("review_screen.short"), self._open_review)),
            (True, PageCommand("i", say("table.inspect"), self.inspect)),
            (True, PageCommand("l", say("table.log"), self._open_log)),
            (cursor.can_play_on, PageCommand("p", say("replay.play_on"), self._play_on)),
            (True, PageCommand("x", say("replay.export_log"), self._export_log, shown=False)),
            (
                cursor.finished and cursor.opening,
                PageCommand("s", say("replay.export_turn"), self._export_turn, shown=False),
            ),
        )

    def _then_draw(self, change: Callable[[], None]) -> None:
        change()
        self.update_text()

    def _open_menu(self) -> None:
        first, *_, last = self._navigation()
        leave = PageCommand("", self._page.say("replay.leave"), self._page.back)
        open_menu(self._page, [*self._offered(), first, last, leave])

    def inspect(self, seat: Seat | None = None, section: str | None = None) -> None:
        seat = (self.cursor.eyes or P1) if seat is None else seat
        self._page.router.open_inspector(self.model, self.cursor.record.matchup, seat, section)

    def _open_log(self) -> None:
        self._page.router.open_log(self.cursor.log, self.model.narrator, len(self.cursor.history))

    def _open_review(self) -> None:
        self._page.router.open_review(self.cursor.record)

    def _play_on(self) -> None:
        self._page.router.switch_to_table(self.cursor.branch())

    def _export_log(self) -> None:
        self._export(replay_exports.log_text(self.cursor, self._page.say), "log", ".txt")

    def _export_turn(self) -> None:
        opening = self.cursor.opening
        assert opening is not None
        text = replay_exports.position_text(self.cursor.record, opening, self._page.say)
        self._export(text, f"turn{opening.position.turn}", ".yaml")

    def _export(self, text: str, what: str, suffix: str) -> None:
        try:
            path = replay_exports.export(text, f"{self.cursor.record.game}-{what}", suffix)
        except OSError as error:
            tell(self._page, self._page.say("replay.not_exported"), printable(str(error)))
        else:
            tell(self._page, self._page.say("replay.exported"), printable(str(path)))

    # Drawing

    def update_text(self) -> None:
        cursor, record, log = self.cursor, self.cursor.record, self.cursor.log
        self.model = model = TableModel(
            cursor.view, record.narrator(self._page.say), (cursor.hand(P1), cursor.hand(P2)),
            log.this_turn(), cursor.decider, art=shows_art(self._page.app), ascii=self._page.danbo.ascii,
        )  # fmt: skip
        self._panels.show_table(model, log, cursor.stop.move - 1, self._page.say("replay.corner"))
        sight = self._page.say(f"replay.sight.{cursor.sight}", player=record.names[cursor.eyes or P1])
        self._panels.show_prompt(model, self._prompt(), None, self._notices(), sight)
        self._page.refresh_commands()

    def _prompt(self) -> Prompt:
        cursor, model, eyes = self.cursor, self.model, self.cursor.eyes
        picture = PRESENTERS[cursor.record.game].picture(model) if cursor.decider is None or eyes is None else None
        faces = [] if picture else self._hand()
        notes = self._listed_hands() if faces else []
        buttons = [Option(self._page.say(f"replay.button.{key}"), jump) for key, jump in self._jumps().items()]
        heading = self._heading(shows_hand=not picture)
        return Prompt(heading, eyes, faces=faces, picture=picture, buttons=buttons, notes=notes, start=None)

    def _heading(self, shows_hand: bool) -> str:
        cursor, record = self.cursor, self.cursor.record
        progress = self._page.say("replay.place", move=cursor.stop.move, count=len(record.moves))
        if cursor.at_end:
            return progress + replay_exports.verdict(record.winner, record.players, self._page.say)
        if shows_hand and cursor.eyes is not None:
            return progress + self._page.say("table.hand_of", player=record.names[cursor.eyes])
        return progress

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

    def _notices(self) -> list[Styled]:
        cursor, say = self.cursor, self._page.say
        played = cursor.history[cursor.stop.move]
        if played.lost:
            return [styled(say("replay.lost", player=cursor.record.names[played.seat or P1]), "$warning")]
        if cursor.mended and (cursor.at == 0 or cursor.at_end or played.restored):
            return [styled(say("replay.mended"), "$warning")]
        return []
