"""`danbo play` and `danbo learn`: straight into a game, or to the lessons and puzzles."""

from functools import partial
from typing import Annotated

from typer import Context, Option

from danbo_tui.cli.parameters import DeckName, Game, OptionalGame, Seed
from danbo_tui.cli.terminal import Terminal, WrongUsage
from danbo_tui.core.game import Matchup
from danbo_tui.core.seats import SeatName, seat_named
from danbo_tui.core.words import BotLevel, fold
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import playable_decks
from danbo_tui.hotseat.record import Options, Player, Record, fresh_seed
from danbo_tui.storage.settings import name_fault

PlayerName = Annotated[str | None, Option(metavar="NAME")]


def play(
    context: Context,
    game: Game,
    p1: PlayerName = None,
    p2: PlayerName = None,
    deck1: DeckName = None,
    deck2: DeckName = None,
    first: Annotated[SeatName | None, Option(metavar="p1|p2", case_sensitive=False)] = None,
    seed: Seed = None,
    bot: Annotated[BotLevel | None, Option(metavar="LEVEL", case_sensitive=False)] = None,
    coach: Annotated[bool, Option("--coach")] = False,
    plain: Annotated[bool, Option("--plain")] = False,
) -> int:
    terminal: Terminal = context.obj
    say, pool = terminal.say, load_pool(game)
    if coach and not bot:
        raise WrongUsage(say("cli.play.coach_needs_bot"))
    names = _name(terminal, 1, p1), _name(terminal, 2, p2, bot)
    if fold(names[0]) == fold(names[1]):
        raise WrongUsage(say("settings.name.same"))
    terminal.report_skipped(pool.problems)
    decks = playable_decks(game, deck1, deck2)
    terminal.report(dict.fromkeys(each for deck in decks for each in deck.warnings))
    titles = [deck.name.in_language(say.language) for deck in decks]
    record = Record(
        game,
        Matchup.of(pool, decks[0].card_list(), decks[1].card_list()),
        (Player(names[0], titles[0]), Player(names[1], titles[1], bot)),
        fresh_seed() if seed is None else seed,
        seat_named(first) if first else None,
        options=Options(coach=coach),
    )
    if plain:
        from danbo_tui.plain import play_plain

        return play_plain(record, say, terminal.ascii)
    from danbo_tui.ui.screens.greeting import GreetingScreen

    return terminal.launch(lambda: GreetingScreen(record))


def _name(terminal: Terminal, number: int, given: str | None, bot: BotLevel | None = None) -> str:
    say = terminal.say
    if given and (fault := name_fault(given, say)):
        raise WrongUsage(f"--p{number}: {fault}")
    remembered = say("setup.bot_name", level=say(f"word.bot.{bot}")) if bot else terminal.settings.names[number - 1]
    return (given or "").strip() or remembered or say("settings.name.default", number=number)


def learn(context: Context, game: OptionalGame = None) -> int:
    from danbo_tui.ui.screens.learn.contents import LearnScreen

    terminal: Terminal = context.obj
    return terminal.launch(partial(LearnScreen, game))
