"""`danbo play` and `danbo learn`: straight into a game, or to the lessons and puzzles."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Context, Option

from danbo_tui.cli.parameters import (
    BestOf,
    Bot,
    Coach,
    DeckName,
    FirstSeat,
    OpenHands,
    OptionalGame,
    Plain,
    PlayerName,
    Seed,
)
from danbo_tui.cli.starting import game_options, seat_players, start_game
from danbo_tui.cli.terminal import Terminal, WrongUsage
from danbo_tui.core.seats import SeatName, seat_named
from danbo_tui.core.words import GameName
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import playable_decks
from danbo_tui.formats.decks.sharing import matchup_of
from danbo_tui.formats.problems import BadFile
from danbo_tui.formats.scenarios.scenarios import run_scenario
from danbo_tui.formats.yaml.documents import read_documents
from danbo_tui.hotseat.from_scenario import play_moves
from danbo_tui.hotseat.next_game import with_deck_titles
from danbo_tui.hotseat.record import Options, Player, Record, fresh_seed, scenario_record


def play(
    context: Context,
    game: OptionalGame = None,
    p1: PlayerName = None,
    p2: PlayerName = None,
    deck1: DeckName = None,
    deck2: DeckName = None,
    first: FirstSeat = None,
    seed: Seed = None,
    bot: Bot = None,
    coach: Coach = False,
    open_hands: OpenHands = False,
    best_of: BestOf = 1,
    scenario: Annotated[Path | None, Option("--from", metavar="FILE", readable=False)] = None,
    plain: Plain = False,
) -> int:
    terminal: Terminal = context.obj
    say = terminal.say
    players, options = seat_players(terminal, p1, p2, bot), game_options(terminal, bot, coach, open_hands, best_of)
    if scenario:
        for option, given in (("--deck1", deck1), ("--deck2", deck2), ("--first", first)):
            if given:
                raise WrongUsage(say("cli.play.not_with_from", option=option))
        record = _from_scenario(terminal, scenario, game, players, options, seed)
    elif game:
        record = _from_decks(terminal, game, (deck1, deck2), players, options, seed, first)
    else:
        raise WrongUsage(say("cli.usage.missing", what="GAME"), say("cli.usage.see", command="danbo play"))
    if bot and record.matchup.by_hand:
        terminal.warn(say("by_hand.bots"))
    return start_game(terminal, record, plain)


def _from_decks(
    terminal: Terminal,
    game: GameName,
    wanted: tuple[str | None, str | None],
    players: tuple[Player, Player],
    options: Options,
    seed: int | None,
    first: SeatName | None,
) -> Record:
    pool = load_pool(game)
    terminal.report_skipped(pool.problems)
    decks = playable_decks(game, *wanted)
    terminal.report(dict.fromkeys(each for deck in decks for each in deck.warnings))
    players = with_deck_titles(players, decks, terminal.say)
    matchup = matchup_of(pool, *decks)
    seed = fresh_seed() if seed is None else seed
    return Record(game, matchup, players, seed, seat_named(first) if first else None, options=options)


def _from_scenario(
    terminal: Terminal,
    path: Path,
    game: GameName | None,
    players: tuple[Player, Player],
    options: Options,
    seed: int | None,
) -> Record:
    """The file's first scenario, after its moves. Raises BadFile, also for a refusal that it doesn't expect."""
    from danbo_tui.cli.scenario import load_each

    say, documents = terminal.say, read_documents(path)
    _, loaded = next(load_each(path, documents))
    if isinstance(loaded, BadFile):
        raise loaded
    if game not in (None, loaded.scenario.game):
        found, wanted = (say(f"word.{each}") for each in (loaded.scenario.game, game))
        raise WrongUsage(say("cli.play.other_game", file=path, found=found, wanted=wanted))
    if seed is not None:
        loaded = replace(loaded, scenario=loaded.scenario.model_copy(update={"seed": seed}))
    if refused := [each for each in run_scenario(loaded, say).failures if each.key == "refused"]:
        raise BadFile(refused)
    if len(documents) > 1:
        terminal.warn(say("cli.play.first_scenario", file=path, count=len(documents)))
    record = scenario_record(loaded, players, options)
    play_moves(loaded, record)
    record.from_replay = True
    if record.winner and record.moves:
        terminal.warn(say("cli.play.without_moves"))
    return record if record.moves and not record.winner else scenario_record(loaded, players, options)


def learn(context: Context, game: OptionalGame = None) -> int:
    from danbo_tui.ui.screens.learn.contents import LearnScreen

    terminal: Terminal = context.obj
    return terminal.launch(partial(LearnScreen, game))
