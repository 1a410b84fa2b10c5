from itertools import product
from typing import get_args

import pytest
from pydantic import TypeAdapter

from danbo_tui.core.words import GAME_NAMES, LANGUAGES
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.lbx import effects as lbx
from danbo_tui.musume import effects as musume
from danbo_tui.musume.state import Lasting
from danbo_tui.text.cards import effects_text, plain_text
from danbo_tui.text.grammar import one_after_another
from danbo_tui.text.musume.cards import place_name
from danbo_tui.text.musume.units import lasting_text
from danbo_tui.text.translator import Translator
from tests.support.games import engine_cards, read_cards

EN, JA = Translator("en"), Translator("ja")
READERS = {"lbx": TypeAdapter(lbx.AnyEffect), "musume": TypeAdapter(musume.AnyEffect)}
WHOSE = ("you", "opponent")
DRAW = {"do": "draw", "amount": 1}


def text(game, *written, say=EN):
    return effects_text([READERS[game].validate_python(effect) for effect in written], say)


def variants(fixed, **choices):
    return [fixed | dict(zip(choices, chosen, strict=True)) for chosen in product(*choices.values())]


def moves(zones):
    routes = [{"from": a, "to": b} for a, b in product(zones, zones) if a != b]
    choices = {"target": WHOSE, "amount": (1, 2), "optional": (False, True), "then": ((), DRAW)}
    to_deck = {"do": "move", "from": zones[-1], "to": "deck"}
    return [
        *(effect for route in routes for effect in variants({"do": "move", **route}, **choices)),
        *variants(to_deck, target=WHOSE, amount=(1, "all"), where=("top", "shuffled"), each=((), DRAW)),
        *variants(to_deck | {"from": "hand", "where": "shuffled"}, target=WHOSE, amount=(1, "all")),
        *variants(to_deck | {"amount": "all"}, optional=YES_NO),
        *variants(to_deck | {"random": True}, target=WHOSE, amount=(1, 2)),
        *variants({"do": "draw_until"}, target=WHOSE, hand=(1, 2)),
        *variants({"do": "look", "at": "hand", "target": "opponent", "to": "hand"}, reveal=YES_NO),
        *variants({"do": "look"}, target=WHOSE, top=(1, 3), reveal=YES_NO, take=(0, 1, "all"), rest=("stay", "top")),
        *variants({"do": "look", "top": 3, "take": 1}, to=zones, rest=("bottom", "shuffled", "hand", zones[-1])),
    ]


def conditions(ranges, **others):
    limits = ({"min": 1}, {"max": 0}, {"max": 2}, {"min": 1, "max": 3}, {"min": 2, "max": 2})
    asked = dict.fromkeys(ranges, limits) | others
    return [
        DRAW | {"if": condition}
        for key, values in asked.items()
        for condition in variants({}, who=WHOSE, **{key: values})
    ]


def on_units(do, **choices):
    effects = variants({"do": do}, target=WHOSE, unit=get_args(musume.Aim), **choices)
    return [
        each for each in effects if (each["unit"], each["target"]) not in (("this", "opponent"), ("attacker", "you"))
    ]


def branchings(*costs):
    options = [{"effects": DRAW}, {"effects": [DRAW, DRAW]}]
    return [
        *variants({"do": "choose_one", "options": options}, target=WHOSE),
        *variants({"do": "may_pay"}, pay=costs, then=((), DRAW), otherwise=((), DRAW)),
    ]


YES_NO = (True, False)
EVERY_EFFECT = {
    "lbx": [
        *branchings({"from": "deck"}, {"from": "hand"}, {"from": "chance"}, {"from": "trash", "to": "deck"}),
        *variants({}, do=("draw", "mill"), amount=(1, 2), target=WHOSE),
        *variants({}, do=("ap_bonus", "damage_bonus"), amount=(1, -1), target=WHOSE, turn=("this", "next")),
        *variants(
            {"do": "ap_bonus", "amount": 500},
            per=variants(
                {}, count=("level", "chance", "trash"), who=WHOSE, max=(None, 2), card=(None, {"color": "red"})
            ),
        ),
        *variants({"do": "ap_bonus", "amount": 500}, per=variants({}, count=("hand", "lbx_level"), who=WHOSE)),
        *variants({"do": "send_lbx"}, to=get_args(lbx.Zone), target=WHOSE, at_once=YES_NO),
        *conditions((), chance=variants({"card": {"color": "red"}}, max=(0, 1, 2))),
        *variants({"do": "sure_action"}, target=WHOSE),
        *variants({"do": "seal"}, what=get_args(lbx.Sealable), target=WHOSE),
        *moves(get_args(lbx.Zone)),
        *conditions(
            ("deck", "hand", "level", "chance", "trash"),
            lbx=({}, {"color": "red"}, {"attribute": "slash"}, {"name": "Odin"}, {"kind": "support"}),
            has_lbx=(False,),
            support=({}, {"name": "Odin"}),
            behind=YES_NO,
            function=YES_NO,
            action=("hit", "miss", "none"),
            action_card=({}, {"color": "red"}),
        ),
        *conditions((), more=get_args(lbx.Zone), fewer=("hand",)),
        *variants(DRAW, **{"if": [{"as_many": "hand"}]}),
        *variants(DRAW, **{"if": variants({}, first=YES_NO)}),
    ],
    "musume": [
        *branchings({"from": "deck"}, {"from": "hand"}, {"from": "energy"}, {"from": "energy", "unit": "any"}),
        *variants({"do": "mill"}, amount=(1, 2), target=WHOSE),
        *variants({"do": "draw"}, amount=(1, 2), target=WHOSE),
        *variants({"do": "damage_bonus"}, amount=(10, -10), target=WHOSE, turn=("this", "next")),
        *variants(
            {"amount": 20},
            do=("damage_bonus", "damage"),
            per=variants({}, count=get_args(musume.Countable), who=WHOSE, max=(None, 2), beyond=(0, 1)),
        ),
        *variants({"do": "judge"}, win=((), DRAW), lose=((), DRAW)),
        *moves(get_args(musume.Zone)),
        *(effect for do in ("heal", "damage", "energize", "discard_energy") for effect in on_units(do, amount=(1, 2))),
        *variants(DRAW, **{"if": [{"unit": "this", "state": "normal"}]}),
        *on_units("repair", only=(None, {"weapon": "melee"}, {"damage": {"min": 10}})),
        *(effect for do in ("heal", "discard_energy") for effect in on_units(do, amount=("all",))),
        *variants({"do": "judge", "win": DRAW}, times=(2, 3), needed=(None, 2), until_failure=YES_NO),
        *variants(
            {"do": "afflict"}, ailment=get_args(musume.Ailment), target=WHOSE, ends=("turn", "judgement", "leaving")
        ),
        *variants({"do": "afflict"}, ailment=("confusion", "poison"), amount=(0, 50)),
        *variants({"do": "cure"}, ailment=((), "sleep", ["sleep", "burn"])),
        *on_units("pin"),
        *on_units("return_energy", amount=(1, "all")),
        *on_units("unequip", amount=(1, "all"), to=("hand", "discard")),
        *variants({"do": "recall"}, target=WHOSE, unit=("main", "any"), to=("hand", "deck"), with_cards=YES_NO),
        *variants({"do": "recall", "to": "discard"}, target=WHOSE),
        *variants({"do": "move_damage"}, amount=(10, "all"), to=("main", "reserve", "any", "this"), safely=YES_NO),
        *variants({"do": "move_energy"}, unit=("main", "reserve", "any"), to=("any", "this")),
        *variants({}, do=("deploy", "equip"), target=WHOSE, amount=(1, "all"), **{"from": get_args(musume.Zone)}),
        *variants({"do": "energize", "from": "discard"}, amount=(1, "all"), optional=YES_NO),
        {"do": "discard_in_play"},
        {"do": "end_turn"},
        {"do": "copy_skill"},
        {"do": "may", "effects": DRAW},
        *on_units("inflict", state=("light", "medium")),
        *on_units("guard", amount=(10, "all"), against=(None, "melee", "ranged"), blocks_effects=YES_NO),
        *on_units("guard", amount=(10, "all"), hit=({"min": 30}, {"max": 30})),
        *on_units("guard", amount=(0,), blocks_effects=YES_NO),
        *variants({"do": "move_energy"}, target=WHOSE, to=("main", "reserve")),
        *variants({"do": "switch"}, target=WHOSE, chooser=WHOSE),
        *conditions(
            ("hp", "energy", "uniforms", "hand", "reserve", "wrecks", "damage", "retreat", "discard"),
            ailment=("any", "poison", ["sleep", "burn"]),
            more=get_args(musume.Countable),
            fewer=("hand",),
            as_many=("hand",),
            name=("Joker",),
            attribute=("slash",),
            weapon=("melee", "ranged"),
            state=("normal", ["light", "medium"]),
        ),
    ],
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAME_NAMES)
def test_effects_that_differ_read_differently(game, language):
    seen = {}
    for effect in EVERY_EFFECT[game]:
        words = text(game, effect, say=Translator(language))
        # A pick from a hand for a gauge may be declined, whatever `optional` says.
        meaning = {key: value for key, value in effect.items() if key != "optional" or effect["from"] != "hand"}
        assert seen.setdefault(words, meaning) == meaning, words
        assert words.endswith((".", "。"))


@pytest.mark.parametrize(("game", "module"), [("lbx", lbx), ("musume", musume)])
def test_that_check_covers_every_verb_and_condition(game, module):
    verbs = {get_args(model.model_fields["do"].annotation)[0] for model in get_args(module.VOCABULARY.verbs)}
    assert {effect["do"] for effect in EVERY_EFFECT[game]} == verbs
    assert {key for effect in EVERY_EFFECT[game] for key in effect.get("if", ())} == set(module.Condition.model_fields)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_card_has_text_in_both_languages(game):
    for card in (*engine_cards(game).values(), *load_pool(game).values()):
        english, japanese = plain_text(card, EN), plain_text(card, JA)
        assert english.startswith(f"{card.id} {card.name.en} (")
        assert len(english.splitlines()) == len(japanese.splitlines()) > 1


def test_an_lbx_in_full():
    (card,) = read_cards("lbx", [{
        "id": "A", "kind": "lbx", "name": "Ace", "type": "Trooper", "team": ["Scout", "Medic", "Cook"],
        "attribute": "pierce", "color": "blue", "ap": {0: 2000, 2: 4000},
        "action": {"attributes": ["slash", "pierce"], "ap": 1000},
        "function": {"name": "Lance", "cost": ["any", "any"], "name_cost": "pierce", "ap": 7000, "damage": 3},
        "ability": {"level": 1, "effects": {"do": "ap_bonus", "amount": -1000, "target": "opponent"}},
        "triggers": {"when": "loses", "effects": DRAW},
    }]).values()  # fmt: skip
    assert plain_text(card, EN).split("\n  ") == [
        "A Ace (LBX / Pierce / blue / type Trooper)",
        "AP: Lv0 2000 / Lv2 4000",
        "Lance: Function cost: Pierce (Ace/Trooper) + any x2. AP 7000, 3 damage.",
        "Ability (Lv1+): Your opponent gets -1000 AP.",
        "When it loses: Draw 1 card.",
        "Team: Also pays name costs as Scout, Medic or Cook.",
        "Action: Slash/Pierce +1000 AP",
    ]


def test_a_unit_in_full():
    (card,) = read_cards("musume", [{
        "id": "B", "kind": "unit", "name": {"en": "Blade", "ja": "ブレード"}, "attribute": "slash",
        "advantage": "pierce", "hp": 100, "retreat": 1, "weapon": "melee",
        "skills": {
            "name": {"en": "Cut", "ja": "切る"}, "cost": 2, "damage": 20, "ex": True,
            "effects": {"do": "judge", "win": {"do": "damage_bonus", "amount": 30}}, "after": DRAW,
        },
        "standing": {"do": "guard", "amount": 10, "against": "ranged", "if": {"state": "normal"}},
    }]).values()  # fmt: skip
    assert plain_text(card, EN).split("\n  ") == [
        "B Blade (Unit / Slash / HP 100 / melee)",
        "Cut (EX): Needs 2 energy. 20 damage. Make a judgement. If you win, this deals 30 more damage. "
        "After the damage, draw 1 card.",
        "Always: While this unit is in the normal state, it takes 10 less damage from ranged skills.",
        "Advantage: Double damage to Pierce.",
        "Retreat: Discard 1 energy.",
    ]
    assert plain_text(card, JA).split("\n  ")[:2] == [
        "B ブレード（ユニット / 斬 / HP100 / 格闘）",
        "切る（EX）：エネルギー2、20ダメージ。判定を行う。成功なら、このスキルのダメージ+30。"
        "ダメージのあと、カードを1枚引く。",
    ]


def test_effects_share_an_if_only_when_the_first_cannot_change_it():
    boost, hit = {"do": "ap_bonus", "amount": 1000}, {"do": "damage_bonus", "amount": 1}
    first, behind = {"if": {"first": True}}, {"if": {"behind": True}}
    assert text("lbx", boost | first, hit | first) == "If you are first, you get +1000 AP, and you deal 1 more damage."
    assert text("lbx", boost | behind, hit | behind).count("If you are behind on AP") == 2


def test_a_plain_effect_after_an_if_is_set_apart():
    assert text("lbx", DRAW | {"if": {"first": False}}, DRAW) == (
        "If you are second, draw 1 card. Either way, draw 1 card."
    )


def test_brackets_bound_a_judgement_within_a_judgement():
    inner = {"do": "judge", "win": {"do": "pin"}}
    assert text("musume", {"do": "judge", "win": [DRAW, inner], "lose": DRAW}) == (
        "Make a judgement. If you win, draw 1 card, and make a judgement (if you win, the opposing main unit "
        "can't retreat until your next turn). If you fail, draw 1 card."
    )


def test_a_japanese_verb_runs_on_into_the_next_clause():
    effect = {"do": "judge", "win": [DRAW, {"do": "repair"}, {"do": "heal", "amount": 10}]}
    assert text("musume", effect, say=JA) == (
        "判定を行う。成功なら、カードを1枚引き、自分の主戦場ユニットを通常状態にもどし、"
        "さらにそのユニットのHPを10回復する。"
    )


def test_it_never_stands_for_a_unit_that_has_been_switched_away():
    assert text("musume", {"do": "repair"}, {"do": "switch"}, {"do": "heal", "amount": 10}).endswith("your main unit.")


def test_places_and_lasting_effects():
    assert [place_name(place, EN) for place in ("main", "r2", 3)] == ["main field", "reserve 2", "reserve 3"]
    lasting = Lasting("guard", 2, None, 20, "melee"), Lasting("pin", 2, None), Lasting("damage_bonus", 2, None, -10)
    assert [lasting_text(each, EN) for each in lasting] == [
        "melee damage taken -20",
        "can't retreat",
        "skill damage -10",
    ]


@pytest.mark.parametrize(
    ("verb", "joined"), [("小破させる", "小破させ"), ("上を見る", "上を見"), ("1枚選ぶ", "1枚選び"), ("取る", "取り")]
)
def test_a_japanese_verb_changes_its_ending_before_another_clause(verb, joined):
    assert one_after_another([verb, "引く"], Translator("ja")).startswith(f"{joined}、")
