"""A card's `text`: how it is read, and where it is shown."""

import pytest

from danbo_tui.formats.cards.card_sets import parse_card_set
from danbo_tui.formats.problems import BadFile
from danbo_tui.text.cards import plain_text
from danbo_tui.text.translator import Translator

COMMANDS = {
    "lbx": "kind: support, color: red, action: {attributes: slash, ap: 1000}",
    "musume": "kind: tactic, attribute: slash",
}
pytestmark = pytest.mark.parametrize("game", COMMANDS)


def card_with(game, keys):
    card = f"{{id: A, name: Peek, {COMMANDS[game]}, {keys}}}"
    written = f"format: 1\ngame: {game}\nset: {{id: MINE, name: Mine}}\ncards:\n  - {card}\n"
    return parse_card_set(written, "mine.yaml").cards["A"]


def test_text_stands_in_for_effects_and_keeps_its_lines(game):
    card = card_with(game, r'text: {en: "Look.\n\n  [b]Then draw.\n", ja: 見る。}')
    assert plain_text(card, Translator("en")).endswith("\n  By hand: Look.\n  By hand: [b]Then draw.")
    assert plain_text(card, Translator("ja")).endswith("\n  手動：見る。")
    assert "None" not in plain_text(card, Translator("en"))
    assert type(card).model_validate(card.as_data()) == card


@pytest.mark.parametrize("effects", ["", "effects: [], "])
def test_a_card_with_only_text_is_not_said_to_have_no_effect(game, effects):
    lines = plain_text(card_with(game, f"{effects}text: Look."), Translator("en")).splitlines()
    assert [line for line in lines[1:] if "Action" not in line] == ["  By hand: Look."]


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ("rarity: R", "missing"),
        ("effects: Draw 2 cards.", "effect_in_words"),
        (r'text: "Look.\n\e[2J"', "control_character"),
        ('text: " "', "empty_text"),
    ],
)
def test_bad_text_is_refused(game, keys, problem):
    with pytest.raises(BadFile) as bad:
        card_with(game, keys)
    assert [each.key for each in bad.value.problems] == [problem]
