import pytest

from danbo_tui.storage.merges import STORE, Merges, load_merges, merge_names
from tests.support.score import EN


def test_merges_chain_and_one_the_other_way_replaces_the_first():
    merge_names("Vna", "Vann")
    merge_names("vann", "Van")
    assert {load_merges().key(name) for name in ("ＶＮＡ", "Vann", "van")} == {"van"}
    merge_names("Van", "Vna")
    assert {load_merges().right_name(name) for name in ("Vna", "Vann", "Van")} == {"Vna"}


def test_a_default_name_is_the_same_in_both_languages():
    assert load_merges().key("プレイヤー1") == load_merges().key("Player 1") != load_merges().key("Player 2")


def test_names_edited_into_a_circle_are_one_player():
    merges = Merges({"a": "d", "d": "c", "c": "b", "b": "d"})
    assert {merges.key(name) for name in "abcd"} == {"b"}


@pytest.mark.parametrize(
    ("names", "corrected"),
    [
        (("Kaz", "vna"), ("Kaz", "Van")), (("Vna", "Van"), ("", "Van")), (("Van", "Vna"), ("Van", "")),
        (("", ""), ("", "Ami")),
    ],
)  # fmt: skip
def test_the_remembered_names_follow_but_stay_two_players(names, corrected):
    assert Merges({"Vna": "Van", "プレイヤー2": "Ami"}).corrected(names) == corrected


@pytest.mark.parametrize(
    "text", ["{", '{"format": 1, "merges": {"a": 1}}', '{"format": 1, "merges": {"\\u001b": "a"}}']
)
def test_a_damaged_file_is_named_and_kept(text, danbo_home):
    danbo_home.mkdir()
    STORE.path.write_text(text, encoding="utf-8")
    assert "merges.json:1: " in load_merges().trouble.text(EN)
    assert merge_names("Vna", "Van") is None and load_merges().pairs == {"Vna": "Van"}
    assert (danbo_home / "merges.damaged-1.json").read_text(encoding="utf-8") == text


def test_a_newer_file_is_refused_and_left_alone(danbo_home):
    danbo_home.mkdir()
    STORE.path.write_text('{"format": 2}', encoding="utf-8")
    assert "format 2" in merge_names("Vna", "Van").text(EN)
    assert STORE.path.read_text(encoding="utf-8") == '{"format": 2}'
