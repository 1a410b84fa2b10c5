import json

import pytest

from danbo_tui.storage.progress import STORE, load_progress, mark_finished
from danbo_tui.text.translator import Translator


def store(content):
    STORE.path.parent.mkdir(parents=True, exist_ok=True)
    STORE.path.write_bytes(content)


def test_what_is_finished_is_remembered_beside_keys_of_a_later_day():
    assert load_progress() == ({"lessons": set(), "puzzles": set()}, None)
    store(b'{"format": 1, "stars": 3}')
    for kind, name in (("lessons", "lbx/a"), ("puzzles", "lbx/b"), ("lessons", "lbx/a")):
        assert mark_finished(kind, name) is None
    assert load_progress() == ({"lessons": {"lbx/a"}, "puzzles": {"lbx/b"}}, None)
    assert json.loads(STORE.path.read_text())["stars"] == 3


@pytest.mark.parametrize("content", [b"", b"\xff\xfe{", b"[]", b"{}", b'{"format": 1, "lessons": [[]]}', b"[" * 99_999])
def test_a_damaged_file_is_kept(content):
    store(content)
    assert f"{STORE.path}:1: damaged" in load_progress().trouble.text(Translator("en"))
    assert mark_finished("lessons", "lbx/a") is None
    assert STORE.path.with_name("progress.damaged-1.json").read_bytes() == content
    assert load_progress().finished["lessons"] == {"lbx/a"}


def test_a_newer_file_is_left_alone():
    store(b'{"format": 2}')
    assert mark_finished("lessons", "lbx/a").kind == "newer"
    assert STORE.path.read_bytes() == b'{"format": 2}'


def test_a_folder_that_cant_be_made_is_not_fatal(danbo_home):
    danbo_home.write_text("a file in the way")
    assert mark_finished("lessons", "lbx/a").kind == "unsaved"
