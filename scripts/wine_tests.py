"""Runs the tests with Windows' Python under Wine: `python -m scripts.wine_tests [pytest's arguments]`.

It needs x86-64 Linux, uv, micromamba, and Debian's packages wine, wine64 and binutils-mingw-w64-x86-64.
What it builds is kept in $DANBO_WINE_CACHE, or else in ~/.cache/danbo-wine. Delete that folder to start afresh.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("DANBO_WINE_CACHE") or "~/.cache/danbo-wine").expanduser().resolve()
VERSION = "3.11"
"""Later ones call WMI and CopyFile2, in which Wine 8 aborts."""
PYTHON, PREFIX = CACHE / f"python-{VERSION}", CACHE / "prefix"
TOOLS = ("wine", "wineserver", "uv", "micromamba", "x86_64-w64-mingw32-as", "x86_64-w64-mingw32-ld")

ENVIRONMENT = os.environ | {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # No offers to download, no menu entries, and no debugger in which a crash would wait for ever.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
    "WINEPATH": f"Z:{PYTHON}/Library/bin",
    "PYTHONPATH": f"Z:{CHECKOUT}",
    "PYTHONPYCACHEPREFIX": f"Z:{CACHE}/bytecode",
    # Wine takes the encoding of file names from here. Windows' own code page stays 1252.
    "LC_ALL": "C.UTF-8",
}


def run(*command: str | Path) -> None:
    subprocess.run(command, env=ENVIRONMENT, cwd=CACHE, stdin=subprocess.DEVNULL, check=True)


def install_python() -> None:
    place = ("--prefix", str(PYTHON), "--platform", "win-64")
    run("micromamba", "create", "-qy", *place, "--override-channels", "-c", "conda-forge", f"python={VERSION}")
    # Wine could take this for `Lib`. It holds only pip.
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)


def make_prefix() -> None:
    run("wine", "wineboot", "--init")
    run("wine", "winecfg", "-v", "win10")
    run("wineserver", "--wait")
    # pydantic-core needs a DLL that Wine 8 lacks. This one forwards its only call.
    library = PREFIX / "drive_c/windows/system32/bcryptprimitives.dll"
    if not library.exists():
        exports = f"LIBRARY {library.name}\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
        (CACHE / "forward.def").write_text(exports, encoding="ascii")
        run("x86_64-w64-mingw32-as", "-o", "empty.o", os.devnull)
        run("x86_64-w64-mingw32-ld", "-shared", "-e", "0", "-o", library, "empty.o", "forward.def")


def once(build: Callable[[], None], folder: Path) -> None:
    """Builds `folder`, unless an earlier run got to the end of that."""
    finished = folder / ".finished"
    if not finished.exists():
        shutil.rmtree(folder, ignore_errors=True)
        build()
        finished.touch()


def install_dependencies() -> None:
    target = ("--python-platform", "windows", "--python-version", VERSION, "--target", f"{PYTHON}/Lib/site-packages")
    run("uv", "pip", "install", "-q", *target, "-r", CHECKOUT / "pyproject.toml", "--extra", "test")


def run_tests(arguments: list[str]) -> int:
    command = ["wine", str(PYTHON / "python.exe"), "-m", "pytest", "-o", f"cache_dir=Z:{CACHE}/pytest", *arguments]
    # Python can't start under Wine unless its output is a pipe or a console, and Wine's console garbles it.
    with subprocess.Popen(
        command,
        env=ENVIRONMENT,
        cwd=CHECKOUT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as tests:
        assert tests.stdout
        while printed := os.read(tests.stdout.fileno(), 4096):
            sys.stdout.buffer.write(printed)
            sys.stdout.flush()
    return tests.returncode


def main() -> int:
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        sys.exit(f"Not found: {', '.join(missing)}.\n\n{__doc__}")
    CACHE.mkdir(parents=True, exist_ok=True)
    once(install_python, PYTHON)
    once(make_prefix, PREFIX)
    install_dependencies()
    return run_tests(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
