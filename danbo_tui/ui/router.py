"""Opens screens for one another. Each is imported when it is first opened, so that the home screen paints at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.await_complete import AwaitComplete

from danbo_tui.ui.screens.page import LEAVING, Page

if TYPE_CHECKING:
    from collections.abc import Callable
    from pathlib import Path

    from textual.app import App
    from textual.dom import DOMNode

    from danbo_tui.core.game import Matchup
    from danbo_tui.core.seats import Seat
    from danbo_tui.core.words import BotLevel, GameName
    from danbo_tui.formats.decks.decks import DeckList
    from danbo_tui.hotseat.log import Log
    from danbo_tui.hotseat.record import Options, Player, Record
    from danbo_tui.present.table_model import TableModel
    from danbo_tui.storage.save_index import SaveFile
    from danbo_tui.teach.review.model import Decision
    from danbo_tui.text.narrator import Narrator


class ScreenRouter:
    """The `Router` of `protocols.py`, on an app's stack of screens."""

    def __init__(self, app: App[None]) -> None:
        self._app = app

    def open_help(self) -> None:
        from danbo_tui.ui.screens.help import HelpScreen

        if isinstance(page := self._app.screen, Page):
            self._app.push_screen(HelpScreen(page.about, page.all_commands))

    def open_palette(self) -> None:
        from danbo_tui.ui.screens.palette import PaletteScreen

        if isinstance(page := self._app.screen, Page) and not isinstance(page, PaletteScreen):
            self._app.push_screen(PaletteScreen(page.all_commands))

    def open_settings(self) -> None:
        from danbo_tui.ui.screens.settings import SettingsScreen

        if not isinstance(self._app.screen, SettingsScreen):
            self._app.push_screen(SettingsScreen())

    def open_rules(self, rule: str | None = None) -> None:
        from danbo_tui.ui.screens.rulebook import RulebookScreen

        self._app.push_screen(RulebookScreen(rule))

    def open_learn(self) -> None:
        from danbo_tui.ui.screens.learn.contents import LearnScreen

        self._app.push_screen(LearnScreen())

    def open_decks(self) -> None:
        from danbo_tui.ui.screens.builder.decks import DecksScreen

        self._app.push_screen(DecksScreen())

    def open_workshop(self, closed: Callable[[], None]) -> None:
        from danbo_tui.ui.screens.workshop.sets_screen import WorkshopScreen

        self._app.push_screen(WorkshopScreen(), lambda _: closed())

    def open_saved_games(self, *, finished: bool) -> None:
        from danbo_tui.ui.screens.saved_games import SavedGamesScreen

        self._app.push_screen(SavedGamesScreen(finished))

    def open_setup(self, game: GameName, deck: DeckList | None = None, bot: BotLevel | None = None) -> None:
        from danbo_tui.ui.screens.setup import SetupScreen

        self._app.push_screen(SetupScreen(game, deck, bot))

    def open_learning_together(self, game: GameName) -> None:
        from danbo_tui.ui.screens.setup import SetupScreen

        self._app.push_screen(SetupScreen(game, together=True))

    def open_score(self) -> None:
        from danbo_tui.ui.screens.score.screen import ScoreScreen

        self._app.push_screen(ScoreScreen())

    def open_tournament(self, game: GameName) -> None:
        from danbo_tui.ui.screens.tournament.screen import TournamentScreen

        self._app.push_screen(TournamentScreen(game))

    def open_draft(self, saved: Path) -> None:
        from danbo_tui.ui.screens.draft.screen import saved_draft_screen

        self._app.push_screen(saved_draft_screen(saved))

    def open_position(self) -> None:
        from danbo_tui.ui.screens.position.screen import PositionScreen

        self._app.push_screen(PositionScreen())

    def open_table(self, record: Record, save: SaveFile) -> None:
        from danbo_tui.ui.screens.table.game_mode import resumed_game

        self._app.push_screen(resumed_game(record, save))

    def open_replay(self, record: Record, after: int | None = None, seat: Seat | None = None) -> None:
        from danbo_tui.ui.screens.replay.mode import replay_table

        self._app.push_screen(replay_table(record, after, seat))

    def open_review(self, record: Record) -> None:
        """From a replay that a review opened, this leads back to that review."""
        from danbo_tui.ui.screens.review.screen import ReviewScreen

        for screen in self._app.screen_stack:
            if isinstance(screen, ReviewScreen) and screen.record is record:
                self.go_back_to(screen)
                return
        self._app.push_screen(ReviewScreen(record))

    def open_retry(self, record: Record, decision: Decision) -> None:
        from danbo_tui.ui.screens.learn.retry import retry_table

        self._app.push_screen(retry_table(record, decision))

    def open_inspector(
        self, model: TableModel, matchup: Matchup, seat: Seat, section: str | None, card_id: str | None = None
    ) -> None:
        from danbo_tui.ui.screens.table.inspector import InspectorScreen

        self._app.push_screen(InspectorScreen(model, matchup, seat, section, card_id))

    def open_log(self, log: Log, narrator: Narrator, news_after: int) -> None:
        from danbo_tui.ui.screens.table.log_screen import LogScreen

        self._app.push_screen(LogScreen(log, narrator, news_after))

    def switch_to_draft(
        self, game: GameName, players: tuple[Player, Player], options: Options, first: Seat | None, own_cards: bool
    ) -> None:
        from danbo_tui.ui.screens.draft.screen import new_draft_screen

        self._app.switch_screen(new_draft_screen(game, players, options, first, own_cards))

    def switch_to_greeting(self, record: Record, save: SaveFile | None = None) -> None:
        from danbo_tui.ui.screens.greeting import GreetingScreen

        self._app.switch_screen(GreetingScreen(record, save))

    def switch_to_table(self, record: Record, save: SaveFile | None = None) -> None:
        from danbo_tui.ui.screens.table.game_mode import game_table

        self._app.switch_screen(game_table(record, save))

    def switch_to_result(self, record: Record) -> None:
        if any(player.rival for player in record.players):
            from danbo_tui.ui.screens.tournament.result import rival_result_screen

            self._app.switch_screen(rival_result_screen(record))
            return
        from danbo_tui.ui.screens.result import ResultScreen

        self._app.switch_screen(ResultScreen(record))

    def go_back_to(self, screen: DOMNode) -> None:
        above = [each is screen for each in reversed(self._app.screen_stack)].index(True)
        AwaitComplete(*(self._app.pop_screen()() for _ in range(above))).call_next(self._app)

    def go_home(self) -> None:
        self.go_back_to(self._app.screen_stack[0])

    def request_home(self) -> None:
        self._unless_work_is_lost(self.go_home)

    def request_quit(self) -> None:
        self._unless_work_is_lost(self._app.exit)

    def _unless_work_is_lost(self, leave: Callable[[], object]) -> None:
        """Leaves at once if everything is saved, or if asked a second time. Otherwise asks first."""
        from danbo_tui.ui.screens.ask import AskScreen, run_answer

        at_risk = [page for page in self._app.screen_stack if isinstance(page, Page) and page.would_lose_work()]
        if not at_risk or self._app.screen.has_class(LEAVING):
            leave()
            return

        say = at_risk[0].say
        answers = [(say("app.unsaved.stay"), None), (say("app.unsaved.leave"), leave)]
        self._app.push_screen(AskScreen(say("app.unsaved"), answers).add_class(LEAVING), run_answer)
