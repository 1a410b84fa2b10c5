"""The table screen. It turns keys and clicks into calls on its mode and that mode's controller."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult

from danbo_tui.core.seats import P1
from danbo_tui.core.words import GameName
from danbo_tui.ui.screens.page import Page
from danbo_tui.ui.screens.table.board import BOARD_KEY
from danbo_tui.ui.screens.table.games import DRAWINGS
from danbo_tui.ui.screens.table.mode import TableMode
from danbo_tui.ui.screens.table.panels import TablePanels
from danbo_tui.ui.screens.table.prompt_panel import PromptPanel
from danbo_tui.ui.screens.table.zones import Zone
from danbo_tui.ui.widgets.keys import CLICK, PageCommand, press_of

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1), "tab": (1, 0), "shift+tab": (-1, 0)}


class TableScreen(Page[None]):
    AUTO_FOCUS = ""
    # The screen has one class of each list: that of the greatest size that the terminal reaches.
    HORIZONTAL_BREAKPOINTS = [(columns, f"-columns-{columns}") for columns in (0, 100, 120, 170)]
    VERTICAL_BREAKPOINTS = [(rows, f"-rows-{rows}") for rows in (0, 28, 36, 54)]

    def __init__(self, game: GameName, make_mode: Callable[[Page[None], TablePanels], TableMode]) -> None:
        super().__init__()
        self._game_help_key = DRAWINGS[game].help_key
        self.panels = TablePanels(game)
        self.mode = make_mode(self, self.panels)
        self.controller = self.mode.controller

    def compose(self) -> ComposeResult:
        yield self.panels

    def commands(self) -> list[PageCommand]:
        board = self.panels.board
        if board.pointed:
            return [
                PageCommand("enter", self.say("table.inspect"), board.open_pointed),
                PageCommand("escape", self.say("app.back"), self._leave_board),
                PageCommand(BOARD_KEY, self.say("app.back"), self._leave_board, shown=False),
            ]
        commands = self.mode.commands()
        if all(command.key != BOARD_KEY for command in commands):
            commands.append(PageCommand(BOARD_KEY, self.say("table.board"), self._enter_board))
        return commands

    def commands_from_above(self) -> list[PageCommand]:
        return self.mode.commands_from_above()

    def about(self) -> str:
        keys = self.mode.help_key, self._game_help_key if self.controller else ""
        return "\n\n".join(self.say(key) for key in keys if key)

    def update_text(self) -> None:
        self.mode.update_text()

    def would_lose_work(self) -> bool:
        return self.controller is not None and not self.controller.autosave.ensure_saved()

    # Keys and clicks

    def admits(self, event: events.Key | events.Click) -> bool:
        """Stops a bounced key, lets any key skip an animation, and takes the keys that move or press the cursor."""
        table, press = self.controller, press_of(event)
        if self.panels.board.pointed:
            if press in ARROWS:
                self.panels.board.move(press)
                return False
            if press in ("enter", "escape", "question_mark", BOARD_KEY) or self._is_on_key_bar(event):
                return True
            self._leave_board()
        if table is None:
            return True
        if not table.heeds(press):
            return False
        if table.animation:
            table.skip_animations()
            # It was meant for the animation, so it mustn't answer what comes next.
            if self._could_answer(press):
                return False
        prompt = table.prompts.top.prompt
        card_keys, second_keys = prompt.card_keys, [option.second_key for option in prompt.options]
        if press in ARROWS:
            table.prompts.move_cursor(*ARROWS[press])
        elif press in card_keys:
            table.pick(card_keys.index(press))
        elif press in second_keys:
            table.pick(second_keys.index(press))
        else:
            return True
        return False

    def _could_answer(self, press: str) -> bool:
        options = self.panels.prompt_panel.prompt.options
        option_keys = (key for option in options for key in (option.key, option.second_key))
        return press.isdigit() or press in (CLICK, "enter", "space", *option_keys)

    def on_prompt_panel_chosen(self, message: PromptPanel.Chosen) -> None:
        if self.controller is None:
            if callable(message.option.does):
                message.option.does()
        elif message.option is self.controller.prompts.current:
            self.controller.choose(message.option)

    def on_prompt_panel_pointed(self) -> None:
        if self.controller:
            self.controller.refresh_prompt()

    def _is_on_key_bar(self, event: events.Key | events.Click) -> bool:
        return isinstance(event, events.Click) and self._key_bar.region.contains_point(event.screen_offset)

    def _enter_board(self) -> None:
        decider = self.controller.session.decider if self.controller else None
        self.panels.board.enter(P1 if decider is None else decider)
        self.refresh_commands()

    def _leave_board(self) -> None:
        self.panels.board.leave()
        self.refresh_commands()

    def on_zone_opened(self, message: Zone.Opened) -> None:
        self.mode.inspect(message.seat, message.section)

    # The screen's own events

    def on_mount(self) -> None:
        if self.controller and self.controller.session.wants_advice:
            self.danbo.thinker.warm_up()

    def on_screen_resume(self) -> None:
        if self.controller:
            self.controller.resume()

    def on_screen_suspend(self) -> None:
        if self.controller:
            self.controller.suspend()

    def on_resize(self) -> None:
        if self.controller:
            self.controller.resize()
        else:
            self.mode.update_text()

    def on_unmount(self) -> None:
        if self.controller:
            self.controller.close()
