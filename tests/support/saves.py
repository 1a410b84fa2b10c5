"""The kept saves, copies of them with something changed, and the plain mode fed from a string."""

import io
import json
import shutil
from unittest import mock

from danbo_tui.plain import play_plain
from danbo_tui.storage.save_index import find_saves, saves_folder
from danbo_tui.storage.saves import parse_save, read_save
from danbo_tui.text.translator import Translator
from tests.support.games import TESTS

KEPT = TESTS / "saves"
NAMES = ("lbx-mid-effect", "lbx-finished", "musume-mid-effect", "musume-finished")


def kept_path(name):
    return KEPT / f"format-1-{name}.json"


def kept(name):
    return read_save(kept_path(name))


def kept_data(name):
    return json.loads(kept_path(name).read_text(encoding="utf-8"))


def parsed(data):
    return parse_save(json.dumps(data, indent=1), "save.json")


def store_save(name, data=None):
    """Puts a copy of a kept save, or `data` under its name, into the user's folder."""
    path = saves_folder() / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    if data is None:
        shutil.copyfile(kept_path(name), path)
    else:
        path.write_text(json.dumps(data, indent=1), encoding="utf-8")
    return path


def list_saves(finished=False):
    return [each.path for each in find_saves(finished)]


def with_another_deal(name):
    """As if the shuffle had been corrected: the seed no longer deals what the openings hold."""
    data = kept_data(name)
    return data | {"seed": str(int(data["seed"]) + 1)}


def typed(record, *lines, language="en", ascii=False):
    """All that the plain mode prints when these lines are piped to it."""
    script = io.StringIO("".join(f"{line}\n" for line in lines))
    with mock.patch("sys.stdin", script), mock.patch("sys.stdout", io.StringIO()) as out:
        play_plain(record, Translator(language), ascii)
    return out.getvalue()
