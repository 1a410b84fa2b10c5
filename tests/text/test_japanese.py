"""The parts of `docs/japanese.md` that a program can check, over all the Japanese that danbo ships."""

import re
import tomllib
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]
FOLDERS = {
    "messages": "danbo_tui/text/messages",
    "rulebook": "danbo_tui/teach/rulebook",
    "lessons": "danbo_tui/teach/lessons",
    "puzzles": "danbo_tui/teach/puzzles",
    "cards": "cards",
}
POLITE = re.compile("(です|ます|ません|ました|ましょう|ください)か?[。！？]")
FRIENDLY = re.compile("(よ|ね|んだ|かな|[しべえけせめみげ]よう|[おこそとぼもろ]う)[。！？]")


def japanese_in(written, key=""):
    """Each Japanese text, with its key."""
    if isinstance(written, dict | list):
        for name, part in written.items() if isinstance(written, dict) else enumerate(written):
            if name == "ja":
                yield key, part
            else:
                yield from japanese_in(part, f"{key}.{name}")


def texts_of(folder):
    for path in sorted((ROOT / folder).rglob("*.*")):
        if path.suffix == ".toml":
            yield from japanese_in(tomllib.loads(path.read_text(encoding="utf-8")), path.stem)
        elif path.suffix == ".yaml":
            yield from japanese_in(yaml.load(path.read_bytes(), yaml.CBaseLoader), path.stem)
        elif path.suffix == ".txt":
            yield from ((path.stem, line) for line in re.findall(r"\.ja: (.*)", path.read_text(encoding="utf-8")))


TEXTS = {part: list(texts_of(folder)) for part, folder in FOLDERS.items()}


def words_to_avoid():
    lines = (ROOT / "docs/japanese.md").read_text(encoding="utf-8").splitlines()
    rows = [line.strip("|").split("|") for line in lines if line.startswith("|")][2:]
    return [word.strip() for row in rows for cell in row[1::2] for word in cell.split(",")]


@pytest.mark.parametrize("part", TEXTS)
def test_no_word_that_the_style_sheet_rules_out_is_used(part):
    words = words_to_avoid()
    assert {"きみ", "作りかけ"} <= set(words) and len(TEXTS[part]) > 100
    shown = [(key, text) for key, text in TEXTS[part] if not re.fullmatch(r"plain\.command\.\w+\.words", key)]
    assert [(key, word) for key, text in shown for word in words if word in text] == []


def test_the_manual_keeps_to_the_style_sheet():
    japanese = (ROOT / "docs/playing.ja.md").read_text(encoding="utf-8")
    assert [word for word in words_to_avoid() if word in japanese] == []


@pytest.mark.parametrize("part", TEXTS)
def test_no_text_changes_its_voice(part):
    unquoted = ((key, re.sub("「.*?」", "", text)) for key, text in TEXTS[part])
    assert [(key, text) for key, text in unquoted if POLITE.search(text) and FRIENDLY.search(text)] == []


@pytest.mark.parametrize("part", ["lessons", "puzzles"])
def test_the_coach_has_one_voice(part):
    assert [(key, text) for key, text in TEXTS[part] if POLITE.search(text)] == []


@pytest.mark.parametrize("part", TEXTS)
def test_digits_and_letters_are_half_width(part):
    assert [(key, text) for key, text in TEXTS[part] if re.search("[０-９Ａ-Ｚａ-ｚ]", text)] == []
