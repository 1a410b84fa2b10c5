"""The tournament in lines of text: the ladder, a numbered question, a game, and the ladder again."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from danbo_tui.core.words import GameName
from danbo_tui.formats.decks.decks import DeckList, list_decks
from danbo_tui.formats.problems import BadFile
from danbo_tui.hotseat.record import Record
from danbo_tui.plain import play_plain
from danbo_tui.plain.asking import ask
from danbo_tui.plain.console import Console, Leaving
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.text.translator import Translator
from danbo_tui.tournament import wording
from danbo_tui.tournament.challenges import games_under_way, new_challenge, remembered_deck
from danbo_tui.tournament.progress import LadderProgress, load_ladder_progress
from danbo_tui.tournament.rivals import LADDERS, Rival

Answer = tuple[str, Callable[[], None]]


def tournament_plain(game: GameName, player: str, deck: DeckList | None, say: Translator, ascii: bool) -> int:
    """Goes on until the player leaves. Returns the exit status."""
    console = Console(ascii)
    try:
        with console.leaving_on_signals():
            tournament = _PlainTournament(game, player, deck, say, console)
            while True:
                tournament.offer()
    except Leaving as leaving:
        return leaving.status


class _PlainTournament:
    def __init__(self, game: GameName, player: str, deck: DeckList | None, say: Translator, console: Console) -> None:
        self._game, self._player, self._say, self._console = game, player, say, console
        self._decks = [each for each in list_decks(game) if not each.problems]
        progress = load_ladder_progress(game, player)
        self._deck, self._coach = deck or remembered_deck(progress, self._decks), progress.coach
        self._told: list[str] = []

    def offer(self) -> None:
        """Asks once, and does what is chosen. The ladder is read out only when it has changed. Raises Leaving."""
        say, progress = self._say, load_ladder_progress(self._game, self._player)
        under_way = games_under_way(self._game, self._player)
        if (ladder := self._ladder(progress, under_way)) != self._told:
            self._console.show(*ladder)
            self._told = ladder
        question = say("tournament.plain.question", player=self._player)
        ask(self._console, say, question, self._answers(progress, under_way))()

    def _ladder(self, progress: LadderProgress, under_way: dict[str, Path]) -> list[str]:
        say = self._say
        lines = [wording.heading(progress, self._player, say)]
        for rival in LADDERS[self._game]:
            state = "under_way" if rival.id in under_way else progress.status(rival)
            name, status = rival.text("name", say), say(f"tournament.status.{state}")
            lines.append(say("tournament.plain.rung", number=rival.number, rival=name, status=status))
        return [*lines, progress.trouble.text(say)] if progress.trouble else lines

    def _answers(self, progress: LadderProgress, under_way: dict[str, Path]) -> list[Answer]:
        say, ladder = self._say, LADDERS[self._game]
        answers: list[Answer] = [
            (say("tournament.plain.go_on", rival=rival.text("name", say)), partial(self._go_on, under_way[rival.id]))
            for rival in reversed(ladder)
            if rival.id in under_way
        ]
        if progress.next_rival:
            answers.append(self._game_against(progress.next_rival))
        if beaten := [rival for rival in ladder if rival.id in progress.beaten]:
            answers.append((say("tournament.plain.rematch"), partial(self._choose_rival, beaten)))
        return [
            *answers,
            (say("tournament.plain.deck", deck=self._deck.name), self._choose_deck),
            (say("tournament.plain.coach_off" if self._coach else "tournament.plain.coach_on"), self._turn_coach),
            (say("tournament.plain.leave"), self._leave),
        ]

    def _game_against(self, rival: Rival) -> Answer:
        def play() -> None:
            self._play(new_challenge(rival, self._player, self._deck, self._coach, self._say))

        return self._say("tournament.plain.play", rival=rival.text("name", self._say)), play

    def _go_on(self, path: Path) -> None:
        save = SaveFile()
        try:
            record = save.read(path)
        except BadFile as bad:
            self._console.show(*(problem.text(self._say) for problem in bad.problems))
        else:
            self._play(record, save)

    def _play(self, record: Record, save: SaveFile | None = None) -> None:
        """Whoever leaves a game leaves the tournament too, as does a game that can't be saved."""
        status = play_plain(record, self._say, self._console.ascii, save)
        if status or record.winner is None:
            raise Leaving(status)
        self._console.settle()

    def _choose_rival(self, rivals: list[Rival]) -> None:
        say = self._say
        answers = [*map(self._game_against, rivals), (say("app.back"), lambda: None)]
        ask(self._console, say, say("tournament.plain.which"), answers)()

    def _choose_deck(self) -> None:
        say = self._say
        answers = [(deck.name.in_language(say.language), deck) for deck in self._decks]
        self._deck = ask(self._console, say, say("setup.deck.whose", player=self._player), answers)

    def _turn_coach(self) -> None:
        self._coach = not self._coach

    def _leave(self) -> None:
        raise Leaving
