"""The examples in the manual are run as they stand."""

import re
import shlex
from pathlib import Path

import pytest

from danbo_tui.cli.commands import COMMANDS
from danbo_tui.cli.terminal import Terminal
from danbo_tui.formats.decks.decks import read_deck
from tests.support.app import running, ui_test
from tests.support.tin import TIN, run, write

ROOT = Path(__file__).parent.parent


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name):
    return re.findall(r"^```(\w+)\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)


def test_a_card_from_idea_to_game(capsys, danbo_home, monkeypatch):
    (danbo_home / "cards").mkdir(parents=True)
    monkeypatch.chdir(danbo_home / "cards")
    launched = []
    monkeypatch.setattr(Terminal, "launch", lambda self, first: launched.append(first) or 0)
    monkeypatch.setattr("danbo_tui.cli.cards.new_set_id", lambda: "KT7RM")
    printed = ""
    for language, text in blocks("making-cards.md"):
        if language == "sh":
            for line in text.splitlines():
                one_process = ["--jobs", "1"] if "simulate" in line else []
                status, printed, err = run(capsys, *shlex.split(line)[1:], *one_process)
                assert status == 0, err
        elif text.startswith("# "):
            write(Path(text.split()[1]), text)
        else:
            assert text in printed
    assert (len(launched), [path.name for path in Path().iterdir()]) == (1, ["my-lbx-kt7rm.yaml"])


def test_the_formats_examples(capsys, tmp_path):
    card_set, scenario = [text for language, text in blocks("formats.md") if language == "yaml"][:2]
    assert run(capsys, "check", write(tmp_path / "box.yaml", card_set)).status == 0
    assert run(capsys, "scenario", write(tmp_path / "tie.yaml", scenario))[::2] == (0, "")


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_is_documented(name):
    assert f"| `danbo {name}" in page("formats.md")


def test_the_deck_lines():
    table = page("decks.md").partition("| Three Tin Lancers |")[2].partition("\n\n")[0]
    lines = re.findall("`(.*?)`", table)
    assert len(lines) > 10
    assert read_deck("\n".join(lines), "lbx", cards=TIN).cards == {"TIN-001": 3 * len(lines)}


def test_the_library_example(capsys):
    [(_, code)] = blocks("library.md")
    exec(code.replace("random.choice", "random.Random(1).choice"), {})
    assert capsys.readouterr().out.split()[-1] in ("p1", "p2", "draw")


@pytest.mark.parametrize(
    "source", [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))], ids=lambda path: path.name
)
def test_every_link_leads_somewhere(source):
    for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", source.read_text(encoding="utf-8")):
        text = (source.parent / target if target else source).read_text(encoding="utf-8")
        headings = [re.sub(r"[^\w -]", "", line).strip().lower().replace(" ", "-") for line in text.splitlines()]
        assert not heading or heading in headings


def test_the_commands_that_start_a_game(capsys, monkeypatch):
    launched = []
    monkeypatch.setattr(Terminal, "launch", lambda self, first=None: launched.append(first) or 0)
    commands = re.findall(r"`danbo((?: play \w+)?)`", page("playing.md"))
    assert [run(capsys, *command.split()).status for command in commands] == [0, 0, 0]
    assert len(launched) == 3


@ui_test
async def test_the_screen_example():
    [(_, code)] = blocks("architecture.md")
    names = {}
    exec(code, names)
    async with running(names["MottoScreen"]) as user:
        assert "one keyboard" in user.lines[0]
        assert "r Rules" in user.lines[-1]
