"""`danbo simulate`: bots play each other."""

import time
from collections.abc import Sequence
from contextlib import closing, suppress
from itertools import combinations, permutations
from pathlib import Path
from typing import Annotated

from typer import Context, Option

from danbo_tui.bots.parallel import cores
from danbo_tui.bots.series import Series, play_all
from danbo_tui.bots.simulation import Tally
from danbo_tui.cli.parameters import DeckName, Game, Jobs, Json, Seed
from danbo_tui.cli.progress import ProgressBar
from danbo_tui.cli.results import Matrix, SeriesResult
from danbo_tui.cli.terminal import FAILED, FINE, INTERRUPTED, Terminal
from danbo_tui.core.words import BotLevel, GameName
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import DeckList, list_decks, own_decks, playable_decks
from danbo_tui.formats.decks.sharing import matchup_of
from danbo_tui.hotseat.record import Player

Level = Annotated[BotLevel, Option(metavar="LEVEL", case_sensitive=False)]


def simulate(
    context: Context,
    game: Game,
    deck1: DeckName = None,
    deck2: DeckName = None,
    bot1: Level = "normal",
    bot2: Level = "normal",
    games: Annotated[int, Option(metavar="N", min=1, max=10**9)] = 200,
    seed: Seed = None,
    jobs: Jobs = None,
    save: Annotated[Path | None, Option(metavar="DIR", readable=False)] = None,
    matrix: Annotated[bool, Option("--matrix")] = False,
    json: Json = False,
) -> int:
    terminal: Terminal = context.obj
    say, pool, seed = terminal.say, load_pool(game), 1 if seed is None else seed
    terminal.report_skipped(pool.problems)
    decks: Sequence[DeckList] = playable_decks(game, deck1, deck2)
    terminal.report(dict.fromkeys(each for deck in decks for each in deck.warnings))
    pairings = [(0, 1)]
    if matrix:
        decks = _every_deck(terminal, game, decks)
        # Between equal bots, one series answers for both of its cells.
        pairings = list((combinations if bot1 == bot2 else permutations)(range(len(decks)), 2))
    titles = [deck.name.in_language(say.language) for deck in decks]
    if save:
        try:
            save.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            terminal.warn(say("simulate.no_folder", folder=save, reason=error.strerror))
            return FAILED

    def player(seat: str, level: BotLevel, deck: int) -> Player:
        return Player(say("simulate.player", level=say(f"word.bot.{level}"), seat=seat), titles[deck], level)

    def series_of(one: int, two: int) -> Series:
        players = player("p1", bot1, one), player("p2", bot2, two)
        matchup = matchup_of(pool, decks[one], decks[two])
        name = f"{game}-{one + 1}v{two + 1}" if matrix else game
        return Series(game, matchup, players, games, seed, save / name if save else None)

    series = [series_of(*pairing) for pairing in pairings]
    if any(each.matchup.by_hand for each in series):
        terminal.warn(say("by_hand.bots"))
    tallies = _play(terminal, series, jobs or cores())
    results = [SeriesResult(*each) for each in zip(series, tallies, strict=True)]
    played, asked = sum(tally.games for tally in tallies), games * len(series)
    if played < asked:
        terminal.warn(say("simulate.stopped", played=played, count=asked))
    outcome = Matrix(titles, dict(zip(pairings, results, strict=True))) if matrix else results[0]
    if json:
        terminal.show_json(outcome.as_data())
    elif played:
        from danbo_tui.cli.report import show_report

        show_report(terminal, outcome)
    return FINE if played == asked else INTERRUPTED


def _every_deck(terminal: Terminal, game: GameName, named: Sequence[DeckList]) -> list[DeckList]:
    """The installed decks that can be played, then any other that was given as a file."""
    terminal.report_skipped(own_decks()[1])
    decks: list[DeckList] = []
    for deck in (*list_decks(game), *named):
        if deck.problems:
            terminal.warn(terminal.say("simulate.draft", name=deck.name))
        elif not any(deck.name == each.name and deck.plays_as(each) for each in decks):
            decks.append(deck)
    return decks


def _play(terminal: Terminal, series: Sequence[Series], jobs: int) -> list[Tally]:
    """Each series' tally: as far as it had come, if Ctrl+C is pressed."""
    tallies = [Tally() for _ in series]
    bar, games, started = ProgressBar(terminal), sum(each.games for each in series), time.monotonic()
    _show_progress(bar, 0, games, started)
    with suppress(KeyboardInterrupt), closing(bar), closing(play_all(series, jobs)) as progress:
        for index, more in progress:
            tallies[index] += more
            _show_progress(bar, sum(each.games for each in tallies), games, started)
    return tallies


def _show_progress(bar: ProgressBar, played: int, games: int, started: float) -> None:
    say = bar.terminal.say
    words = say("simulate.progress", played=played, count=games)
    if played:
        seconds = round((time.monotonic() - started) * (games - played) / played)
        words += say("simulate.time_left", time=f"{seconds // 60}:{seconds % 60:02}")
    bar.show(played / games if games else 0, words)
