"""Every field of a card reaches its text: a rule that works but isn't printed would be a secret."""

from collections import defaultdict
from typing import Literal, get_args, get_origin

import pytest

from danbo_tui.core.fields import Model
from danbo_tui.core.names import Bilingual, Name
from danbo_tui.core.words import GAME_NAMES, LANGUAGES
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.text.cards import plain_text
from danbo_tui.text.translator import Translator
from tests.support.games import engine_cards, printed_cards

NOT_RULES = {"rarity", "flavor", "art", "text"}


def parts(value, rebuild):
    """Each model within `value`, with a function that gives the whole card with another in its place."""
    if isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from parts(item, lambda new, at=index: rebuild((*value[:at], new, *value[at + 1 :])))
    elif isinstance(value, Model) and not isinstance(value, Name | Bilingual):
        yield value, rebuild
        for field in type(value).model_fields:
            yield from parts(getattr(value, field), lambda new, field=field: rebuild(changed(value, field, new)))


def changed(model, field, value):
    return type(model).model_construct(
        **{name: getattr(model, name) for name in type(model).model_fields} | {field: value}
    )


def fields_with_a_choice(model):
    for name, field in model.model_fields.items():
        fixed = get_origin(field.annotation) is Literal and len(get_args(field.annotation)) == 1
        if not fixed and name not in NOT_RULES:
            yield name


def family(model, field):
    """Classes that inherit a field from one base can lend each other values for it."""
    return next(base for base in reversed(model.__mro__) if field in getattr(base, "model_fields", ())), field


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAME_NAMES)
def test_changing_any_field_changes_the_text(game, language):
    say, uses, values = Translator(language), defaultdict(list), defaultdict(list)
    for card in (*engine_cards(game).values(), *printed_cards(game).values(), *load_pool(game).values()):
        for part, rebuild in parts(card, lambda whole: whole):
            for field in fields_with_a_choice(type(part)):
                uses[type(part), field].append((card, part, rebuild))
                values[family(type(part), field)].append(getattr(part, field))

    def shows(model, field):
        own = [getattr(part, field) for _, part, _ in uses[model, field]]
        return any(
            plain_text(rebuild(changed(part, field, value)), say) != plain_text(card, say)
            for value in (*own, *values[family(model, field)])
            for card, part, rebuild in uses[model, field]
            if value != getattr(part, field)
        )

    assert len(uses) > 60
    silent = [f"{model.__name__}.{field}" for model, field in uses if not shows(model, field)]
    assert not silent, f"give each of these words, and a test card that uses it: {silent}"
