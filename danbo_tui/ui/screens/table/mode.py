"""What the table is being used for: a game, a lesson, a puzzle or a replay."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from functools import partial
from typing import Protocol

from danbo_tui.core.moves import Move
from danbo_tui.core.seats import P1, Seat
from danbo_tui.hotseat.session import Awaiting
from danbo_tui.present.games import PRESENTERS
from danbo_tui.storage.settings import HAND_ORDERS
from danbo_tui.ui.screens.ask import open_menu
from danbo_tui.ui.screens.page import Page
from danbo_tui.ui.screens.table.controller import SessionHooks, TableController
from danbo_tui.ui.screens.table.panels import TablePanels
from danbo_tui.ui.widgets.keys import PageCommand
from danbo_tui.ui.widgets.menu import next_value


class TableMode(Protocol):
    """What `TableScreen` asks of a mode. One that is played also gives its controller `SessionHooks`."""

    controller: TableController | None
    """None in a replay, which has no session to run."""
    help_key: str = "table.about"
    """The message at the top of the help page."""

    def commands(self) -> list[PageCommand]:
        """What can be done now, the most important first."""

    def commands_from_above(self) -> list[PageCommand]:
        """What can also be done on any page that opens on top of the table."""
        return []

    def update_text(self) -> None:
        """Draws the table: at first, and again whenever a setting has changed."""

    def inspect(self, seat: Seat, section: str) -> None:
        """Opens the part of the board that was clicked."""


class PlayedMode(TableMode, SessionHooks):
    """A game, a lesson or a puzzle. Builds the key bar and the menu around the commands that each one offers."""

    controller: TableController

    def __init__(self, page: Page[None], panels: TablePanels) -> None:
        """`session` must be ready by now."""
        self._page = page
        self.controller = TableController(page, panels, self)

    @abstractmethod
    def _offered(self) -> list[PageCommand]:
        """The mode's commands, whatever is being asked."""

    @abstractmethod
    def _leave_label(self) -> str: ...

    def propose(self, move: Move) -> None:
        self.controller.apply(partial(self.session.propose, move))

    def _rule(self) -> str | None:
        """The rule that the mode is explaining, if any."""
        return None

    def _look_ups(self) -> list[PageCommand]:
        """The inspector, the log and help, for a mode to place among its own commands."""
        say = self._page.say
        return [
            PageCommand("i", say("table.inspect"), self.inspect),
            PageCommand("l", say("table.log"), self._open_log),
            PageCommand("f1", say("app.help.title"), self._page.help, shown=False),
        ]

    @property
    def _rulebook(self) -> PageCommand:
        return PageCommand("?", self._page.say("app.rules"), self._open_rule)

    def commands(self) -> list[PageCommand]:
        say, back = self._page.say, self._way_back()
        escape = PageCommand("escape", say("app.back" if back else "table.menu"), back or self.open_menu)
        return [*self._answers(), *self._offered(), *self._sorting(), self._rulebook, escape]

    def _answers(self) -> Iterator[PageCommand]:
        """The keys of the prompt, and of the option under the cursor."""
        table, say = self.controller, self._page.say
        prompt, current = table.prompts.top.prompt, table.prompts.current
        for index, option in enumerate(prompt.options):
            if option.key:
                yield PageCommand(
                    option.key, option.brief or str(option.label), partial(table.pick, index), shown=False
                )
        if current and current.does:
            yield PageCommand("enter", say("app.choose"), partial(table.choose, current), shown=not current.refusal)
            for shortcut in current.shortcuts:
                yield PageCommand(shortcut.key, shortcut.brief or str(shortcut.label), partial(table.choose, shortcut))
        if prompt.rows and prompt.cards:
            yield PageCommand("s", say("table.to_rows"), table.prompts.next_row, shown=False)

    def _sorting(self) -> list[PageCommand]:
        """Only with a hand in sight. A mode that has its own use for the key keeps it."""
        if self.session.eyes is None or self.session.awaiting is not Awaiting.ASKING:
            return []
        key = "" if any(command.key == "o" for command in self._offered()) else "o"
        return [PageCommand(key, self._page.say("table.sort"), self._sort_hand)]

    def _sort_hand(self) -> None:
        """Turns to the next order, and says which. The cursor stays with its card."""
        app, table = self._page.danbo, self.controller
        held = table.prompts.current.card if table.prompts.current and not table.prompts.in_a_choice else None
        order = next_value(HAND_ORDERS, app.settings.hand_order, 1)
        app.change(hand_order=order)
        prompt, cursor = table.prompts.top
        cursor = next((index for index, option in enumerate(prompt.cards) if held and option.card == held), cursor)
        table.show_prompt(prompt, cursor, flag=self._page.say(f"table.sorted.{order}"))

    def _way_back(self) -> Callable[[], None] | None:
        """What Esc does, if there is something to back out of."""
        table, session = self.controller, self.session
        if table.prompts.in_a_choice:
            return table.prompts.pop
        if session.awaiting is Awaiting.QUERY:
            return partial(table.apply, partial(session.answer, False))
        if session.awaiting is Awaiting.CURTAIN and session.looking:
            return partial(table.apply, session.hide)
        return None

    def open_menu(self) -> None:
        page = self._page
        carry_on = PageCommand("", page.say("table.carry_on"), lambda: None)
        settings = PageCommand("", page.say("settings.title"), page.router.open_settings)
        leave = PageCommand("", self._leave_label(), page.dismiss)
        open_menu(page, [carry_on, *self._offered(), *self._sorting(), self._rulebook, settings, leave])

    def inspect(self, seat: Seat | None = None, section: str | None = None) -> None:
        """Opens at a section that was clicked, or else at the card under the cursor."""
        table, session, current = self.controller, self.session, self.controller.prompts.current
        card_id = current.card.id if section is None and current and current.card else None
        seat = next(each for each in (seat, session.eyes, session.decider, P1) if each is not None)
        self._page.router.open_inspector(table.model, session.record.matchup, seat, section, card_id)

    def _open_log(self) -> None:
        log, reader = self.session.log, self.session.eyes
        news_after = len(log.history) if reader is None else log.last_move_by(reader)
        self._page.router.open_log(log, self.controller.model.narrator, news_after)

    def _open_rule(self) -> None:
        """The rule behind the dimmed option under the cursor, or else the mode's, or else the current step's."""
        current, model = self.controller.prompts.current, self.controller.model
        rule = current.refusal.rule if current and current.refusal else self._rule()
        self._page.router.open_rules(rule or PRESENTERS[model.view.game].rule(model))
