"""What danbo does differently on Windows. The marked tests run there, and with `scripts/wine_tests.py`."""

import sys
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest

from danbo_tui.bots import parallel, series
from danbo_tui.cli.commands import expand_paths, load_command
from danbo_tui.formats import data_folder
from tests.support.tin import INPUTS, run, write

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")


@pytest.mark.parametrize(
    ("command", "given", "expanded"),
    [
        ("check", "*.txt", "a.txt b1.txt b[1].txt"),
        ("check", "?.txt *.yaml", "a.txt *.yaml"),
        ("check", "b[1].txt b[1].*", "b[1].txt b[1].txt"),
        ("scenario", "--json a.*", "--json a.txt"),
        ("play", "lbx --p1 * --p2 ~ --deck1 a.*", "lbx --p1 * --p2 ~ --deck1 a.txt"),
        ("simulate", "lbx --save ~/games --deck1 ~mine", "lbx --save HOME/games --deck1 ~mine"),
    ],
)
def test_wildcards_are_expanded_in_paths_only(tmp_path, monkeypatch, command, given, expanded):
    monkeypatch.chdir(tmp_path)
    for name in ("b[1].txt", "b1.txt", "a.txt"):
        Path(name).touch()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, "HOME")
    assert expand_paths(given.split(), load_command(command)) == expanded.split()


@on_windows
def test_a_command_takes_wildcards(capsys):
    status, out, _ = run(capsys, "check", INPUTS / "card?.y*")
    assert (status, out.startswith(f"{INPUTS / 'cards.yaml'}: ")) == (0, True)


@on_windows
def test_a_file_that_another_program_has_open_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    path = write(tmp_path / "save.json", "old")
    with path.open() as scanner:
        monkeypatch.setattr(data_folder.time, "sleep", lambda _: scanner.close())
        data_folder.write_atomically(path, "new")
    assert path.read_bytes() == b"new"
    with path.open() as scanner:
        data_folder.set_aside(path)
    assert [each.name for each in tmp_path.iterdir()] == ["save.damaged-1.json"]


@on_windows
def test_a_file_that_stays_open_is_left_as_it_was(tmp_path):
    path = write(tmp_path / "save.json", "old")
    with path.open(), pytest.raises(PermissionError):
        data_folder.write_atomically(path, "new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


@on_windows
def test_the_data_folder_is_made_and_then_resolved(tmp_path, monkeypatch):
    monkeypatch.delenv("DANBO_HOME")
    monkeypatch.setattr(data_folder, "user_data_path", lambda *_, **__: tmp_path / "danbo")
    monkeypatch.setattr(Path, "resolve", lambda path: tmp_path / "redirected" if path.exists() else path)
    assert data_folder.home() == tmp_path / "redirected"


def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch):
    asked = []
    monkeypatch.setattr(parallel, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(parallel, "_workers", lambda jobs: asked.append(jobs) or nullcontext([]))
    list(series.play_all([SimpleNamespace(games=1000)], 256))
    assert asked == [61]
