"""Runs the app on a real terminal, and sees that it ends well whatever happens."""

import asyncio
import io
import os
import signal
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from danbo_tui.core.words import Language, printable
from danbo_tui.formats.data_folder import home
from danbo_tui.storage.settings import load_settings
from danbo_tui.text.translator import Translator
from danbo_tui.ui.app import DanboApp, FirstScreen
from danbo_tui.ui.compat import resume_only_after_suspending, use_parser
from danbo_tui.ui.terminal.input_parser import InputParser

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

SECONDS_BETWEEN_LOOKS = 0.25


def launch(first: FirstScreen | None = None, language: Language | None = None, ascii: bool = False) -> int:
    """Shows the home screen, with `first` on top of it, and returns the exit status."""
    # Textual draws on stderr.
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        print(Translator(language or load_settings().language)("app.no_terminal"), file=sys.stderr)
        return 2
    use_parser(InputParser)
    resume_only_after_suspending()
    app = DanboApp(first, language, ascii)
    try:
        asyncio.run(_run(app))
    except Exception as error:
        app.crash = app.crash or error
    if app.crash and _terminal_is_open():
        print(app.say("app.crashed"), crash_report(app.crash, app.say), sep="\n", file=sys.stderr)
        return 1
    return 0


async def _run(app: DanboApp) -> None:
    if sys.platform == "win32":
        await app.run_async()
        return
    for ending in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(ending, app.exit)
    stderr = sys.__stderr__
    vars(sys)["__stderr__"] = io.TextIOWrapper(io.BufferedWriter(_Display(2, "w", closefd=False)), "utf-8", "replace")
    watch = asyncio.create_task(_leave_with_the_terminal(app))
    try:
        await app.run_async()
    finally:
        watch.cancel()
        vars(sys)["__stderr__"] = stderr


class _Display(io.FileIO):
    """Where Textual draws. One failed write would end its writing thread, and the app would wait on that for ever."""

    def write(self, data: "ReadableBuffer") -> int:
        try:
            return super().write(data)
        except OSError:
            return memoryview(data).nbytes


def _terminal_is_open() -> bool:
    return os.isatty(0)


async def _leave_with_the_terminal(app: DanboApp) -> None:
    """Not every closed terminal sends SIGHUP."""
    while _terminal_is_open():
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
    app.exit()


def crash_report(crash: Exception, say: Translator) -> str:
    """Writes the traceback to a new file, and says where. Not even its message is shown: that could name a card."""
    prefix = f"crash-{datetime.now():%Y%m%d-%H%M%S}-"
    for folder in (home() / "crashes", Path(tempfile.gettempdir())):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile("wb", dir=folder, prefix=prefix, suffix=".txt", delete=False) as file:
                file.write("".join(traceback.format_exception(crash)).encode("utf-8", "backslashreplace"))
            return say("app.crash_report", path=printable(file.name))
    return say("app.crash_unwritten", error=type(crash).__name__)
