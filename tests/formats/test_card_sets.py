"""Card sets, and through them the reading of text and of YAML."""

import re
import sys
from pathlib import Path

import pytest

import danbo_tui
from danbo_tui.formats.cards import card_sets
from danbo_tui.formats.cards.card_sets import parse_card_set, read_card_set
from danbo_tui.formats.problems import BadFile
from danbo_tui.formats.reading import LARGEST_FILE, decode, read_text
from danbo_tui.formats.validation import MESSAGES
from danbo_tui.formats.yaml import documents
from danbo_tui.formats.yaml.documents import parse_documents, yaml_text
from danbo_tui.text.translator import catalogue
from tests.support.tin import CONFORMANCE, INPUTS, TIN, TIN_TEXT, in_words


def problems_of(read, *arguments):
    with pytest.raises(BadFile) as bad:
        read(*arguments)
    in_words(bad.value.problems)
    return bad.value.problems


@pytest.fixture(params=["libyaml", "python"])
def either_parser(request, monkeypatch):
    monkeypatch.setattr(card_sets, "_parse_cached", card_sets._parse_cached.__wrapped__)
    if request.param == "python":
        monkeypatch.setattr(documents, "_Parser", documents.PythonParser)


@pytest.mark.parametrize("path", sorted((INPUTS / "cards/same").iterdir()), ids=lambda path: path.name)
def test_every_spelling_of_the_set(path, either_parser):
    assert read_card_set(path).cards == TIN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp932"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_encodings_and_line_ends(encoding, line_end):
    assert decode(f"ブリキ槍兵Ⅱ{line_end}×3{line_end}".encode(encoding)) == "ブリキ槍兵Ⅱ\n×3\n"


@pytest.mark.parametrize(
    ("raw", "key"),
    [
        (b"#" * (LARGEST_FILE + 1), "too_large"),
        (b"PK\x03\x04", "office_file"),
        ("3 TIN-001".encode("utf-16-le"), "not_text"),
        (b"\xef\xbb\xbf\x83u", "not_text"),
        (b"\x81\x20", "not_text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bytes_that_are_not_text(raw, key):
    assert [problem.key for problem in problems_of(decode, raw)] == [key]


def test_paths_that_are_not_files(tmp_path):
    keys = [problems_of(read_text, path)[0].key for path in (tmp_path, tmp_path / "none", tmp_path / ("x" * 999))]
    # Windows doesn't tell a name that is too long from one that isn't there.
    assert keys == ["is_folder", "no_file", "no_file" if sys.platform == "win32" else "unreadable"]


@pytest.mark.parametrize(
    ("name", "line", "card", "words"),
    [
        ("control-character", 14, "TIN-002", "U+001B"),
        ("duplicate-id", 19, "TIN-001", "line 5"),
        ("duplicate-key", 16, "TIN-002", '"color"'),
        ("full-width-indent", 15, "TIN-002", "full-width space"),
        ("misspelt-key", 16, "TIN-002", 'Did you mean "attribute"?'),
        ("unknown-verb", 65, "TIN-009", 'Did you mean "ap_bonus"?'),
    ],
)
def test_bad_sets_name_the_line_the_card_and_the_cause(name, line, card, words, either_parser):
    path = INPUTS / f"cards/bad/{name}.yaml"
    [text] = in_words(problems_of(read_card_set, path))
    assert text.startswith(f"{path}:{line}: {card}: ")
    assert words in text


@pytest.mark.parametrize(
    ("old", "new", "line", "key", "meant"),
    [
        ("format: 1", "format: 2", 1, "newer_format", None),
        ("game: lbx", "game: lbz", 2, "unknown_word", "lbx"),
        ("set:", "sat:", 3, "unknown_key", "set"),
        ("id: TIN-001", "id: TIN 001", 5, "space_in_id", None),
        ("id: TIN-002", "id: tin-001", 12, "duplicate_id", None),
        ("kind: lbx", "kind: lbz", 6, "unknown_word", "lbx"),
        ("kind: lbx", "knd: lbx", 6, "unknown_key", "kind"),
        ("    kind: lbx\n", "", 5, "missing", None),
        ("kind: lbx", "kind: [lbx]", 6, "unknown_word", "lbx"),
        ("Tin Lancer,", "Tin, Lancer,", 7, "comma_in_text", None),
        ("Tin Lancer,", "Tin\x1bLancer,", 7, "control_character", None),
        ("Tin Lancer,", "Tin\u202eLancer,", 7, "control_character", None),
        ("Tin Lancer,", "x" * 81 + ",", 7, "text_too_long", None),
        ("ja: ブリキ槍兵}", "jp: ブリキ槍兵}", 7, "unknown_key", "ja"),
        ("{en: Tin Lancer, ja: ブリキ槍兵}", '"\\e[2J"', 7, "control_character", None),
        ("{en: Tin Lancer, ja: ブリキ槍兵}", "Lancer: Mark 2", 7, "colon_in_text", None),
        ("{en: Tin Lancer, ja: ブリキ槍兵}", "{en: Tin Lancer", 7, "unclosed", None),
        ("{en: Tin Lancer, ja: ブリキ槍兵}", "{{name}}", 7, "key_not_text", None),
        ("color: blue", "colour: blue", 8, "unknown_key", "color"),
        ("color: blue", "color: bleu", 8, "unknown_word", "blue"),
        ("color: blue", "color: 青色", 8, "unknown_word", "青"),
        ("color: blue", "color:", 8, "no_value", None),
        ("color: blue", "color:blue", 8, "tight_colon", None),
        ("color: blue", "color：blue", 8, "wide_colon", None),
        ("color: blue", "color:　blue", 8, "wide_colon", None),
        ("    color: blue", "\tcolor: blue", 8, "tab_indent", None),
        ("    color: blue", "     color: blue", 8, "syntax", None),
        ("color: blue", "color: &c blue", 8, "alias", None),
        ("color: blue", "color: *c", 8, "alias", None),
        ("color: blue", "color: !!python/object/apply:os.getcwd []", 8, "tag", None),
        ("color: blue", "color: " + "[" * 100_000, 8, "too_deep", None),
        ("0: 2000", "0: lots", 10, "not_a_number", None),
        ("0: 2000", "0: -1", 10, "too_small", None),
        ("0: 2000", "0: 2000, 00: 1", 10, "repeated_level", None),
        ("0: 2000", "100: 2000", 10, "too_big", None),
        ("[slash]", "[]", 11, "list_too_short", None),
        ("[slash]", "[slsh]", 11, "unknown_word", "slash"),
        ("[slash], ap: 1000", "[slash], ap: 1,000", 11, "comma_in_number", None),
        ("0: 2000", "0: 2,000", 10, "comma_in_number", None),
        ("0: 2000", "0:2000", 10, "tight_colon", None),
        ("en: Tin Lancer,", "en: Tin, Lancer,", 7, "comma_in_text", None),
        ("[slash]", "[斬、貫]", 11, "several_words", None),
        ("[slash]", "斬貫", 11, "several_words", None),
        ("[slash]", "slash/pierce", 11, "several_words", None),
        ("attribute: slash", "attribute: 斬属性", 9, "unknown_word", "斬"),
        ("color: blue", "色: blue", 8, "unknown_key", "color"),
        ("amount: 1000", "amount: 1000, targt: opponent", 65, "unknown_key", "target"),
        ("{do: ap_bonus", "{od: ap_bonus", 65, "unknown_key", "do"),
        ("amount: 1000", "amount: 1000, if: {frist: true}", 65, "unknown_key", "first"),
        ("ap_bonus, amount: 1000", "move, from: trash, to: hand, then: {do: drew}", 65, "unknown_word", "draw"),
        ("format: 1", "```yaml\nformat: 1", 1, "code_fence", None),
    ],
    ids=lambda value: str(value)[:24],
)  # fmt: skip
def test_one_mistake_is_one_problem(old, new, line, key, meant):
    problems = problems_of(parse_card_set, TIN_TEXT.replace(old, new, 1), "tin.yaml")
    assert [(each.line, each.key, each.nearest) for each in problems] == [(line, key, meant)]
    assert line < 5 or "TIN" in in_words(problems)[0].upper().removeprefix("TIN.YAML")
    assert "\x1b" not in in_words(problems)[0]


def test_every_problem_is_reported_at_once():
    text = TIN_TEXT.replace("game: lbx", "game: lbz").replace("color: red", "color: red\n    color: red", 1)
    text = text.replace("ap_bonus", "ap_bonos").replace("TIN-012", "TIN-011").replace("Tin Lancer,", "\x07,", 1)
    assert [problem.line for problem in problems_of(parse_card_set, text, "tin.yaml")] == [2, 7, 16, 66, 72, 81]


def test_every_full_width_indent_is_reported_at_once():
    problems = problems_of(parse_card_set, TIN_TEXT.replace("    kind: support", "　　kind: support"), "tin.yaml")
    assert [(each.line, each.about) for each in problems] == [(62, ("TIN-009",)), (68, ("TIN-010",))]


def test_a_word_that_is_both_a_verb_and_a_key_is_placed_rightly():
    text = (CONFORMANCE / "musume-cards.yaml").read_text(encoding="utf-8")
    [problem] = problems_of(parse_card_set, text.replace("{do: repair}", "{do: damage, amount: 1, unit: mian}"), "m")
    assert (problem.about, problem.nearest) == (("MEND", "effects.unit"), "main")


def test_scalars_stay_as_they_were_written(either_parser):
    data = {"id": "010", "no": ["no", "1e3", "null", "", "2024-01-02", "Null", "who?", None]}
    assert parse_documents("id: 010\nno: [no, 1e3, 'null', '', 2024-01-02, Null, who?, ~]")[0].data == data
    assert parse_documents(yaml_text(data))[0].data == data


def test_32_levels_are_allowed():
    assert parse_documents("[" * 32 + "]" * 32)
    assert problems_of(parse_documents, "[" * 33 + "]" * 33)[0].key == "too_deep"


def test_every_problem_has_its_message():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(danbo_tui.__file__).parent.rglob("*.py"))
    raised = set(re.findall(r'(?:\binvalid|\bFault|\bProblem|findings\.add)\(\s*"(\w+)"', source))
    assert len(raised) > 50
    assert {key for key in raised | set(MESSAGES.values()) if f"problem.{key}" not in catalogue("problem")} == set()


def test_a_card_that_is_not_yaml_hides_no_other_cards_problems(either_parser):
    text = TIN_TEXT.replace("color: red", "color: rde", 1).replace("ap: 1000}", "ap: 1000", 1)
    text = text.replace("    kind: support", "\u3000\u3000kind: support", 1).replace("TIN-012", "TIN-011")
    assert [(each.about[0], each.key) for each in problems_of(parse_card_set, text, "tin.yaml")] == [
        ("TIN-001", "unclosed"), ("TIN-002", "unknown_word"), ("TIN-009", "wide_indent"), ("TIN-011", "duplicate_id"),
    ]  # fmt: skip


def test_an_unknown_japanese_word_is_answered_with_the_japanese_ones():
    problems = problems_of(parse_card_set, TIN_TEXT.replace("color: blue", "color: 緑", 1), "tin.yaml")
    assert "青 (blue), 赤 (red)" in in_words(problems)[0]
