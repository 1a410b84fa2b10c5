"""Either-or filters, words in names, and limits on printed numbers."""

import pytest

from danbo_tui.lbx import cards as lbx
from danbo_tui.lbx.effects import Filter
from danbo_tui.musume import cards as musume
from danbo_tui.text.games import TEXTS
from danbo_tui.text.translator import Translator
from tests.support.games import read_cards

ACTION = {"action": {"attributes": "slash", "ap": 0}}
LBX = {"kind": "lbx", **ACTION}
UNIT = {"kind": "unit", "attribute": "slash", "skills": []}
CARDS = {
    "lbx": [
        {"id": "A", "name": "Red Fox", "attribute": "slash", "color": "red", "ap": {0: 1000, 2: 5000}, **LBX},
        {"id": "B", "name": "Owl", "type": "Night Fox", "attribute": "pierce", "color": "blue", "ap": {2: 4000}, **LBX},
        {"id": "S", "name": "Net", "kind": "support", "color": "blue", "level": 1, "effects": [], **ACTION},
    ],
    "musume": [
        {"id": "U", "name": "Una", "hp": 60, "retreat": 0, "weapon": "melee", **UNIT},
        {"id": "V", "name": "Luna", "hp": 120, "retreat": 2, "weapon": "ranged", **UNIT},
        {"id": "S", "name": "Plan", "kind": "strategy", "attribute": "pierce", "effects": []},
        {"id": "T", "name": "Trick", "kind": "tactic", "attribute": "impact", "effects": []},
    ],
}


@pytest.mark.parametrize(
    ("game", "written", "fitting", "english", "japanese"),
    [
        ("lbx", {"attribute": ["slash", "貫"]}, "AB", "Slash or Pierce card", "斬属性か貫属性のカード"),
        ("lbx", {"name": ["Owl", "Net"]}, "BS", '"Owl" or "Net" card', "「Owl」か「Net」のカード"),
        ("lbx", {"name_contains": "FOX"}, "AB", 'card with "FOX" in the name', "名前に「FOX」があるカード"),
        ("lbx", {"other_than": "Owl", "color": "blue"}, "S", 'blue card other than "Owl"', "「Owl」以外の青のカード"),
        ("lbx", {"level": {"max": 1}}, "AS", "card of level at most 1", "レベル1以下のカード"),
        ("lbx", {"ap": {"min": 2000}}, "B", "card printed with at least 2000 AP", "元のAPが2000以上のカード"),
        ("musume", {"kind": ["strategy", "tactic"]}, "ST", "strategy or tactic", "戦略か戦術"),
        ("musume", {"hp": {"max": 90}}, "U", "card with at most 90 HP", "HPが90以下のカード"),
        ("musume", {"retreat": {"max": 0}}, "U", "card with a retreat cost of 0", "退却コストが0のカード"),
        ("musume", {"weapon": "ranged", "kind": "unit"}, "V", "ranged unit", "射撃のユニット"),
    ],
)
def test_a_filter_takes_the_cards_that_its_text_names(game, written, fitting, english, japanese):
    module = {"lbx": lbx, "musume": musume}[game]
    wanted = module.Filter.model_validate(written)
    assert "".join(card.id for card in read_cards(game, CARDS[game]).values() if module.fits(card, wanted)) == fitting
    assert [TEXTS[game].wording(Translator(each)).noun(wanted) for each in ("en", "ja")] == [english, japanese]


def test_a_filter_writes_one_item_without_a_list():
    written = {
        "name": {"en": "Fox", "ja": "キツネ"},
        "color": "blue",
        "attribute": ["slash", "pierce"],
        "ap": {"min": 1},
    }
    assert Filter.model_validate(written | {"color": ["blue"]}).as_data() == written
