"""The Tin Toys test set, and a way to run commands."""

import shutil
from pathlib import Path
from typing import NamedTuple

from danbo_tui.cli import main
from danbo_tui.formats.cards.card_sets import read_card_set
from danbo_tui.text.translator import Translator

INPUTS = Path(__file__).parent.parent / "inputs"
CONFORMANCE = INPUTS.with_name("conformance")
TIN_TEXT = (INPUTS / "cards.yaml").read_text(encoding="utf-8")
TIN = read_card_set(INPUTS / "cards.yaml").cards
TIN_DECK = {f"TIN-{number:03}": 3 for number in range(1, 11)}


def install_tin(home):
    (home / "cards").mkdir(parents=True, exist_ok=True)
    shutil.copy(INPUTS / "cards.yaml", home / "cards" / "tin.yaml")


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def in_words(problems):
    """The problems in English, having checked that they can be said in Japanese too."""
    assert all(problem.text(Translator("ja")) for problem in problems)
    return [problem.text(Translator("en")) for problem in problems]


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def run(capsys, *arguments):
    status = main([str(argument) for argument in arguments])
    return Ran(status, *capsys.readouterr())
