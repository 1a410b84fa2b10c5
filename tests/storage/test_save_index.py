import errno
import json
import os
import subprocess
import sys
from unittest import mock

import pytest

from danbo_tui.core.moves import CONCEDE
from danbo_tui.hotseat.session import Session
from danbo_tui.storage.save_index import SaveFile, has_unfinished, saves_folder
from danbo_tui.storage.saves import read_save
from tests.support.saves import kept_data, kept_path, list_saves, store_save
from tests.support.sessions import lbx_record, make, seated


def resumed(path):
    save = SaveFile()
    return Session(save.read(path), save.write)


def moves_in(path):
    return [str(move) for _, move in read_save(path).moves]


def test_each_game_has_a_file_of_its_own_with_every_move():
    one, two = (seated(lbx_record(), store=SaveFile().write) for _ in range(2))
    make(one, "play HIGH")
    make(two, "pass", "play MID")
    assert sorted(map(moves_in, list_saves())) == [["pass", "play MID"], ["play HIGH"]]


def test_a_finished_game_moves_to_the_replays():
    assert not has_unfinished()
    session = seated(lbx_record(), store=SaveFile().write)
    assert has_unfinished() and not list_saves(finished=True)
    session.play(0, CONCEDE)
    assert not has_unfinished()
    assert [read_save(path).winner for path in list_saves(finished=True)] == ["p2"]


def test_two_copies_that_go_on_with_one_save_both_keep_their_game():
    seated(lbx_record(), store=SaveFile().write)
    (path,) = list_saves()
    one, two = resumed(path), resumed(path)
    make(one, "play HIGH")
    make(two, "pass")
    make(one, "pass")
    make(two, "play MID")
    assert moves_in(path) == ["play HIGH", "pass"]
    assert sorted(map(moves_in, list_saves())) == [["pass", "play MID"], ["play HIGH", "pass"]]


@pytest.mark.skipif(sys.platform == "win32", reason="needs flock")
def test_a_copy_that_moves_in_the_middle_of_anothers_write_takes_a_new_file():
    seated(lbx_record(), store=SaveFile().write)
    (path,) = list_saves()
    one, two = resumed(path), resumed(path)
    interruptions = [lambda: make(two, "pass")]
    with mock.patch("os.fsync", lambda handle: interruptions and interruptions.pop()()):
        make(one, "play HIGH")
    assert sorted(map(moves_in, list_saves())) == [["pass"], ["play HIGH"]]


def test_a_running_game_outlives_the_deletion_of_its_file():
    session = seated(lbx_record(), store=SaveFile().write)
    list_saves()[0].unlink()
    make(session, "pass")
    assert list(map(moves_in, list_saves())) == [["pass"]]


def test_a_full_disk_leaves_the_last_save_whole_and_the_next_move_catches_up():
    session = seated(lbx_record(), store=SaveFile().write)
    with mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        make(session, "play HIGH")
    (path,) = saves_folder().iterdir()
    assert session.save_error and moves_in(path) == []
    make(session, "pass")
    assert not session.save_error and moves_in(path) == ["play HIGH", "pass"]


def test_a_save_from_a_read_only_place_goes_on_in_the_users_folder(tmp_path):
    whole, path = kept_path("lbx-mid-effect").read_bytes(), tmp_path / "gift.json"
    path.write_bytes(whole)
    session = resumed(path)
    with mock.patch("os.fsync", side_effect=[OSError(errno.EROFS, "Read-only file system"), None]):
        session.play(0, CONCEDE)
    assert not session.save_error and path.read_bytes() == whole
    assert len(list_saves(finished=True)) == 1


def test_the_latest_comes_first_and_leftovers_and_strays_do_no_harm():
    old, new = store_save("lbx-mid-effect"), store_save("musume-mid-effect")
    os.utime(old, (1, 1))
    (saves_folder() / ".x1.part").write_text('{"format": 1, "kind": "sa')
    (saves_folder() / "folder.json").mkdir()
    resorted = saves_folder() / "resorted.json"
    resorted.write_text(json.dumps(kept_data("lbx-finished"), sort_keys=True), encoding="utf-16")
    assert (list_saves(), list_saves(finished=True)) == ([new, old], [resorted])


def test_the_home_screens_question_loads_no_engine():
    store_save("lbx-mid-effect")
    program = (
        "import sys, danbo_tui.storage.save_index as index; print(index.has_unfinished(), 'pydantic' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["True", "False"]
