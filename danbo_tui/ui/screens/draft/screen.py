"""The ways into a draft: a new one, and one that was saved."""

from collections.abc import Callable
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Vertical

from danbo_tui.core.seats import Seat
from danbo_tui.core.words import GameName
from danbo_tui.draft.dealing import deal
from danbo_tui.draft.files import DraftFile
from danbo_tui.draft.model import DraftSetup
from danbo_tui.draft.pool import draft_pool, own_cards_fault
from danbo_tui.formats.problems import BadFile
from danbo_tui.hotseat.bounce import BounceGuard
from danbo_tui.hotseat.record import Options, Player, fresh_seed
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.draft.decks import DraftDecksScreen
from danbo_tui.ui.screens.draft.picking import DraftScreen
from danbo_tui.ui.screens.page import Dialog, Page, PageCommand
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words

MOST_PROBLEMS = 3


def draft_screen(file: DraftFile, guard: BounceGuard | None = None) -> Page[None]:
    """The page for where the draft stands."""
    return (DraftDecksScreen if file.draft.is_over else DraftScreen)(file, guard, draft_screen)


def new_draft_screen(
    game: GameName, players: tuple[Player, Player], options: Options, first: Seat | None, own_cards: bool
) -> Page[None]:
    setup = DraftSetup(game, players, fresh_seed(), options, first)

    def dealt() -> Page[None]:
        return draft_screen(DraftFile(deal(setup, draft_pool(setup, own_cards))))

    if own_cards and own_cards_fault(game, Translator("en")):
        return _Obstacle(
            "draft.pool.question", lambda say: f"{own_cards_fault(game, say) or ''}\n{say('draft.pool.advice')}", dealt
        )
    return dealt()


def saved_draft_screen(path: Path) -> Page[None]:
    try:
        return draft_screen(DraftFile.open(path))
    except BadFile as bad:
        problems = bad.problems[:MOST_PROBLEMS]
    return _Obstacle(
        "draft.cannot_open",
        lambda say: "\n".join((*(each.text(say) for each in problems), say("saved_games.untouched"))),
    )


class _Obstacle(Dialog[None]):
    """Stands in for a draft that can't start as it was asked for."""

    DEFAULT_CLASSES = "dialog"

    def __init__(
        self, title_key: str, detail: Callable[[Translator], str], topped_up: Callable[[], Page[None]] | None = None
    ) -> None:
        super().__init__()
        self._title_key, self._detail, self._topped_up = title_key, detail, topped_up
        self._menu = Menu()

    def compose(self) -> ComposeResult:
        yield Vertical(Words(id="question"), Words(id="detail"), self._menu, classes="box")

    def commands(self) -> list[PageCommand]:
        return [PageCommand("enter", self.say("app.choose"), self._menu.choose)]

    def update_text(self) -> None:
        say, choices = self.say, [Choice(self.say("app.back"), self.back)]
        if topped_up := self._topped_up:
            choices.insert(0, Choice(say("draft.pool.top_up"), lambda: self.app.switch_screen(topped_up())))
        self.query_one("#question", Words).show(say(self._title_key))
        self.query_one("#detail", Words).show(self._detail(say))
        self._menu.show(choices)
