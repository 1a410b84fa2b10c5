"""The table during a game, between two people or against a bot."""

from collections.abc import Callable
from functools import partial

from textual.content import Content

from danbo_tui.core.moves import Move
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.view import View
from danbo_tui.hotseat.next_game import NextGame
from danbo_tui.hotseat.record import Record
from danbo_tui.hotseat.sensible import choose_if_obvious
from danbo_tui.hotseat.session import Awaiting, Session
from danbo_tui.present.by_hand import ADJUST_KEY
from danbo_tui.present.notices import Notices
from danbo_tui.present.options import hand_line
from danbo_tui.present.playback import with_moves_listed
from danbo_tui.present.prompt import Prompt
from danbo_tui.present.styled import Styled
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.teach.lessons.course import note_finished_game
from danbo_tui.teach.slip_check import SlipCheck, SlipChecker
from danbo_tui.teach.slips import Situation, stop_or_propose
from danbo_tui.tournament.challenges import bot_task, note_victory
from danbo_tui.ui.screens.ask import offer
from danbo_tui.ui.screens.between_games import BetweenGamesScreen
from danbo_tui.ui.screens.page import Page
from danbo_tui.ui.screens.table.mode import PlayedMode
from danbo_tui.ui.screens.table.panels import TablePanels
from danbo_tui.ui.screens.table.screen import TableScreen
from danbo_tui.ui.widgets.keys import PageCommand, available
from danbo_tui.ui.widgets.styled import to_content


def game_table(record: Record, save: SaveFile | None = None) -> TableScreen:
    """The table for a game that goes on in its `save`. Without one, a new save is started at once."""
    is_branch = save is None and bool(record.moves or record.openings)
    session = Session(record, partial(_keep, save or SaveFile()))
    if is_branch:
        session.save()  # A session saves by itself only a game that it begins.
    return TableScreen(record.game, partial(GameMode, session))


def resumed_game(record: Record, save: SaveFile) -> Page[None]:
    """The table, unless the players left their match between two games."""
    following = NextGame.awaited_by(record)
    return BetweenGamesScreen(following, save) if following else game_table(record, save)


def _keep(save: SaveFile, record: Record) -> None:
    """A win over a rival counts with the save, since the player may leave while the last move is being shown."""
    note_victory(record)
    save.write(record)


class GameMode(PlayedMode):
    bot_pace = 0.8

    def __init__(self, session: Session, page: Page[None], panels: TablePanels) -> None:
        self._session = session
        self._notices = Notices(session)
        self._coach = SlipChecker(page.danbo.thinker) if session.record.is_coached else None
        self._check: SlipCheck | None = None
        """The coach's work on the last question."""
        self._coach_is_looking = False
        super().__init__(page, panels)

    @property
    def session(self) -> Session:
        return self._session

    # From stop to stop

    def on_stop(self) -> None:
        self._notices.follow()
        self._coach_is_looking = False
        if self._coach and self.session.awaiting not in (Awaiting.ASKING, Awaiting.QUERY):
            self._coach.rest()

    def skip_stop(self) -> bool:
        return self.session.pass_if_forced() or choose_if_obvious(self.session)

    async def bot_move(self, view: View) -> Move:
        record = self.session.record
        level, view, seed = bot_task(record, view)
        return await self._page.danbo.thinker.think(level, view, record.matchup, seed)

    def on_question(self) -> None:
        if self._coach:
            self._check = self._coach.check(Situation.of(self.session))
            # Whoever thinks again finds the cursor on the better move.
            if self.session.hinted:
                self._show_hint(self.session.hinted)

    def on_game_over(self) -> None:
        self.controller.autosave.catch_up()
        if self._page.is_active:
            note_finished_game(self.session.record)
            self._page.router.switch_to_result(self.session.record)

    def on_suspend(self) -> None:
        if self._notices.hint_is_coming or self._coach_is_looking:
            self._notices.hint_is_coming = self._coach_is_looking = False
            self.controller.refresh_prompt()

    def on_close(self) -> None:
        if self._coach:
            self._coach.close()

    # The coach

    def propose(self, move: Move) -> None:
        """While the coach looks at one move, another can't take its place."""
        if self._coach_is_looking:
            return
        if self._check is None or self._check.is_cleared(move):
            super().propose(move)
            return
        self._coach_is_looking = True
        self.controller.refresh_prompt()
        self.controller.apply_when_found(partial(self._let_coach_look, self._check, move))

    async def _let_coach_look(self, check: SlipCheck, move: Move) -> Callable[[], None]:
        return partial(stop_or_propose, self.session, move, await check.slip(move))

    # What is shown

    def update_text(self) -> None:
        self.session.reminders = self._page.danbo.settings.reminders
        self.controller.redraw()

    def prompt(self) -> Prompt:
        prompt, session = self.controller.prompt_builder.prompt(), self.session
        called_back = session.awaiting is Awaiting.PAUSED and session.pause == "both_look"
        if called_back and session.playback.has_missed and not self._page.danbo.settings.motion:
            return with_moves_listed(prompt, self.controller.model, session.playback.missed(session.log.history))
        return self.controller.prompt_builder.with_way_to_adjust(prompt)

    def notices(self) -> list[Styled | Content]:
        return [] if self.controller.animation else [*self._notices.lines(self._page.say), *self._other_hand()]

    def _other_hand(self) -> list[Content]:
        """With open hands, the one that isn't on the prompt panel."""
        model, eyes = self.controller.model, self.session.eyes
        if eyes is None or model.hands[other(eyes)] is None or self.session.awaiting is not Awaiting.ASKING:
            return []
        line, width = to_content(hand_line(model, other(eyes))), self.controller.panels.prompt_panel.size.width
        return [line if model.art else line.truncate(max(10, width - 2), ellipsis=True)]

    def flag(self) -> str:
        return self._page.say("coach.looking") if self._coach_is_looking else ""

    def corner(self) -> str:
        record, say = self.session.record, self._page.say
        return say("table.score", p1=record.score[0], p2=record.score[1]) if record.options.best_of > 1 else ""

    # Commands

    def commands_from_above(self) -> list[PageCommand]:
        """One key hides the hand at any time. It closes whatever is open, since that may show some of it."""
        return available((self._shows_a_hand, PageCommand("h", self._page.say("table.hide"), self._close_and_hide)))

    def _offered(self) -> list[PageCommand]:
        say, session = self._page.say, self.session
        inspector, log, help_page = self._look_ups()
        return available(
            (self._shows_a_hand, PageCommand("h", say("table.hide"), self._hide)),
            (
                self._notices.notes.waiting > 1 and not session.query,
                PageCommand("m", say("table.next_note"), self._next_note),
            ),
            (
                session.can_adjust and not self._coach_is_looking,
                PageCommand(ADJUST_KEY, say("by_hand.adjust"), self._adjust),
            ),
            (session.advises and not self._coach_is_looking, PageCommand("t", say("table.hint"), self._ask_for_hint)),
            (True, inspector),
            (session.can_undo, PageCommand("u", say("table.undo"), self._undo)),
            (True, log),
            (True, help_page),
            (session.people and session.record.winner is None, PageCommand("", say("move.concede"), self._concede)),
        )

    def _leave_label(self) -> str:
        return self._page.say("table.leave" if self.controller.autosave.ensure_saved() else "table.leave_unsaved")

    @property
    def _shows_a_hand(self) -> bool:
        return self.session.curtains and self.session.eyes is not None

    def _hide(self) -> None:
        self.controller.apply(self.session.hide)

    def _close_and_hide(self) -> None:
        self._hide()
        self._page.router.go_back_to(self._page)

    def _next_note(self) -> None:
        self._notices.next_note()
        self.controller.refresh_prompt()

    def _ask_for_hint(self) -> None:
        self._notices.hint_is_coming = True
        self.controller.refresh_prompt()
        self.controller.run_in_background(self._point_at_hint)

    async def _point_at_hint(self) -> None:
        record, view, thinker = self.session.record, self.session.view, self._page.danbo.thinker
        move = await (
            self._check.hint() if self._check else thinker.think("hard", view, record.matchup, record.thinking_seed)
        )
        self._show_hint(move)

    def _show_hint(self, move: Move) -> None:
        self._notices.give_hint(move, self.controller.model.narrator)
        self.controller.prompts.suggest(move)

    def _adjust(self) -> None:
        self.controller.redraw()
        self.controller.open_prompt(self.controller.prompt_builder.adjust_prompt())

    def _undo(self) -> None:
        table, ways = self.controller, self.session.ways_back()
        if len(ways) > 1:
            table.redraw()
            table.open_prompt(table.prompt_builder.undo_prompt(ways))
        elif ways:
            table.apply(partial(self.session.undo, ways[0]))

    def _concede(self) -> None:
        def concede(seat: Seat) -> None:
            self.controller.apply(partial(self.session.offer_concession, seat))

        say, names = self._page.say, self.controller.model.narrator.players
        answers = [(say("session.concede", player=names[seat]), partial(concede, seat)) for seat in self.session.people]
        offer(self._page, say("move.concede"), answers)
