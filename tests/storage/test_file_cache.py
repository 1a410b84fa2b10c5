import json

import pytest

from danbo_tui.storage.file_cache import FileCache


@pytest.fixture
def files(danbo_home):
    danbo_home.mkdir()
    for name in "abc":
        (danbo_home / name).write_text(name, encoding="utf-8")
    return [danbo_home / name for name in "abc"]


def fresh_run(files):
    """The values as a new process finds them, and the names of the files that it had to read."""
    opened = []
    cache = FileCache("test", lambda path: opened.append(path.name) or path.read_text(encoding="utf-8"))
    return "".join(file.value for file in cache.values(files)), "".join(opened)


def test_only_new_and_changed_files_are_read_again(files):
    assert fresh_run(files[:2]) == ("ab", "ab")
    assert fresh_run(files) == ("abc", "c")
    files[0].write_text("AA", encoding="utf-8")
    files[1].unlink()
    assert fresh_run(files) == ("AAc", "a")


@pytest.mark.parametrize("spoil", [lambda text: text[:20], lambda text: text.replace('"c"]', '"x"]'), lambda _: "[]"])
def test_a_damaged_or_edited_cache_is_made_again(files, danbo_home, spoil):
    fresh_run(files)
    store = danbo_home / "cache" / "test.json"
    store.write_text(spoil(store.read_text(encoding="utf-8")), encoding="utf-8")
    assert [fresh_run(files), fresh_run(files)] == [("abc", "abc"), ("abc", "")]


def test_a_newer_cache_is_left_alone(files, danbo_home):
    fresh_run(files)
    store = danbo_home / "cache" / "test.json"
    store.write_text('{"format": 2}', encoding="utf-8")
    assert fresh_run(files) == ("abc", "abc") and json.loads(store.read_bytes()) == {"format": 2}


def test_what_was_read_is_remembered_though_it_was_stopped_and_cannot_be_stored(files, danbo_home):
    (danbo_home / "cache").touch()
    opened, told = [], []
    cache = FileCache("test", lambda path: opened.append(path.name))
    with pytest.raises(ZeroDivisionError):
        cache.values(files, lambda done, _: 1 / (done - 1))
    for _ in range(2):
        assert len(cache.values(files, lambda *progress: told.append(progress))) == 3
    assert opened == ["a", "b", "c"] and told == [(0, 2), (1, 2)]
