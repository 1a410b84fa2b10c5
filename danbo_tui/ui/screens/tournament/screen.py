"""The ladder of rivals, and who takes it on with which deck. Enter, as it opens, plays the next rival."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from danbo_tui.core.seats import P1
from danbo_tui.core.words import GameName
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import DeckList, list_decks, own_decks
from danbo_tui.formats.problems import BadFile
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.text.players import default_name
from danbo_tui.tournament import wording
from danbo_tui.tournament.challenges import games_under_way, new_challenge, remembered_deck
from danbo_tui.tournament.progress import LadderProgress, load_ladder_progress, mark_beaten, player_key
from danbo_tui.tournament.rivals import LADDERS, Rival
from danbo_tui.ui.screens.ask import offer, tell
from danbo_tui.ui.screens.deck_choice import DeckChoiceScreen, skipped_choice
from danbo_tui.ui.screens.names import name_line, player_name
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.screens.tournament.rival_panel import RivalPanel
from danbo_tui.ui.widgets.lines import fit
from danbo_tui.ui.widgets.menu import Choice, Menu, next_value
from danbo_tui.ui.widgets.words import Words

NAME_WIDTH = 16
ROOMY_HEIGHT = 30
WIDE = 116


class TournamentScreen(Page[None]):
    def __init__(self, game: GameName, player: str | None = None, deck: DeckList | None = None) -> None:
        """Without `player` it is the remembered one's, and without `deck` they bring their last."""
        super().__init__()
        self._game, self._ladder = game, LADDERS[game]
        self._given_player, self._given_deck = player, deck
        own, skipped = own_decks()
        self._decks, self._skipped = list_decks(game, own), [*load_pool(game).problems, *skipped]
        if deck and deck not in self._decks:
            self._decks.append(deck)
        self._menu, self._panel = Menu(classes="box"), RivalPanel(self._ladder[0])
        self._whose: str | None = None
        """The key of the player whose progress, games, deck and coach follow."""
        self._progress = LadderProgress(game)
        self._under_way: dict[str, Path] = {}
        self._deck, self._coach = self._decks[0], False

    def compose(self) -> ComposeResult:
        yield Words(classes="heading")
        yield Horizontal(self._menu, self._panel)
        yield Words(id="detail")

    def about(self) -> str:
        return self.say("tournament.about")

    def commands(self) -> list[PageCommand]:
        label = self.say("tournament.ladder.play" if self._menu.index < len(self._ladder) else "app.change")
        is_usable = self._menu.current is not None and bool(self._menu.current.run or self._menu.current.turn)
        return [PageCommand("enter", label, self._menu.choose, shown=is_usable)]

    @property
    def _player(self) -> str:
        return self._given_player or player_name(self.danbo, P1)

    @property
    def _up_next(self) -> Rival:
        return self._progress.next_rival or self._ladder[-1]

    def update_text(self) -> None:
        is_opening = self._whose is None
        if self._whose != player_key(self._player):
            self._read_up_on_player()
            is_newcomer = not (self._progress.beaten or self._progress.deck)
            if is_newcomer and (nameless := load_ladder_progress(self._game, "")).beaten:
                self.call_later(self._offer_earlier_wins, nameless)
        self.query_one(".heading", Words).show(wording.heading(self._progress, self._player, self.say))
        you = Choice(Content.styled(self.say("tournament.ladder.you"), "bold $secondary"), heading=True)
        own_lines = you, self._name_line(), self._deck_line(), self._coach_line()
        choices = [*map(self._rung, self._ladder), *own_lines, *skipped_choice(self, self._skipped)]
        self._menu.show(choices, self._up_next.number - 1 if is_opening else None)

    def _read_up_on_player(self) -> None:
        self._whose = player_key(self._player)
        self._progress = load_ladder_progress(self._game, self._player)
        self._under_way = games_under_way(self._game, self._player)
        self._deck, self._coach = self._given_deck or remembered_deck(self._progress, self._decks), self._progress.coach

    def on_menu_moved(self) -> None:
        index, trouble, detail = self._menu.index, self._progress.trouble, self.query_one("#detail", Words)
        self._panel.show(self._ladder[index] if index < len(self._ladder) else self._up_next, self.say)
        detail.show(Content.styled(trouble.text(self.say), "$warning") if trouble else self._menu.detail)
        self.refresh_commands()

    def on_resize(self) -> None:
        self._menu.space_out(self.app.size.height >= ROOMY_HEIGHT)
        self.set_class(self.app.size.width >= WIDE, "-wide")

    # The rivals

    def _rung(self, rival: Rival) -> Choice:
        say, progress, name = self.say, self._progress, rival.text("name", self.say)
        status = "under_way" if rival.id in self._under_way else progress.status(rival)
        label = Content.assemble(
            ("✓" if rival.id in progress.beaten else " ", "bold $success"),
            f" {rival.number} ",
            fit(name, NAME_WIDTH),
            " ",
            (say(f"tournament.status.{status}"), "bold $accent" if status in ("next", "under_way") else "$muted"),
        )
        detail = say(f"tournament.ladder.{status}", rival=name)
        return Choice(label, None if status == "ahead" else partial(self._challenge, rival), detail=detail)

    def _challenge(self, rival: Rival) -> None:
        say, start = self.say, partial(self._start, rival)
        if path := self._under_way.get(rival.id):
            go_on = partial(self._go_on, path)
            answers = [(say("tournament.ladder.go_on"), go_on), (say("tournament.ladder.anew"), start)]
            offer(self, say("tournament.ladder.under_way", rival=rival.text("name", say)), answers)
        else:
            start()

    def _start(self, rival: Rival) -> None:
        self.router.switch_to_greeting(new_challenge(rival, self._player, self._deck, self._coach, self.say))

    def _go_on(self, path: Path) -> None:
        save = SaveFile()
        try:
            self.router.switch_to_table(save.read(path), save)
        except BadFile as bad:
            tell(self, self.say("tournament.ladder.lost_save"), bad.problems[0].text(self.say))

    # The player

    def _name_line(self) -> Choice:
        line = name_line(self, P1, self._player)._replace(label=self.say("tournament.ladder.name"))
        if not self._given_player or line.run is None:
            return line
        return line._replace(run=partial(self._change_given_player, line.run), turn=None)

    def _offer_earlier_wins(self, nameless: LadderProgress) -> None:
        """Whoever plays first and gives a name later would otherwise seem to lose their wins."""

        def keep() -> None:
            for rival in self._ladder:
                if rival.id in nameless.beaten:
                    mark_beaten(rival, self._player)
            self._whose = None
            self.update_text()

        say = self.say
        question = say("tournament.ladder.keep_wins", old=default_name(P1, say), player=self._player)
        offer(self, question, [(say("tournament.ladder.keep"), keep), (say("tournament.ladder.afresh"), None)])

    def _change_given_player(self, ask_name: Callable[[], object]) -> None:
        self._given_player = None
        self.update_text()
        ask_name()

    def _deck_line(self) -> Choice:
        say, deck = self.say, self._deck
        playable = [each for each in self._decks if not each.problems]

        def turn(by: int) -> None:
            self._take_deck(next_value(playable, deck, by))

        name = deck.name.in_language(say.language)
        return Choice(say("tournament.fact.deck"), self._choose_deck, name, say("setup.deck.detail"), turn)

    def _choose_deck(self) -> None:
        choice = DeckChoiceScreen(self._player, self._decks, self._deck, load_pool(self._game))
        self.app.push_screen(choice, self._take_deck)

    def _take_deck(self, deck: DeckList | None) -> None:
        if deck:
            self._deck = deck
            self.update_text()

    def _coach_line(self) -> Choice:
        say, key = self.say, "setup.coach.on" if self._coach else "setup.coach.off"
        return Choice(say("setup.coach.label"), None, say(f"{key}.value"), say(f"{key}.detail"), self._turn_coach)

    def _turn_coach(self, by: int) -> None:
        self._coach = not self._coach
        self.update_text()
