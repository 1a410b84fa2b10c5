"""What all commands share: options, help, exit statuses and streams."""

import io
import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from danbo_tui.cli.commands import COMMANDS, load_command
from danbo_tui.cli.usage import _described
from danbo_tui.storage.settings import STORE, save_settings
from danbo_tui.text.translator import Translator
from tests.support.tin import install_tin, run, write

ROOT = Path(__file__).parents[2]


def python(*arguments, **options):
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": "cp932"}
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL} | options
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, env=environment, check=False, **options)


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help_in_japanese(capsys, name):
    parts = ["about", *(parameter.name for parameter in load_command(name).params if not parameter.hidden)]
    assert [part for part in parts if not _described(name, part, Translator("ja"))] == []
    status, out, _ = run(capsys, *name.split(), "--help", "--lang", "ja", "--ascii")
    assert (status, f"使い方：danbo {name}" in out) == (0, True)
    assert f"\n  {name} " in run(capsys, "--help").out


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("chek", 'Did you mean "danbo check"?'),
        ("deck", "danbo deck show DECK"),
        ("check", "FILE... is missing"),
        ("cards chess", "lbx, musume"),
        ("cards new chess", "lbx, musume"),
        ("cards lbx extra", "extra"),
        ("cards lbx --jsn", 'Did you mean "--json"?'),
        ("cards lbx --lang fr", "en or ja"),
        ("--lang", "en or ja"),
        ("play lbx --seed x", "--seed"),
        ("play lbx --seed", "--seed"),
        ("play lbx --bot \x1b[2J", "easy"),
    ],
)
def test_wrong_usage(capsys, line, words):
    status, out, err = run(capsys, *line.split())
    assert (status, out, words in err, "\x1b" in err) == (2, "", True, False)


def test_the_language_is_the_option_then_the_setting_then_the_locale(capsys, monkeypatch):
    def is_japanese(*arguments):
        return not run(capsys, *arguments).err.isascii()

    assert not is_japanese("check", "nowhere")
    assert is_japanese("--lang", "ja", "check", "nowhere")
    assert is_japanese("check", "nowhere", "--lang=JA")
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    assert is_japanese("check", "nowhere")
    save_settings(language="en")
    assert not is_japanese("check", "nowhere")


def test_ascii(capsys, danbo_home):
    install_tin(danbo_home)
    assert run(capsys, "--ascii", "cards", "lbx").out.isascii()


def test_json_is_ascii_so_that_no_shell_can_misread_it(capsys, danbo_home):
    install_tin(danbo_home)
    out = run(capsys, "cards", "lbx", "--json").out
    assert (out.isascii(), json.loads(out)[-1]["name"]["ja"]) == (True, "ツイン")


@pytest.mark.parametrize(
    "line", ["play lbx --plain --ascii --lang en --p1 A --p2 B", "play musume --plain", "cards lbx --json", "--help"]
)
def test_a_damaged_settings_file_is_reported_once_and_stops_nothing(capsys, monkeypatch, line):
    write(STORE.path, '{\n"theme": oops}')
    monkeypatch.setattr(sys, "stdin", io.StringIO("quit\n"))
    status, out, err = run(capsys, *line.split())
    assert (status, err.count(f"{STORE.path}:2: not a settings file"), "settings.json" in out) == (0, 1, False)


def test_version(capsys):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert run(capsys, "--version") == (0, f"danbo {project['version']}\n", "")


def test_a_fault_of_our_own_goes_to_a_file(capsys, danbo_home, monkeypatch):
    monkeypatch.setattr("danbo_tui.cli.cards.load_pool", lambda game: 1 / 0)
    status, _, err = run(capsys, "cards", "lbx")
    [report] = (danbo_home / "crashes").iterdir()
    assert (status, "Traceback" in err, str(report) in err) == (1, False, True)
    assert "ZeroDivisionError" in report.read_text(encoding="utf-8")


def test_redirected_output_is_utf_8_whatever_the_system_uses():
    done = python("-m", "danbo_tui", "--help", "--lang", "ja")
    assert (done.returncode, "使い方" in done.stdout.decode("utf-8")) == (0, True)


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = python("-m", "danbo_tui", "--version", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


def test_the_home_screen_is_reached_without_the_heavy_imports():
    code = "import sys, danbo_tui.cli as c; print(c.main([]), {'typer', 'pydantic', 'yaml'} & set(sys.modules))"
    assert python("-c", code).stdout.split() == [b"2", b"set()"]
