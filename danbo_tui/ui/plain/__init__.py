"""`--plain`: a whole game as lines of text with numbered choices, for screen readers and pipes."""

import shlex
import sys
from contextlib import suppress

from danbo_tui.files.record import Record
from danbo_tui.files.settings import load_settings
from danbo_tui.files.shelf import SaveFile
from danbo_tui.hotseat.sitting import Sitting
from danbo_tui.text.catalogue import Voice
from danbo_tui.ui.plain.console import Console, Leaving
from danbo_tui.ui.plain.game import PlainGame


def play_plain(record: Record, say: Voice, ascii: bool, save: SaveFile | None = None) -> int:
    """Plays a new game, or with its `save` one that goes on. Returns the exit status."""
    console, save = Console(ascii), save or SaveFile()
    sitting = Sitting(record, save.write, reminders=load_settings().reminders)
    status = 0
    try:
        with console.leaving_on_signals():
            _greet(sitting, say, console)
            PlainGame(sitting, say, console).run()
    except BaseException as stop:
        # Whatever stopped the game, no hand stays on the screen. The terminal itself may have gone.
        with suppress(OSError):
            console.clear()
        if not isinstance(stop, Leaving):
            raise
        status = stop.status
    if sitting.save_error:
        sitting.save()
    console.show(_farewell(sitting, save, say))
    return status or int(sitting.save_error is not None)


def _greet(sitting: Sitting, say: Voice, console: Console) -> None:
    record = sitting.record
    p1, p2 = (player.billing(say) for player in record.players)
    console.show(say("plain.title", game=say(f"word.{record.game}"), p1=p1, p2=p2), say("plain.welcome"))
    if sitting.mended:
        console.show(say("sitting.mended"))


def _farewell(sitting: Sitting, save: SaveFile, say: Voice) -> str:
    if error := sitting.save_error:
        return say("plain.lost", reason=error.strerror or type(error).__name__)
    if save.path is None:
        return ""
    file = f'"{save.path}"' if sys.platform == "win32" else shlex.quote(str(save.path))
    return say("plain.finished" if sitting.record.winner else "plain.saved", file=file)
