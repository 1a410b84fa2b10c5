import json

import pytest

from danbo_tui.storage.settings import STORE, Settings, load_settings, name_fault, read_settings, save_settings
from danbo_tui.text.translator import Translator

say = Translator("en")


def write(data):
    STORE.path.parent.mkdir(parents=True, exist_ok=True)
    STORE.path.write_bytes(data)


def test_changes_are_remembered_with_a_format_version():
    assert read_settings() == (Settings(), None)
    assert save_settings(theme="light") is None
    assert save_settings(names=("a[/]b", "カズ")) is None
    assert load_settings() == Settings(theme="light", names=("a[/]b", "カズ"))
    assert json.loads(STORE.path.read_bytes())["format"] == 1


@pytest.mark.parametrize(
    ("variables", "language"),
    [({"LC_ALL": "ja_JP.UTF-8"}, "ja"), ({"LC_ALL": "fr_FR"}, "en"), ({"LANGUAGE": "ja:en"}, "ja"), ({}, "en")],
)
def test_the_language_follows_the_locale_until_one_is_chosen(monkeypatch, variables, language):
    save_settings(motion=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert load_settings().language == language
    save_settings(language="en")
    assert load_settings().language == "en"


def test_unknown_keys_survive_and_a_byte_order_mark_is_no_damage():
    write(b'\xef\xbb\xbf{"format": 1, "sound": [1], "ascii": true}')
    assert read_settings() == (Settings(ascii=True), None)
    save_settings(motion=False)
    assert json.loads(STORE.path.read_bytes()) == {"format": 1, "sound": [1], "ascii": True, "motion": False}


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b'{\n"theme": oops}', "settings.json:2: not a settings file"),
        (b"\xff\x00\xfe", "not a settings file"),
        (b"[" * 50_000, "not a settings file"),
        (b"[1]", "not a settings file"),
        (b'{"format": "one"}', "not a settings file"),
        (b'{"theme": [], "motion": "no"}', "wrong value for theme, motion"),
        (b'{"names": ["\\u001b[2J", "b"]}', "wrong value for names"),
    ],
    ids=range(7),
)
def test_a_damaged_file_is_reported_and_kept(danbo_home, data, told):
    for _ in range(2):
        write(data)
        settings, trouble = read_settings()
        assert settings == Settings()
        assert told in trouble.text(say)
        assert save_settings(ascii=True) is None
    assert [kept.read_bytes() for kept in danbo_home.glob("settings.damaged-*")] == [data, data]
    assert read_settings() == (Settings(ascii=True), None)


def test_a_newer_file_is_used_but_never_written():
    data = b'{"format": 2, "theme": "light"}'
    write(data)
    assert load_settings().theme == "light"
    assert "newer danbo" in save_settings(theme="dark").text(say)
    assert STORE.path.read_bytes() == data


def test_a_folder_that_cannot_be_written_is_reported(danbo_home):
    danbo_home.write_text("a file where the folder should be")
    assert "can't be written" in save_settings(theme="light").text(say)


def test_a_name_is_measured_in_cells_and_has_no_control_characters():
    assert name_fault("x" * 20, say) is name_fault("あ" * 10, say) is None
    assert "too long" in name_fault("あ" * 10 + "x", say)
    assert "U+001B" in name_fault("a\x1b", say)
