"""`danbo stats`: each player's record."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from rich.text import Text
from typer import Context, Option

from danbo_tui.cli.parameters import Json, OptionalGame
from danbo_tui.cli.tables import Cell, name_cell, show_parts, table
from danbo_tui.cli.terminal import FAILED, FINE, Terminal, WrongUsage
from danbo_tui.core.words import BOT_LEVELS, GameName
from danbo_tui.formats.problems import nearest, shortened
from danbo_tui.score.error_rates import read_error_rates
from danbo_tui.score.history import History, Outcome, load_history
from danbo_tui.score.records import PlayerRecord, Tally, player_records
from danbo_tui.score.report import Breakdown, breakdowns, damage, error_rate_text, game_title, streak_text, total_text
from danbo_tui.storage.merges import load_merges, merge_names, name_key, undo_merge
from danbo_tui.storage.settings import name_fault, save_settings
from danbo_tui.text.translator import Translator

DIGITS = 4


def stats(
    context: Context,
    game: OptionalGame = None,
    json: Json = False,
    merge: Annotated[tuple[str, str] | None, Option(metavar="WRONG RIGHT")] = None,
) -> int:
    terminal: Terminal = context.obj
    say, history = terminal.say, load_history()
    if merge:
        wrong, right = (name.strip() for name in merge)
        if not _merge(terminal, history, wrong, right):
            return FAILED
        if not json:
            done = "undone" if name_key(wrong) == name_key(right) else "done"
            terminal.show(say(f"score.merge.{done}", wrong=wrong, right=right))
            return FINE
        history = History(history.saves, load_merges())
    terminal.report_skipped(damage(history.saves.damaged))
    if trouble := history.merges.trouble:
        terminal.warn(trouble.text(say))
    records = player_records(history, read_error_rates(history), say, game)
    if json:
        terminal.show_json({"players": {record.name: _record_data(record, history, say) for record in records}})
    elif records:
        show_parts(terminal, _report(records, history, say))
    else:
        terminal.show(_nothing_played(game, say))
    return FINE


def _merge(terminal: Terminal, history: History, wrong: str, right: str) -> bool:
    """Whether the merge was stored. Merging a name with itself undoes its merge. Raises WrongUsage."""
    say = terminal.say
    used = {player.name for saved in history.saves.results for player in saved.players if not player.bot}
    used |= {*history.merges.pairs, *history.merges.pairs.values(), *filter(None, terminal.settings.names)}
    if name_key(wrong) not in map(name_key, used):
        lines = [say("score.merge.unknown", name=shortened(wrong))]
        if meant := nearest(wrong, sorted(used)):
            lines.append(say("problem.nearest", word=meant))
        raise WrongUsage(*lines)
    if fault := name_fault(right, say) if right else say("settings.name.invisible"):
        raise WrongUsage(f"--merge: {fault}")
    undoes = name_key(wrong) == name_key(right)
    if undoes and history.merges.key(wrong) == name_key(wrong):
        raise WrongUsage(say("score.merge.same"))
    if trouble := undo_merge(wrong) if undoes else merge_names(wrong, right):
        terminal.warn(trouble.text(say))
        return False
    if damaged := history.merges.trouble:
        terminal.warn(damaged.text(say))
    names = load_merges().corrected(terminal.settings.names)
    if names != terminal.settings.names and (trouble := save_settings(names=names)):
        terminal.warn(trouble.text(say))
    return True


def _nothing_played(game: GameName | None, say: Translator) -> str:
    empty = say("score.empty.one_game", game=game_title(game, say)) if game else say("score.empty.both")
    return f"{empty}\n{say('score.empty.command', game=game or 'lbx')}"


def _report(records: list[PlayerRecord], history: History, say: Translator) -> Iterator[list[Text]]:
    """Every figure has its word beside it, so that a line makes sense when it is read out alone."""
    for record in records:
        lines = [Text.assemble((record.name, "bold"), say("score.colon"), total_text(record.total, say))]
        lines.append(Text(streak_text(record, say)))
        if record.reviews:
            lines.append(Text(f"{say('score.errors.label')}{say('score.colon')}{error_rate_text(record, say)}"))
        yield [*lines, *_tables(breakdowns(record, history, say), say)]
    if not any(record.reviews for record in records):
        yield [Text(say("score.errors.none_command"))]


def _tables(tables: list[Breakdown], say: Translator) -> Iterator[Text]:
    """Laid out as one, so that their columns line up."""
    rows = [row for each in tables for row in each.rows]
    outcomes: list[Outcome] = ["win", "loss", "draw"] if any(tally["draw"] for _, tally in rows) else ["win", "loss"]
    cells: list[list[Cell]] = [
        [name_cell(label), *(say(f"score.count.{outcome}", count=tally[outcome]) for outcome in outcomes)]
        for label, tally in rows
    ]
    lines = islice(table([""] * (1 + len(outcomes)), cells), 1, None)
    for each in tables:
        yield Text(each.title, "bold")
        yield from islice(lines, len(each.rows))


def _tally_data(tally: Tally) -> dict[str, object]:
    return {"wins": tally["win"], "losses": tally["loss"], "draws": tally["draw"]}


def _record_data(record: PlayerRecord, history: History, say: Translator) -> dict[str, object]:
    decks = {
        game: {title: _tally_data(tally) for (played, title), tally in record.decks.items() if played == game}
        for game in record.games
    }
    opponents = record.opponents.items()
    return {
        **_tally_data(record.total),
        "streak": {"outcome": record.outcomes[-1], "games": record.streak},
        "games": {game: _tally_data(tally) for game, tally in record.games.items()},
        "decks": decks,
        "opponents": {history.name(who, say): _tally_data(tally) for who, tally in opponents if who.kind == "person"},
        "rivals": {who.key: _tally_data(tally) for who, tally in opponents if who.kind == "rival"},
        "bots": {level: _tally_data(record.bots[level]) for level in BOT_LEVELS if level in record.bots},
        "reviews": [
            {"date": started.date().isoformat(), "game": game, "error_rate": round(rate, DIGITS)}
            for started, game, rate in record.reviews
        ],
    }
