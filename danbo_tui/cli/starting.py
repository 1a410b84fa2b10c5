"""What the commands that start a game share: who plays, how, and on which kind of screen."""

from danbo_tui.cli.terminal import Terminal, WrongUsage
from danbo_tui.core.words import BotLevel
from danbo_tui.hotseat.record import Options, Player, Record
from danbo_tui.storage.merges import load_merges
from danbo_tui.storage.settings import name_fault
from danbo_tui.text.players import bot_name, default_name


def seat_players(terminal: Terminal, p1: str | None, p2: str | None, bot: BotLevel | None) -> tuple[Player, Player]:
    """A bot takes p2. Raises WrongUsage."""
    names = player_name(terminal, 1, p1), player_name(terminal, 2, p2, bot)
    if load_merges().are_one(*names):
        raise WrongUsage(terminal.say("settings.name.same"))
    return Player(names[0]), Player(names[1], bot=bot)


def player_name(terminal: Terminal, number: int, given: str | None, bot: BotLevel | None = None) -> str:
    """The given name, or else the remembered one. Raises WrongUsage."""
    say = terminal.say
    if given and (fault := name_fault(given, say)):
        raise WrongUsage(f"--p{number}: {fault}")
    remembered = bot_name(bot, say) if bot else terminal.settings.names[number - 1]
    return (given or "").strip() or remembered or default_name(number - 1, say)


def game_options(terminal: Terminal, bot: BotLevel | None, coach: bool, open_hands: bool, best_of: int) -> Options:
    """Raises WrongUsage."""
    if coach and not bot:
        raise WrongUsage(terminal.say("cli.play.coach_needs_bot"))
    if best_of not in (1, 3):
        raise WrongUsage(terminal.say("cli.usage.bad_choice", what="--best-of", value=best_of, choices="1, 3"))
    return Options(open_hands, coach=coach, best_of=best_of)


def start_game(terminal: Terminal, record: Record, plain: bool) -> int:
    """Returns the exit status."""
    if plain:
        from danbo_tui.plain import play_plain

        return play_plain(record, terminal.say, terminal.ascii)
    from danbo_tui.ui.screens.greeting import GreetingScreen

    if record.position or record.moves:
        from danbo_tui.ui.screens.table.game_mode import game_table

        return terminal.launch(lambda: game_table(record, None))
    return terminal.launch(lambda: GreetingScreen(record))
