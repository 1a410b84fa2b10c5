"""Text that YAML takes for something else is explained on its own line."""

import pytest

from danbo_tui.formats.problems import BadFile
from danbo_tui.formats.yaml import documents
from danbo_tui.formats.yaml.documents import parse_documents
from tests.support.tin import INPUTS, TIN_TEXT, in_words, run

LATER_QUOTES = TIN_TEXT.replace("    color: red\n", '    color: red\n    flavor: Ban\'s "best"\n', 1)


@pytest.mark.parametrize("python_parser", [False, True])
@pytest.mark.parametrize(
    ("name", "key"),
    [
        ('"Go!" he said', "stray_quote"),
        ("'Go!' he said", "stray_quote"),
        ('"行け！"と言った', "stray_quote"),
        ('"Go!", he said', "stray_quote"),
        ('"He said "Go!""', "stray_quote"),
        ('""Go!""', "stray_quote"),
        ("'Ban's own'", "stray_quote"),
        ("'Tis the season", "stray_quote"),
        ('"Go!', "stray_quote"),
        ('"Go!”', "stray_quote"),
        ('{en: "Go!" he said, ja: 行け}', "stray_quote"),
        ('{ja: 行け, en: "Go!" he said}', "stray_quote"),
        ('{en: "Go!" ja: 行け}', "unclosed"),
        (r'"\(^o^)/"', "backslash"),
        (r'"C:\Users"', "backslash"),
        ("[Limited] Lancer", "sign_first"),
        ("@home", "sign_first"),
        ("- Lancer -", "sign_first"),
        (">_<", "sign_first"),
    ],
)
def test_quotation_marks_and_other_signs(name, key, python_parser, monkeypatch):
    if python_parser:
        monkeypatch.setattr(documents, "_Parser", documents.PythonParser)
    with pytest.raises(BadFile) as bad:
        parse_documents(LATER_QUOTES.replace("{en: Tin Lancer, ja: ブリキ槍兵}", name))
    assert in_words(bad.value.problems)
    assert [(each.line, each.about, each.key) for each in bad.value.problems] == [(7, ("TIN-001",), key)]


def test_check_tells_of_a_stray_quote(capsys):
    path = INPUTS / "cards/bad/stray-quote.yaml"
    status, _, err = run(capsys, "check", path)
    assert (status, err.startswith(f"{path}:12: A-1: "), "quotation marks" in err) == (1, True, True)
