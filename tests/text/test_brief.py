import pytest

from danbo_tui.core.words import LANGUAGES
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.lbx.verbs import ApBonus, Draw
from danbo_tui.text.brief import brief_effects
from danbo_tui.text.cards import effects_text
from danbo_tui.text.translator import Translator, catalogue


def test_the_effect_comes_before_its_condition():
    bonus = ApBonus.model_validate({"do": "ap_bonus", "amount": 2000, "if": [{"behind": True}]})
    effects = (Draw(do="draw", amount=1), bonus)
    assert brief_effects(effects, Translator("en")) == "draw 1; +2000 AP if behind"
    assert brief_effects(effects, Translator("ja")) == "1枚引く。AP+2000（APが下なら）"


def test_every_brief_message_stands_in_for_a_full_one():
    say = Translator("en")
    full = [key.removeprefix("brief.") for key in catalogue("brief") if key != "brief.between"]
    assert [key for key in full if not say.knows(key)] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["lbx", "musume"])
def test_brief_text_is_shorter_and_keeps_every_number(game, language):
    say = Translator(language)
    for card in load_pool(game).values():
        if effects := getattr(card, "effects", ()):
            brief = brief_effects(effects, say)
            assert len(brief) < len(effects_text(effects, say))
            amounts = [getattr(effect, "amount", None) for effect in effects]
            assert all(str(abs(amount)) in brief for amount in amounts if isinstance(amount, int))
