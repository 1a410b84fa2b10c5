"""The shipped puzzles, and a small one to vary as a user would."""

import json
from pathlib import Path

import yaml

import danbo_tui.teach.puzzles
from danbo_tui.core.words import GAME_NAMES
from danbo_tui.teach.puzzles.collection import shipped_puzzles
from danbo_tui.teach.puzzles.model import Puzzle
from tests.support.scenarios import read_scenarios
from tests.support.tin import write

PUZZLES = {listed.id: listed.loaded for game in GAME_NAMES for listed in shipped_puzzles(game)}
CARDS = Path(danbo_tui.teach.puzzles.__file__).parent / "cards"

# Swallow wins with the action that Shogun gives it.
MINE = {"deck": ["SWALLOW", "SHOGUN", "DRONE"], "bottom": 3, "hand": ["SENTRY"]}
THEIRS = {"deck": ["BISON", "WIZARD"], "bottom": 2}


def puzzle_file(path, puzzle=(), p1=MINE, p2=THEIRS, first="p2", turn=1, game="lbx", **more):
    head = f"format: 1\ngame: {game}\nsets: {json.dumps(str(CARDS / f'{game}.yaml'))}\n"
    position = {"turn": turn, "first": first, "p1": p1, "p2": p2}
    body = {"title": "Mine a[/]b", "position": position, "puzzle": {"goal": "win", **dict(puzzle)}, **more}
    return write(path, head + yaml.safe_dump(body, sort_keys=False, default_flow_style=None))


def load_puzzle(folder, *args, **parts):
    (loaded,) = read_scenarios(puzzle_file(folder / "puzzle.yaml", *args, **parts), Puzzle)
    return loaded
