import re

import pytest
from rich.cells import cell_len

from danbo_tui.teach.rulebook import BOOK, GENERAL, GLOSSARY, RULES, rule, rules_of, search_rules, search_terms
from danbo_tui.teach.rulebook.book import with_readings
from danbo_tui.teach.rulebook.pages import rule_section
from danbo_tui.text.translator import Translator


def texts(each):
    return (each.title, each.example, each.note, *(part.text for part in each.parts))


def having(source):
    return {number for number, each in RULES.items() if any(part.source == source for part in each.parts)}


def test_every_rule_is_there_in_order():
    assert [each.number for each in rules_of("lbx")] == [f"L{number}" for number in range(1, 15)]
    assert [each.number for each in rules_of("musume")] == [f"M{number}" for number in range(1, 16)]
    assert rule("ｌ８") is RULES["L8"]


def test_every_text_is_in_its_own_language_and_cites_real_rules():
    for words in (*(words for each in BOOK.values() for words in texts(each)), *(term.meaning for term in GLOSSARY)):
        assert words.en.isascii()
        assert not words.ja.isascii()
        cited = [re.findall(r"(?<![A-Za-z])[GLM][0-9]+", text) for text in words]
        assert cited[0] == cited[1]
        assert set(cited[0]) <= set(BOOK)
    assert {number for term in GLOSSARY for number in term.rules} <= set(BOOK)


def test_each_part_carries_its_source():
    assert set(RULES) - having("ruling") == {"L1", "L4", "L5", "M1"}
    assert having("publisher") == {"M7", "M11"}
    assert {part.source for each in GENERAL for part in each.parts} == {"ruling"}


@pytest.mark.parametrize(("language", "mark"), [("en", "[Our ruling]"), ("ja", "[独自ルール]")])
def test_rulings_and_nothing_else_are_marked_as_ours(language, mark):
    for each in BOOK.values():
        paragraphs = rule_section(each, Translator(language)).paragraphs
        assert [paragraph.label == mark for paragraph in paragraphs] == [
            *(part.source == "ruling" for part in each.parts),
            False,
        ]


def test_notes_are_short_and_marked_alike_in_both_languages():
    for each in BOOK.values():
        assert max(map(cell_len, each.note)) <= 150
        assert ("Our ruling" in each.note.en) == ("独自ルール" in each.note.ja)


def test_a_hard_word_has_its_reading_once_in_each_rule_that_uses_it():
    readings = {"斬": "ざん", "貫": "かん", "衝": "しょう", "小破": "しょうは", "退却": "たいきゃく"}
    for each in BOOK.values():
        for text in ("".join(words.ja for words in (*(part.text for part in each.parts), each.example)), each.note.ja):
            for word, reading in readings.items():
                assert text.count(f"{word}（{reading}）") == (word in text), (each.number, word)


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("retreat", "M9"),
        ("ＲＥＴＲＥＡＴ", "M9"),
        ("退却", "M9"),
        ("たいきゃく", "M9"),
        ("ﾈｰﾑｺｽﾄ", "L8"),
        ("ちゃーじ", "M6"),
        ("m1", "M1"),
        ("scissors rock", "M14"),
        ("退却コスト", "M9"),
    ],
)
def test_a_search_puts_the_best_rule_first(query, first):
    assert search_rules(query)[0].number == first


def test_a_search_finds_terms_and_may_find_nothing():
    assert [term.name.en for term in search_terms("しょうは")] == ["Light state"]
    assert search_rules("a[/]b (") == search_terms("a[/]b (") == []


@pytest.mark.parametrize(
    ("query", "numbers"),
    [
        ("マリガン", {"L2", "M2"}),
        ("Mulligan", {"L2", "M2"}),
        ("山札", {"L1", "L3", "L13", "M1", "M3", "M15"}),
        ("召喚酔い", {"M5"}),
        ("弱点", {"M11"}),
        ("捨て札", {"L3", "M3"}),
    ],
)
def test_a_search_knows_the_words_of_other_card_games(query, numbers):
    assert {each.number for each in search_rules(query)} == numbers


def read(text, met):
    return with_readings({"en": "", "ja": text}, met).ja


def test_a_text_gets_three_readings_at_most_and_the_rest_wait_for_the_next():
    met = set()
    assert read("小破、中破、大破、退却", met) == "小破（しょうは）、中破（ちゅうは）、大破（たいは）、退却"
    assert read("大破と退却", met) == "大破と退却（たいきゃく）"


def test_no_reading_goes_to_an_easy_term_or_to_part_of_one_just_read():
    assert read("制服と控え戦場と控え", set()) == "制服と控え戦場（ひかえせんじょう）と控え"
