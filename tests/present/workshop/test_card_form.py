"""The form against the card models: whatever they can say, it can edit."""

from pathlib import Path
from typing import Literal

import pytest

from danbo_tui.core.fields import CountOrAll, Model, Several, Word
from danbo_tui.core.words import GAME_NAMES
from danbo_tui.formats.cards.card_sets import read_card_set
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.present.workshop import options
from danbo_tui.present.workshop.form import CardForm
from danbo_tui.present.workshop.labels import field_message, with_labels, word_label, word_message
from danbo_tui.present.workshop.rows import card_rows
from danbo_tui.present.workshop.shapes import Group, Many, Number, OneOf, Table, Variants, card_shape, fields_of
from danbo_tui.present.workshop.values import put, variant
from danbo_tui.text.translator import Translator
from danbo_tui.ui.art.gallery import subjects

TESTS = Path(__file__).parents[2]
EN, JA = Translator("en"), Translator("ja")


def new_form(game, kind, say=EN, **fields):
    return CardForm(game, variant(card_shape(game), kind, game) | {"id": "NEW-1", "name": "Box"} | fields, say)


def row(form, *path):
    return form.rows[form.row_at(path)]


def choose(form, path, label):
    at = next(each for each in reversed(form.rows) if each.path == path)
    form.change(next(option for option in options.menu(form, at) if option.label == label).data)


def complaints(form):
    return {form.rows[index].path: complaint.text for index, complaint in form.complaints.items()}


def every_field(shape, found):
    """Each model that a shape leads to, with its fields."""
    match shape:
        case Many(item=inner) | Table(value=inner):
            every_field(inner, found)
        case Variants():
            for _, model in shape.models:
                every_field(Group(model), found)
        case Group(model=model) if model not in found:
            found[model] = fields_of(model)
            for field in found[model]:
                every_field(field.shape, found)
    return found


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_field_and_word_has_a_label(game):
    """Add what this names to `field.toml` or `choice.toml`."""
    missing = {f"choice.art.{picture}" for picture in subjects() if not word_message(EN, "art", picture)}
    for model, fields in every_field(card_shape(game), {}).items():
        for key, shape, *_ in fields:
            if not field_message(EN, model.__name__, key):
                missing.add(f"field.{key}")
            inner = shape.item if isinstance(shape, Many) else shape
            words = inner.words if isinstance(inner, OneOf | Number) else ()
            missing |= {f"choice.{key}.{word}" for word in words if not word_message(EN, key, word)}
    assert not missing, " ".join(sorted(missing))


def model_of(shape, value):
    group = shape.group(value) if isinstance(shape, Variants) else shape
    return group.model if isinstance(group, Group) and value is not None else None


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_menus_lead_to_a_row_for_every_field_of_every_model(game):
    form, shape = new_form(game, card_shape(game).models[0][0]), card_shape(game)
    waiting, tried, reached = [form.data], set(), set()
    while waiting:
        form.data = waiting.pop(0)
        form.rows = card_rows(shape, form.data, EN)
        models = {each.path: model for each in form.rows if (model := model_of(each.shape, each.value))}
        for each in form.rows:
            holder = max((path for path in models if each.path[: len(path)] == path), key=len)
            if holder == each.path and isinstance(each.shape, Variants):
                reached.add((models[holder], each.shape.tag))
            above = max((path for path in models if each.path[:-1][: len(path)] == path), key=len)
            field = models[above], each.path[len(above)] if each.path else ""
            reached.add(field)
            if each.role in ("add", "more") or isinstance(each.shape, Variants):
                # Verbs are the same wherever they stand.
                place = each.shape.item if isinstance(each.shape, Many) else each.shape
                place = place if isinstance(place, Variants) else field
                for option in options.choices(form, each):
                    if (place, option.label) not in tried:
                        tried.add((place, option.label))
                        waiting.append(option.data)
    wanted = {
        (model, field.key)
        for model, fields in every_field(shape, {}).items()
        for field in fields
        if field.shape != OneOf((field.default,))
    }
    assert len(wanted) > 80 and wanted - reached == set()


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_shipped_and_test_card_comes_through_the_form_unchanged(game):
    files = [TESTS / game / "cards.yaml", *sorted((TESTS / "inputs/printed").glob(f"{game}-*.yaml"))]
    cards = [*load_pool(game).values(), *(card for file in files for card in read_card_set(file).cards.values())]
    for number, card in enumerate(cards):
        form = CardForm(game, card.as_data(), (EN, JA)[number % 2])
        assert form.card.as_data() == card.as_data()
        for each in form.rows:
            if each.role == "type" and each.value is not None:
                form.data = put(form.data, each.path, form._typed(each, form.text(each)))
            elif each.role == "pick" and each.value is not None:
                [form.data] = [option.data for option in options.choices(form, each, subjects()) if option.current]
        form.refresh()
        assert form.card.as_data() == card.as_data()


def test_a_message_about_a_file_gets_the_forms_words():
    assert with_labels(JA, "「card」は「to: deck」と「odd」に") == "「カードの条件」は「どこへ: デッキ」と「odd」に"


def test_a_word_is_labelled_for_the_field_that_it_is_in():
    labels = [word_label(JA, key, "any") for key in ("cost", "unit", "ailment")]
    assert labels == ["任意", "好きな1体", "どれでも"]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_new_card_of_any_kind_lacks_only_its_names(game):
    for kind, _ in card_shape(game).models:
        form = new_form(game, kind, name="")
        assert form.preview and {path[-1] for path in complaints(form)} == {"name"}


def test_a_field_and_a_word_without_labels_go_by_their_keys():
    class Juggle(Model):
        do: Literal["juggle"]
        clubs: CountOrAll = 3
        style: Several[Word[Literal["cascade", "shower"]]] = ("cascade",)

    form = new_form("lbx", "support")
    form.data = {"do": "juggle"}
    rows = card_rows(Variants("do", (("juggle", Juggle),)), form.data, EN)
    assert [[option.label for option in options.choices(form, each)] for each in rows] == [
        ["juggle"],
        ["A number", "all"],
        ["+ cascade", "+ shower"],
    ]
    assert [each.label for each in rows[1:]] == ["clubs", "style"]


def test_nested_effects_and_conditions_are_built_from_menus():
    form = new_form("musume", "tactic")
    choose(form, ("effects",), "Make a judgement")
    choose(form, ("effects", 0, "win"), "Draw cards")
    choose(form, ("effects", 0, "win", 0, "+"), "Condition")
    choose(form, ("effects", 0, "win", 0, "if", 0, "+"), "Cards in hand")
    form.type(row(form, "effects", 0, "win", 0, "if", 0, "hand", "max"), "２")
    choose(form, ("effects",), "Heal damage")
    choose(form, ("effects", 1), "Move up")
    assert form.card.as_data()["effects"] == [
        {"do": "heal", "amount": 10},
        {"do": "judge", "win": [{"do": "draw", "amount": 1, "if": [{"hand": {"max": 2}}]}]},
    ]


def test_each_complaint_is_at_its_own_row():
    effects = [{"do": "draw", "amount": "x"}, {"do": "draw", "amount": 1, "if": [{"hand": {}}]}]
    form = new_form("lbx", "lbx", id="A 1", ap={"0": "2000", "7": "-5"}, ability={"effects": effects}, team=[""])
    assert list(reversed(complaints(form))) == [
        ("id",), ("team", 0), ("ap", "7"), ("ability", "effects", 0, "amount"),
        ("ability", "effects", 1, "if", 0, "hand"),
    ]  # fmt: skip
    assert complaints(form)["ap", "7"] == "-5 is too small: the least is 0."
    assert form.card is None and (form.preview.name.en, form.preview.ap) == ("Box", {0: 2000})


def test_a_fault_of_the_whole_card_is_at_the_part_that_causes_it():
    form = new_form("musume", "tactic", effects=[{"do": "draw", "amount": 1}, {"do": "repair", "unit": "this"}])
    assert list(complaints(form)) == [("effects", 1, "unit")] and len(form.preview.effects) == 2


def test_a_list_that_has_too_few_items_is_a_fault():
    form = new_form("lbx", "support", effects=[{"do": "choose_one", "options": [{"effects": {"do": "sure_action"}}]}])
    assert list(complaints(form)) == [("effects", 0, "options")]


def test_what_a_japanese_keyboard_types_is_understood():
    form = new_form("musume", "uniform", JA, fits=[""])
    typed = {
        ("id",): "ＡＢー００１",
        ("name",): "ダンボールＡ",
        ("hp",): "２０",
        ("damage",): "ー１０",
        ("fits", 0): "任意",
    }
    for path, text in (typed | {("text",): "一行目↵二行目"}).items():
        form.type(row(form, *path), text)
    card = form.card
    assert (card.id, card.name.ja, card.hp, card.damage, card.fits_any) == ("AB-001", "ダンボールＡ", 20, -10, True)
    assert card.text.ja == "一行目\n二行目"


def test_a_name_gets_its_other_language_and_undo_takes_back_a_row_at_a_time():
    form = new_form("lbx", "lbx")
    for text in ("ハ", "ハコ"):
        form.type(form.rows[1], text)
    assert form.card.as_data()["name"] == {"en": "Box", "ja": "ハコ"}
    form.undo()
    assert form.card.as_data()["name"] == "Box" and not form.can_undo


def test_another_kind_keeps_what_the_two_have_in_common():
    form = new_form("lbx", "lbx", color="red")
    choose(form, (), "Support")
    assert (form.card.kind, form.card.name.en, form.card.color) == ("support", "Box", "red")
