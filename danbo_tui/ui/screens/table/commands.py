"""The commands that a game, a lesson and a puzzle share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from danbo_tui.core.seats import P1, Seat
from danbo_tui.hotseat.session import Awaiting
from danbo_tui.present.games import PRESENTERS
from danbo_tui.ui.screens.command_menu import open_menu
from danbo_tui.ui.screens.table.controller import TableController
from danbo_tui.ui.widgets.keys import PageCommand


@dataclass(frozen=True)
class TableCommands:
    """Builds the key bar and the menu around what a mode offers, which may include `inspector`, `log` and `help`."""

    table: TableController
    offered: Callable[[], list[PageCommand]]
    """The mode's commands, whatever is being asked."""
    leave_label: Callable[[], str]
    rule: Callable[[], str | None] = lambda: None
    """The rule that the mode is explaining, if any."""

    @property
    def inspector(self) -> PageCommand:
        return PageCommand("i", self.table.page.say("table.inspect"), self.open_inspector)

    @property
    def log(self) -> PageCommand:
        return PageCommand("l", self.table.page.say("table.log"), self._open_log)

    @property
    def help(self) -> PageCommand:
        return PageCommand("f1", self.table.page.say("app.help.title"), self.table.page.help, shown=False)

    @property
    def _rules(self) -> PageCommand:
        return PageCommand("?", self.table.page.say("app.rules"), self._open_rule)

    def all(self) -> list[PageCommand]:
        say, back = self.table.page.say, self._way_back()
        escape = PageCommand("escape", say("app.back" if back else "table.menu"), back or self.open_menu)
        return [*self._answers(), *self.offered(), self._rules, escape]

    def _answers(self) -> Iterator[PageCommand]:
        """The keys of the prompt, and of the option under the cursor."""
        table, say = self.table, self.table.page.say
        prompt, current = table.prompts.top.prompt, table.prompts.current
        for index, option in enumerate(prompt.options):
            if option.key:
                yield PageCommand(option.key, str(option.label), partial(table.pick, index), shown=False)
        if current and current.does:
            yield PageCommand("enter", say("app.choose"), partial(table.choose, current), shown=not current.refusal)
            for shortcut in current.shortcuts:
                yield PageCommand(shortcut.key, shortcut.brief or str(shortcut.label), partial(table.choose, shortcut))
        if prompt.rows and prompt.cards:
            yield PageCommand("s", say("table.to_rows"), table.prompts.next_row, shown=False)

    def _way_back(self) -> Callable[[], None] | None:
        """What Esc does, if there is something to back out of."""
        table, session = self.table, self.table.session
        if table.prompts.in_a_choice:
            return table.prompts.pop
        if session.awaiting is Awaiting.QUERY:
            return partial(table.apply, partial(session.answer, False))
        if session.awaiting is Awaiting.CURTAIN and session.looking:
            return partial(table.apply, session.hide)
        return None

    def open_menu(self) -> None:
        page = self.table.page
        carry_on = PageCommand("", page.say("table.carry_on"), lambda: None)
        settings = PageCommand("", page.say("settings.title"), page.router.open_settings)
        leave = PageCommand("", self.leave_label(), page.dismiss)
        open_menu(page, [carry_on, *self.offered(), self._rules, settings, leave])

    def open_inspector(self, seat: Seat | None = None, section: str | None = None) -> None:
        """Opens at a section that was clicked, or else at the card under the cursor."""
        table, session, current = self.table, self.table.session, self.table.prompts.current
        card_id = current.card.id if section is None and current and current.card else None
        seat = next(each for each in (seat, session.eyes, session.decider, P1) if each is not None)
        table.page.router.open_inspector(table.model, session.record.matchup, seat, section, card_id)

    def _open_log(self) -> None:
        log, reader = self.table.session.log, self.table.session.eyes
        news_after = len(log.history) if reader is None else log.last_move_by(reader)
        self.table.page.router.open_log(log, self.table.model.narrator, news_after)

    def _open_rule(self) -> None:
        """The rule behind the dimmed option under the cursor, or else the mode's, or else the current step's."""
        current, model = self.table.prompts.current, self.table.model
        rule = current.refusal.rule if current and current.refusal else self.rule()
        self.table.page.router.open_rules(rule or PRESENTERS[model.view.game].rule(model))
