"""Starts another Python process, so that the screen never waits for long work.

Not `multiprocessing`, which can't start a process once Textual has replaced the standard streams.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

NICENESS = 10

_PROGRAM = """
import signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)
sys.path[:] = sys.argv[1:]
from {module} import {function}
{function}()
"""


def start_worker(serve: Callable[[], None]) -> subprocess.Popen[bytes]:
    """Runs a module's function at a low priority, with pipes for its input and output. Raises OSError.

    It ignores Ctrl+C, which is for its parent to answer.
    """
    process = subprocess.Popen(
        [sys.executable, "-c", _PROGRAM.format(module=serve.__module__, function=serve.__name__), *sys.path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )
    if sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, os.nice(0) + NICENESS)
    return process
