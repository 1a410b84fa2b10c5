import re
import sys

import pytest
from rich.cells import cell_len

from danbo_tui.cli import main
from danbo_tui.teach.rulebook import BOOK


def numbers(text):
    return re.findall(r"(?m)^[GLM][0-9]+", text)


@pytest.mark.parametrize(
    ("words", "printed"),
    [
        ([], list(BOOK)),
        (["L8"], ["L8"]),
        (["ｍ１", "g2"], ["M1", "G2"]),
        (["LBX"], [number for number in BOOK if number[0] != "M"]),
        (["rock", "scissors"], ["M14"]),
    ],
)
def test_it_prints_the_rules_asked_for(capsys, words, printed):
    assert main(["rules", *words]) == 0
    assert numbers(capsys.readouterr().out) == printed


def test_a_games_rules_come_with_marks_a_glossary_and_credits(capsys):
    main(["rules", "musume"])
    text = capsys.readouterr().out
    assert all(words in text for words in ("[Our ruling]", "[Publisher]", "Retreat / 退却 (たいきゃく)", "DOP"))


def test_the_glossary_answers_to_either_name(capsys):
    main(["rules", "glossary", "--lang", "ja"])
    first = capsys.readouterr().out
    main(["rules", "用語集", "--lang", "ja"])
    assert "小破（しょうは） / Light state" in first == capsys.readouterr().out


@pytest.mark.parametrize(("word", "status", "complaint"), [("L15", 2, "no rule L15"), ("zzz", 1, 'matches "zzz"')])
def test_what_is_not_there_is_an_error(capsys, word, status, complaint):
    assert main(["rules", word]) == status
    printed = capsys.readouterr()
    assert printed.out == ""
    assert complaint in printed.err


def test_on_a_terminal_lines_fit_its_width(capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "50")
    main(["rules", "M11", "--lang", "ja"])
    assert 45 < max(map(cell_len, capsys.readouterr().out.splitlines())) <= 50
