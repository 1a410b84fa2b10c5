"""What the JSON Schema allows, danbo loads."""

import json
import random

import pytest
import yaml
from jsonschema import Draft202012Validator

from danbo_tui.core.words import GAME_NAMES
from danbo_tui.formats.cards.card_schema import set_schema
from danbo_tui.formats.cards.card_sets import parse_card_set, read_card_set
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.problems import BadFile
from tests.support.games import TESTS
from tests.support.tin import CONFORMANCE

ROUNDS = 120
KEYWORDS = {*Draft202012Validator.VALIDATORS, "$schema", "$defs", "title", "description", "default", "then"}
VALUES = [
    None, True, -100_000, -1, 0, 1, 100, 100_000, 1.5, "", " ", "a b", "a\n", "a\x1b", "x" * 81, "x" * 2001, "any",
    "hand", "deck", "melee", [], {}, [None], ["any"] * 8, ["any"] * 13, {"en": ""}, {"min": None}, {"x": 1}, {"100": 1},
]  # fmt: skip


def one_card_set(game, card):
    return {"format": 1, "game": game, "set": {"id": "S", "name": "S"}, "cards": [card]}


def cards_of(game):
    cards = (*load_pool(game).values(), *read_card_set(CONFORMANCE / f"{game}-cards.yaml").cards.values())
    return [card.as_data() for card in cards]


def refusals(data):
    try:
        parse_card_set(json.dumps(data, ensure_ascii=False), "set.yaml")
    except BadFile as bad:
        return [problem.key for problem in bad.problems]
    return []


def keywords_in(schema):
    for keyword, value in schema.items() if isinstance(schema, dict) else ():
        yield keyword
        if keyword in ("properties", "$defs"):
            value = list(value.values())
        if keyword not in ("default", "const"):
            for inner in value if isinstance(value, list) else [value]:
                yield from keywords_in(inner)


def places_in(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places_in(value[key])


def test_it_is_json_schema_and_nothing_else():
    schema = set_schema()
    Draft202012Validator.check_schema(schema)
    assert set(keywords_in(schema)) - KEYWORDS == set()


@pytest.mark.parametrize("game", GAME_NAMES)
def test_it_allows_every_shipped_card(game):
    validator = Draft202012Validator(set_schema(game))
    for card in cards_of(game):
        validator.validate(one_card_set(game, card))


@pytest.mark.parametrize("path", sorted((TESTS / "inputs" / "printed").iterdir()), ids=lambda path: path.stem)
def test_it_allows_the_printed_cards_as_they_are_written(path):
    written = json.loads(json.dumps(yaml.safe_load(path.read_text(encoding="utf-8"))))
    Draft202012Validator(set_schema(written["game"])).validate(written)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_changed_card_that_it_allows_loads(game):
    validator, chance = Draft202012Validator(set_schema(game)), random.Random(1)
    cards, allowed = [json.dumps(card) for card in cards_of(game)], 0
    for _ in range(ROUNDS):
        data = one_card_set(game, json.loads(chance.choice(cards)))
        holder, key = chance.choice(list(places_in(data)))
        holder[key] = chance.choice(VALUES)
        if validator.is_valid(data):
            allowed += 1
            ranges = [each for each, _ in places_in(data) if isinstance(each, dict) and {"min", "max"} <= set(each)]
            assert refusals(data) in ([], ["empty_range"] if ranges else []), data
    assert allowed > ROUNDS // 50


FUNCTION = {"name": "F", "ap": 0, "damage": 1}


@pytest.mark.parametrize(
    ("kind", "change", "refusal"),
    [
        ("lbx", {"id": "A 1"}, "space_in_id"),
        ("lbx", {"name": {}}, "missing"),
        ("lbx", {"ap": {"1": 0, "01": 0}}, "repeated_level"),
        ("lbx", {"function": FUNCTION | {"cost": ["any"] * 8, "name_cost": "any"}}, "cost_too_long"),
        ("support", {"effects": {"do": "move", "from": "deck", "to": "deck"}}, "bad_route"),
        ("support", {"effects": {"do": "move", "from": "hand", "to": "hand"}}, "bad_route"),
        ("support", {"effects": {"do": "move", "from": "deck", "to": "hand", "amount": 0}}, "not_a_number_or_all"),
        ("unit", {"standing": {"do": "retreat_cost", "amount": 1, "blocks_ailments": "any"}}, "blocking_needs_guard"),
        ("unit", {"standing": {"do": "retreat_cost", "amount": 1, "against": "melee"}}, "against_needs_guard"),
    ],
)
def test_it_refuses_what_the_models_check_in_code(kind, change, refusal):
    game = "musume" if kind == "unit" else "lbx"
    data = one_card_set(game, next(card for card in cards_of(game) if card["kind"] == kind) | change)
    assert refusal in refusals(data)
    assert not Draft202012Validator(set_schema(game)).is_valid(data)
