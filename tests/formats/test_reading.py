"""Bytes become the text that was typed."""

import random

import pytest

from danbo_tui.formats.problems import BadFile
from danbo_tui.formats.reading import decode, read_text

PIECES = [
    "Élan",
    "×3",
    "★",
    "①",
    "Ⅱ",
    "ｱｷﾚｽ",
    "槍兵",
    "髙",
    "ソ",
    "ツイン",
    "3 TIN-001",
    "\n",
    " ",
    "# coding: cp932\n",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("joined", [1, 2])
def test_files_with_a_byte_order_mark_alone_and_joined(encoding, joined):
    assert decode("\ufeff3 ブリキ槍兵\r\n".encode(encoding) * joined) == "3 ブリキ槍兵\n" * joined


def test_short_utf8_is_never_taken_for_shift_jis():
    chance = random.Random(1)
    for _ in range(500):
        text = "".join(chance.choices(PIECES, k=chance.randint(0, 4)))
        assert decode(text.encode()) == text


@pytest.mark.parametrize(
    "text", ["斬", "3 ソ", "ｱ", "①", "×3", "3 TIN-001\n" * 50_000 + "槍"], ids=lambda text: text[-4:]
)
def test_shift_jis_with_one_character_to_go_by(text):
    assert decode(text.encode("cp932")) == text


@pytest.mark.parametrize(
    ("raw", "key"),
    [(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not_text"), (bytes(99), "not_text"), (b"\xd0\xcf\x11\xe0\xa1", "office_file")],
    ids=["picture", "zeros", "xls"],
)
def test_other_files_are_refused(raw, key):
    with pytest.raises(BadFile) as bad:
        decode(raw)
    assert [problem.key for problem in bad.value.problems] == [key]


def test_the_caller_sets_the_limit(tmp_path):
    path = tmp_path / "large.txt"
    path.write_bytes(b"#" * 6_000_000)
    assert len(read_text(path, limit_mb=6)) == 6_000_000
    with pytest.raises(BadFile, match="the limit is 1 MB"):
        read_text(path, limit_mb=1)
