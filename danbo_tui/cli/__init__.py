"""The `danbo` command. A command's module is imported only when it is named, so that each starts quickly."""

import errno
import os
import sys
from collections.abc import Sequence

from danbo_tui.cli.terminal import FAILED, INTERRUPTED, WRONG_USAGE, Terminal, WrongUsage, prepare_streams
from danbo_tui.formats.problems import BadFile


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command line, and returns its exit status. Nothing ends in a traceback."""
    prepare_streams()
    terminal = Terminal()
    try:
        status = _run(terminal, terminal.take_options(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except WrongUsage as wrong:
        terminal.warn(*wrong.args)
        return WRONG_USAGE
    except BadFile as bad:
        terminal.report(bad.problems)
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        return _stopped_by(error, terminal)
    except Exception as error:
        from danbo_tui.ui.launch import crash_report

        terminal.warn(terminal.say("cli.crashed"), crash_report(error, terminal.say))
        return FAILED
    return status


def _run(terminal: Terminal, arguments: list[str]) -> int:
    if not arguments:
        return terminal.launch()
    from danbo_tui.cli.commands import run_command

    terminal.report_settings()
    return run_command(terminal, arguments)


def _stopped_by(error: OSError, terminal: Terminal) -> int:
    # A closed pipe means that the reader has seen enough, as `head` does.
    # Windows says EINVAL, which it also says of a bad file name.
    closed_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    if not (closed_on_windows or isinstance(error, BrokenPipeError)):
        terminal.warn(terminal.say("cli.system_error", reason=error))
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return FAILED
