import re
from string import Formatter

import pytest

from danbo_tui.core.names import Name
from danbo_tui.core.words import LANGUAGES
from danbo_tui.text.translator import MESSAGES, Translator, catalogue

AREAS = sorted(path.stem for path in MESSAGES.glob("*.toml"))
JAPANESE = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")
# English that has to show Japanese: the way to the other language, the greeting, and samples of a name in both.
SHOWS_JAPANESE = {
    "app.other_language", "home.language.label", "home.language.line", "home.welcome", "settings.language.label",
    "greeting.words", "first_set.lbx", "first_set.musume",
}  # fmt: skip


def placeholders(wording):
    found = set()
    for _, name, spec, _ in Formatter().parse(wording):
        if name is not None:
            found |= {name} | placeholders(spec)
    return found


@pytest.mark.parametrize("area", AREAS)
def test_every_message_is_in_both_languages(area):
    assert [key for key, wordings in catalogue(area).items() if set(wordings) != set(LANGUAGES)] == []


@pytest.mark.parametrize("area", AREAS)
def test_both_languages_tell_the_same_facts(area):
    messages = catalogue(area).items()
    assert [key for key, wordings in messages if len({frozenset(placeholders(w)) for w in wordings.values()}) > 1] == []


@pytest.mark.parametrize("area", AREAS)
def test_english_needs_no_japanese(area):
    assert {key for key, wordings in catalogue(area).items() if JAPANESE.search(wordings["en"])} <= SHOWS_JAPANESE


@pytest.mark.parametrize(("count", "text"), [(1, "Van draws a card."), (2, "Van draws 2 cards.")])
def test_a_count_picks_the_singular_or_the_plural(count, text):
    assert Translator("en")("log.drew", player="Van", count=count) == text


def test_a_name_appears_in_the_voices_language():
    name = Name(en="Achilles", ja="アキレス")
    assert [Translator(language)("move.play", card=name) for language in LANGUAGES] == [
        "Play Achilles",
        "「アキレス」を出す",
    ]


def test_facts_are_never_read_as_part_of_the_message():
    assert Translator("en")("move.play", card="{card} a[/]b|c") == "Play {card} a[/]b|c"
