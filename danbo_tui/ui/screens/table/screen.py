"""The table screen: its keys, clicks and commands."""

from collections.abc import Iterator
from functools import partial

from textual import events
from textual.content import Content

from danbo_tui.core.moves import Move
from danbo_tui.core.seats import P1, Seat
from danbo_tui.hotseat.record import Record
from danbo_tui.hotseat.session import Awaiting, Session
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.notices import Notices
from danbo_tui.present.prompt import Option
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.teach.lessons.coached_game import note_finished_game
from danbo_tui.ui.screens.ask import AskScreen
from danbo_tui.ui.screens.command_menu import open_menu
from danbo_tui.ui.screens.table.autosave import Autosave
from danbo_tui.ui.screens.table.board import Board
from danbo_tui.ui.screens.table.flow import TableFlow
from danbo_tui.ui.screens.table.inspector import InspectorScreen
from danbo_tui.ui.screens.table.log_screen import LogScreen
from danbo_tui.ui.screens.table.prompt_panel import PromptPanel
from danbo_tui.ui.widgets.keys import PageCommand, available, press_of
from danbo_tui.ui.widgets.styled import to_content

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1), "tab": (1, 0), "shift+tab": (-1, 0)}


def start_session(record: Record, save: SaveFile | None = None) -> "TableScreen":
    """The table for a new game, or with its `save` for one that goes on."""
    return TableScreen(Session(record, (save or SaveFile()).write))


class TableScreen(TableFlow):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._notices = Notices(session)
        self._autosave = Autosave(session, self, self.refresh_prompt)

    def on_mount(self) -> None:
        if self.session.wants_advice:
            self.danbo.thinker.warm_up()

    def on_screen_resume(self) -> None:
        # The press that opened the table, or closed a page on top of it, may come again.
        self.session.heeds(self.danbo.last_press, animating=True)

    def on_unmount(self) -> None:
        self._autosave.catch_up()

    def on_screen_suspend(self) -> None:
        self._autosave.catch_up()
        if self.session.awaiting is Awaiting.CURTAIN and not self.in_a_choice:
            self.point_at(None)
        if self._notices.hint_is_coming:
            # The search for it has been stopped.
            self._notices.hint_is_coming = False
            self.refresh_prompt()

    # Keys and clicks

    def admits(self, event: events.Key | events.Click) -> bool:
        """Stops a bounced key, lets any key skip a beat, and takes the keys that move or press the cursor."""
        self._autosave.catch_up()
        key = press_of(event)
        if not self.session.heeds(key, animating=self.animation is not None):
            if not self.animation and self.prompt_panel.cursor is not None:
                self.refresh_prompt(flag=self.say("table.let_go"))
            return False
        if self.animation:
            self.skip_animations()
            # It was meant for the beat, so it mustn't answer what comes next.
            if isinstance(event, events.Click) or self._could_answer(key):
                return False
        prompt = self.prompt_panel.prompt
        if key in ARROWS:
            self.point_at(prompt.moved(self.prompt_panel.cursor, *ARROWS[key]))
            return False
        if key in prompt.card_keys:
            self._pick(prompt.card_keys.index(key))
            return False
        return True

    def _could_answer(self, key: str) -> bool:
        return (
            key in ("enter", "space")
            or key.isdigit()
            or any(key == each.key for each in self.prompt_panel.prompt.options)
        )

    def on_prompt_panel_chosen(self, message: PromptPanel.Chosen) -> None:
        if message.option is self.prompt_panel.current:
            self.choose(message.option)

    def on_prompt_panel_pointed(self) -> None:
        self.refresh_prompt()

    def on_board_clicked(self, message: Board.Clicked) -> None:
        self.inspect(message.seat, message.section)

    def _pick(self, index: int) -> None:
        self.point_at(index)
        self.choose(self.prompt_panel.prompt.options[index])

    def choose(self, option: Option) -> None:
        """A dimmed option does nothing: with the cursor on it, the prompt panel says why."""
        if option.refusal or option.does is None:
            return
        if isinstance(option.does, Move):
            self.session.propose(option.does)
            self.go_on()
        elif opened := option.does():
            self.open_prompt(opened)

    # Commands

    def commands(self) -> list[PageCommand]:
        say = self.say
        escape = say("app.back" if self.in_a_choice or self._can_cancel else "table.menu")
        return [
            *self._answers(),
            *self.utilities(),
            PageCommand("?", say("app.rules"), self.open_rule),
            PageCommand("escape", escape, self.back),
        ]

    def _answers(self) -> Iterator[PageCommand]:
        """The keys of the prompt, and of the option under the cursor."""
        prompt, current = self.prompt_panel.prompt, self.prompt_panel.current
        for index, option in enumerate(prompt.options):
            if option.key:
                yield PageCommand(option.key, str(option.label), partial(self._pick, index), shown=False)
        if current and current.does:
            yield PageCommand("enter", self.say("app.choose"), partial(self.choose, current), shown=not current.refusal)
            for shortcut in current.shortcuts:
                yield PageCommand(shortcut.key, shortcut.brief or str(shortcut.label), partial(self.choose, shortcut))
        if prompt.rows and prompt.cards:
            yield PageCommand("s", self.say("table.to_rows"), self._next_row, shown=False)

    def utilities(self) -> list[PageCommand]:
        """What the menu offers, whatever is being asked."""
        say, session = self.say, self.session
        return available(
            (session.curtains and session.eyes is not None, PageCommand("h", say("table.hide"), self.hide)),
            (self._notices.notes.waiting > 1, PageCommand("m", say("table.next_note"), self._next_note)),
            (session.advises, PageCommand("t", say("table.hint"), self._ask_for_hint)),
            (True, PageCommand("i", say("table.inspect"), self.inspect)),
            (session.can_undo, PageCommand("u", say("table.undo"), self.undo)),
            (True, PageCommand("l", say("table.log"), self.open_log)),
            (True, PageCommand("f1", say("app.help.title"), self.help, shown=False)),
            (session.people and session.record.winner is None, PageCommand("", say("move.concede"), self._concede)),
        )

    def about(self) -> str:
        return self.say("table.about")

    @property
    def _can_cancel(self) -> bool:
        return self.session.awaiting is Awaiting.QUERY or (
            self.session.awaiting is Awaiting.CURTAIN and self.session.looking
        )

    def back(self) -> None:
        if self.in_a_choice:
            self.close_prompt()
        elif self.session.awaiting is Awaiting.QUERY:
            self.session.answer(False)
            self.go_on()
        elif self._can_cancel:
            self.hide()
        else:
            self.open_menu()

    def open_menu(self) -> None:
        say = self.say
        ways_out = [
            PageCommand("?", say("app.rules"), self.open_rule),
            PageCommand("", say("settings.title"), self.router.open_settings),
            PageCommand("", self.leaving(), self.dismiss),
        ]
        open_menu(self, [PageCommand("", say("table.carry_on"), lambda: None), *self.utilities(), *ways_out])

    def would_lose_work(self) -> bool:
        self._autosave.catch_up()
        if self.session.save_error:
            self.session.save()
        return self.session.save_error is not None

    def leaving(self) -> str:
        """The menu's way out."""
        return self.say("table.leave_unsaved" if self.would_lose_work() else "table.leave")

    def _next_row(self) -> None:
        prompt = self.prompt_panel.prompt
        row = prompt.row_at(self.prompt_panel.cursor)
        self.point_at(prompt.first_row + (0 if row is None else (row + 1) % len(prompt.rows)))

    def hide(self) -> None:
        self.session.hide()
        self.go_on()

    def undo(self) -> None:
        ways = self.session.ways_back()
        if len(ways) > 1:
            self.redraw()
            self.open_prompt(self.prompt_builder.undo_prompt(ways))
        elif ways:
            self.session.undo(ways[0])
            self.go_on()

    def _concede(self) -> None:
        names = self.model.narrator.players
        answers = [(self.say("session.concede", player=names[seat]), seat) for seat in self.session.people]
        self.app.push_screen(AskScreen(self.say("move.concede"), answers), self._confirm_concession)

    def _confirm_concession(self, seat: Seat | None) -> None:
        if seat is not None:
            self.session.offer_concession(seat)
            self.go_on()

    # Other pages

    def commands_from_above(self) -> list[PageCommand]:
        """One key hides the hand at any time. It closes whatever is open, since that may show some of it."""
        return [command._replace(run=self._close_and_hide) for command in self.utilities() if command.key == "h"]

    def _close_and_hide(self) -> None:
        self.hide()
        self.router.go_back_to(self)

    def inspect(self, seat: Seat | None = None, section: str | None = None) -> None:
        """Opens at a spot that was clicked, or else at the card under the cursor."""
        current = self.prompt_panel.current
        card = current.card.id if section is None and current and current.card else None
        seat = next(each for each in (seat, self.session.eyes, self.session.decider, P1) if each is not None)
        self.app.push_screen(InspectorScreen(self.model, self.session.record.matchup, seat, section, card))

    def open_log(self) -> None:
        log, reader = self.session.log, self.session.eyes
        news_after = len(log.history) if reader is None else log.last_move_by(reader)
        self.app.push_screen(LogScreen(log, self.model.narrator, news_after))

    def open_rule(self) -> None:
        """The rule behind the dimmed option under the cursor, or else the current step's."""
        current = self.prompt_panel.current
        self.router.open_rules(
            current.refusal.rule if current and current.refusal else PRESENTERS[self.model.view.game].rule(self.model)
        )

    # Notices

    def rested(self) -> None:
        self._notices.follow()

    def notices(self) -> list[Content]:
        return [] if self.animation else [to_content(line) for line in self._notices.lines(self.say)]

    def _next_note(self) -> None:
        self._notices.notes.turn_page()
        self.refresh_prompt()

    def _ask_for_hint(self) -> None:
        self._notices.hint_is_coming = True
        self.refresh_prompt()
        self.think_in_background(self._point_at_hint())

    async def _point_at_hint(self) -> None:
        self.suggest(await self._notices.find_hint(self.danbo.thinker, self.model.narrator))

    def corner(self) -> str:
        record = self.session.record
        return self.say("table.score", p1=record.score[0], p2=record.score[1]) if record.options.best_of > 1 else ""

    def finish(self) -> None:
        self._autosave.catch_up()
        if self.is_active:
            note_finished_game(self.session.record)
            self.router.switch_to_result(self.session.record)
