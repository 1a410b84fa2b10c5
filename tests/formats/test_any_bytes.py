"""No bytes, and no damage to a good file, end in anything but a list of problems."""

import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from danbo_tui.core.game import Matchup
from danbo_tui.formats.cards.card_sets import parse_card_set
from danbo_tui.formats.decks.decks import read_deck
from danbo_tui.formats.problems import BadFile
from danbo_tui.formats.reading import decode
from danbo_tui.formats.scenarios.scenarios import Scenario, ScenarioReader, run_scenario
from danbo_tui.formats.yaml.documents import parse_documents
from danbo_tui.games import GAMES
from tests.support.tin import CONFORMANCE, INPUTS, TIN, in_words

ROUNDS = 150
SPLINTERS = [
    "", "null", "[]", "{}", "[[a]]", "{a: b}", "-1", "0", "9" * 5000, "1e9", "²", "３", "x3", "'", '"', ":", ",",
    "\t", "\n", "\n---\n", "- ", "&a", "*a", "!t", "#", "\\", "\0", "\x1b", "\u3000", "\u200b", "\ufeff", "{0}", "p2",
    "any", "|", "? ", '"\\ud800"', '"\\0"', "p1 concede", "/", "【", "()", "reserve", "en",
]  # fmt: skip


def as_deck(text):
    return read_deck(text, "lbx", cards=TIN).problems


def as_card_set(text):
    parse_card_set(text, "set.yaml")
    return []


def as_scenarios(text):
    reader = ScenarioReader(CONFORMANCE)
    return [each for doc in parse_documents(text) for each in run_scenario(reader.load(doc, Scenario)).failures]


def survives(reader, raw):
    try:
        problems = reader(decode(raw))
    except BadFile as bad:
        problems = bad.problems
        assert problems
    assert all(not re.search("[\0-\x1f]", text) for text in in_words(problems))


def damaged(text, chance):
    parts = re.findall(r"\w+|\W", text)
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(parts))
        if chance.random() < 0.7:
            start = chance.choice([index for index, part in enumerate(parts) if part[:1].isalnum()] or [0])
        parts[start : start + chance.choice([0, 1, 1, 1, 5])] = [chance.choice(chance.choice([SPLINTERS, parts]))]
    return "".join(parts).encode()


def texts(paths):
    return [decode(path.read_bytes()) for path in sorted(paths)]


SAMPLES = {
    as_deck: texts(INPUTS.glob("decks/*/*")),
    as_card_set: texts(CONFORMANCE.glob("*-cards.yaml")),
    as_scenarios: [
        case for text in texts(CONFORMANCE / f"{game}.yaml" for game in GAMES) for case in text.split("---\n")
    ],
}


@given(
    st.binary(max_size=60) | st.lists(st.sampled_from(SPLINTERS), max_size=8).map(lambda parts: "".join(parts).encode())
)
def test_any_bytes(raw):
    for reader in SAMPLES:
        survives(reader, raw)


@pytest.mark.parametrize("reader", SAMPLES)
def test_damaged_files(reader):
    chance = random.Random(1)
    for _ in range(ROUNDS):
        survives(reader, damaged(chance.choice(SAMPLES[reader]), chance))


def test_a_card_that_fetches_itself_cannot_keep_a_turn_going():
    cards = parse_card_set(
        """format: 1
game: musume
set: {id: L, name: Loops}
cards:
  - {id: U, kind: unit, name: U, attribute: slash, hp: 10, retreat: 0, weapon: melee, skills: []}
  - {id: T, kind: tactic, name: T, attribute: slash, effects: {do: move, from: discard, to: hand, amount: 99}}
""",
        "loops.yaml",
    ).cards
    game = GAMES["musume"].deal(Matchup.of(cards, *[["U"] * 10 + ["T"] * 40] * 2), 1, first=0)
    game.begin()
    used = 0
    while game.turn < 2:
        move = min(game.legal_moves(), key=lambda move: (move.kind != "use", move.kind != "end"))
        used += move.kind == "use"
        game.apply(move)
    assert used == 99
