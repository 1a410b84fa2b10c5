"""`danbo resume` and `danbo replay`."""

from heapq import merge
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option

from danbo_tui.cli.parameters import Json
from danbo_tui.cli.terminal import FAILED, FINE, Terminal, WrongUsage
from danbo_tui.formats.kinds import is_draft, is_save
from danbo_tui.formats.problems import BadFile
from danbo_tui.formats.reading import LARGEST_FILE, peek
from danbo_tui.formats.scenarios.scenarios import outcome_of
from danbo_tui.hotseat.record import Record
from danbo_tui.present.replay_exports import log_text, position_text, verdict
from danbo_tui.storage.save_index import SaveFile, deck_drafts_folder, find_drafts, find_saves, saves_folder
from danbo_tui.storage.saves import read_save

if TYPE_CHECKING:
    # For its type alone: a draft brings numpy with it, which a game has no need to wait for.
    from danbo_tui.draft.files import DraftFile


def resume(
    context: Context,
    file: Annotated[Path | None, Argument(metavar="FILE", readable=False)] = None,
    plain: Annotated[bool, Option("--plain")] = False,
) -> int:
    terminal: Terminal = context.obj
    say, save = terminal.say, SaveFile()
    record = _open(file, save) if file else _latest(terminal, save)
    if record is None:
        terminal.warn(say("saved_games.nothing_to_resume", folder=saves_folder()))
        return FAILED
    if not isinstance(record, Record):
        from danbo_tui.cli.draft import start_draft

        return start_draft(terminal, record, plain)
    if record.winner:
        terminal.show(say("cli.resume.over", result=verdict(record.winner, record.players, say)))
        return FINE
    if plain:
        from danbo_tui.plain import play_plain

        return play_plain(record, say, terminal.ascii, save)
    from danbo_tui.ui.screens.table.game_mode import resumed_game

    return terminal.launch(lambda: resumed_game(record, save))


def _open(path: Path, save: SaveFile) -> "Record | DraftFile":
    """Raises BadFile."""
    # Without its zero bytes, UTF-16 reads as ASCII.
    text = peek(path, LARGEST_FILE).replace(b"\0", b"").decode("ascii", "ignore")
    if is_draft(text) or (path.resolve().parent == deck_drafts_folder().resolve() and not is_save(text)):
        from danbo_tui.draft.files import DraftFile

        return DraftFile.open(path)
    return save.read(path)


def _latest(terminal: Terminal, save: SaveFile) -> "Record | DraftFile | None":
    """A damaged file is reported, and doesn't hide the ones before it."""
    for _, path in merge(find_saves(finished=False), find_drafts(), reverse=True):
        try:
            return _open(path, save)
        except BadFile as bad:
            terminal.report_skipped(bad.problems)
    return None


def replay(
    context: Context,
    file: Annotated[Path, Argument(metavar="FILE", readable=False)],
    json: Json = False,
    log: Annotated[bool, Option("--log")] = False,
    position: Annotated[int | None, Option(metavar="TURN")] = None,
) -> int:
    from danbo_tui.present.replay_cursor import ReplayCursor

    terminal: Terminal = context.obj
    if json + log + (position is not None) > 1:
        raise WrongUsage(terminal.say("cli.replay.only_one"))
    record = read_save(file)
    if json:
        _print_outcome(terminal, record)
    elif log:
        terminal.show(log_text(ReplayCursor(record), terminal.say).rstrip())
    elif position is not None:
        _print_position(terminal, record, position)
    else:
        from danbo_tui.ui.screens.replay.mode import replay_table

        return terminal.launch(lambda: replay_table(record))
    return FINE


def _print_outcome(terminal: Terminal, record: Record) -> None:
    """A finished game keeps the outcome that it had, and an unfinished one stands where it would go on."""
    stored = record.outcome if record.winner else None
    history, mended = record.resume()
    outcome = outcome_of(history[-1].game)
    if mended:
        terminal.warn(terminal.say("replay.mended"))
        outcome |= stored or {}
    terminal.show_json(outcome)


def _print_position(terminal: Terminal, record: Record, turn: int) -> None:
    opening = record.opening_of(turn)
    if opening is None:
        turns = [each.position.turn for each in record.openings]
        span = f"{min(turns)}-{max(turns)}" if turns else terminal.say("plain.none")
        raise WrongUsage(terminal.say("cli.replay.no_turn", turn=turn, turns=span))
    # Not through `show`: `--ascii` would change the cards' names.
    print(position_text(record, opening, terminal.say), end="")
