"""Runs the app on a real terminal, and sees that it ends well whatever happens."""

import asyncio
import signal
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from danbo_tui.core.words import Language, printable
from danbo_tui.files.home import home
from danbo_tui.files.settings import load_settings
from danbo_tui.text.catalogue import Voice
from danbo_tui.ui.app import DanboApp, FirstScreen


def launch(first: FirstScreen | None = None, language: Language | None = None, ascii: bool = False) -> int:
    """Shows the home screen, with `first` on top of it, and returns the exit status."""
    # Textual draws on stderr.
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        print(Voice(language or load_settings().language)("app.no_terminal"), file=sys.stderr)
        return 2
    app = DanboApp(first, language, ascii)
    try:
        asyncio.run(_run(app))
    except Exception as error:
        app.crash = app.crash or error
    if app.crash:
        print(app.say("app.crashed"), _report(app.crash, app.say), sep="\n", file=sys.stderr)
        return 1
    return 0


async def _run(app: DanboApp) -> None:
    if sys.platform != "win32":
        for ending in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(ending, app.exit)
    await app.run_async()


def _report(crash: Exception, say: Voice) -> str:
    """Writes the traceback to a new file, and says where. Not even its message is shown: that could name a card."""
    prefix = f"crash-{datetime.now():%Y%m%d-%H%M%S}-"
    for folder in (home() / "crashes", Path(tempfile.gettempdir())):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile("wb", dir=folder, prefix=prefix, suffix=".txt", delete=False) as file:
                file.write("".join(traceback.format_exception(crash)).encode("utf-8", "backslashreplace"))
            return say("app.crash_report", path=printable(file.name))
    return say("app.crash_unwritten", error=type(crash).__name__)
