"""How the cost of listing decks grows with the user's files: `python -m benchmarks.files`.

Each figure is the CPU time of a whole process, start-up included, and the least of three.
"""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.markdown import judged, table

SIZES = ((200, 20), (2000, 200))
"""Cards, and deck lists."""
TARGET_SECONDS = 3
SYLLABLES = ["ka", "ri", "mo", "zen", "tor", "vi", "lu", "gan", "shi", "dra", "pel", "no"]
OPEN_SCREEN = """
import asyncio
from danbo_tui.ui.app import DanboApp
from danbo_tui.ui.{module} import {screen}

async def main():
    app = DanboApp()
    async with app.run_test() as pilot:
        await app.push_screen({screen}({arguments}))
        await pilot.pause()

asyncio.run(main())
"""
COMMANDS = {
    "`danbo deck list`": ["-m", "danbo_tui", "deck", "list"],
    "Set-up": ["-c", OPEN_SCREEN.format(module="screens.setup", screen="SetupScreen", arguments="'lbx'")],
    "Decks": ["-c", OPEN_SCREEN.format(module="screens.builder.decks", screen="DecksScreen", arguments="")],
}


def write_files(home: Path, cards: int, lists: int) -> None:
    """One set, and lists of bare names under a title, with nothing to say which game they are for."""
    chance = random.Random(1)
    words = sorted({"".join(chance.choices(SYLLABLES, k=3)).title() for _ in range(500)})
    names = chance.sample([f"{first} {second}" for first in words for second in words], cards)
    lines = ["format: 1", "game: lbx", "set: {id: BIG, name: Big}", "cards:"]
    lines += [
        f"  - {{id: BIG-{serial:04}, kind: lbx, name: {name}, color: blue, attribute: slash, ap: {{0: 2000}},"
        " action: {attributes: [slash], ap: 1000}}"
        for serial, name in enumerate(names)
    ]
    for folder in ("cards", "decks"):
        (home / folder).mkdir()
    (home / "cards" / "big.yaml").write_text("\n".join(lines), encoding="utf-8")
    for number in range(lists):
        deck = [f"Trial {number} of spring", *chance.sample(names, 30)]
        (home / "decks" / f"{number}.txt").write_text("\n".join(deck), encoding="utf-8")


def cpu_seconds(arguments: list[str], home: str) -> float:
    before = os.times()
    # An installed danbo doesn't compile itself at every start.
    environment = os.environ | {"DANBO_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
    subprocess.run([sys.executable, *arguments], env=environment, check=True, capture_output=True)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main() -> None:
    seconds: dict[str, list[float]] = {name: [] for name in COMMANDS}
    for cards, lists in SIZES:
        with tempfile.TemporaryDirectory() as home:
            write_files(Path(home), cards, lists)
            for name, arguments in COMMANDS.items():
                seconds[name].append(min(cpu_seconds(arguments, home) for _ in range(3)))
    heading = ["CPU seconds", *(f"{cards:,} cards, {lists} lists" for cards, lists in SIZES), "Target"]
    rows = [
        [name, f"{few:.2f}", f"{many:.2f}", judged(f"{TARGET_SECONDS} or less", many <= min(TARGET_SECONDS, 10 * few))]
        for name, (few, many) in seconds.items()
    ]
    print(table(heading, rows))


if __name__ == "__main__":
    main()
