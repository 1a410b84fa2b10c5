import shutil

import pytest

from danbo_tui.core.game import Matchup
from danbo_tui.core.rng import Rng
from danbo_tui.core.words import GAME_NAMES
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import starters
from danbo_tui.formats.problems import BadFile
from danbo_tui.formats.scenarios.scenarios import Scenario, run_scenario, scenario_text
from danbo_tui.games import GAMES
from tests.support.scenarios import read_scenarios
from tests.support.tin import CONFORMANCE, INPUTS, TIN_DECK, in_words, write

LBX = """format: 1
game: lbx
sets: [lbx-cards.yaml]
position:
  p1: {deck: [LOW, MID, 3 HIGH], hand: [FIRES], chance: [LOW, MID]}
  p2: {deck: [10 LOW]}
"""
MUSUME = """format: 1
game: musume
sets: [musume-cards.yaml]
position:
  p1: {deck: [9 ROCK], main: {unit: GUN, energy: [ROCK, PLAN]}, reserve: [{unit: GUN}, {unit: BLADE}]}
  p2: {deck: [9 ROCK], main: {unit: BLADE}}
"""
BOOST = "{id: BOOST, kind: support, name: L, color: red, effects: [], action: {attributes: slash, ap: 0}}"
LISTED = f"[{', '.join(f'3 {card}' for card in TIN_DECK)}]"
DEALT = f"format: 1\ngame: lbx\nsets: [cards.yaml]\ndecks:\n  p1: clean.txt\n  p2: {LISTED}\n"


@pytest.fixture
def load(tmp_path):
    for path in (*CONFORMANCE.glob("*-cards.yaml"), INPUTS / "cards.yaml", INPUTS / "decks/same/clean.txt"):
        shutil.copy(path, tmp_path)
    return lambda text, *model: read_scenarios(write(tmp_path / "case.yaml", text), *model)[0]


def test_the_whole_outcome_after_a_refusal(load):
    outcome, failures = run_scenario(load(LBX + "moves: [p1 play FIRES, p2 pass, p1 function MID HIGH, p1 pass]"))
    assert outcome["refused"].pop("reason").endswith(".")
    areas = {"level": [], "trash": [], "action": None, "support": None}
    assert outcome == {
        "turn": 1, "first": "p1", "step": "function", "to_move": "p1", "legal": ["p1 function LOW MID", "p1 pass"],
        "winner": None, "refused": {"move": "p1 function MID HIGH", "rule": "L8"},
        "p1": areas | {"deck": ["MID", *["HIGH"] * 3], "hand": ["LOW"], "chance": ["LOW", "MID"],
                       "battle": "FIRES", "ap": 1000},
        "p2": areas | {"deck": ["LOW"] * 9, "hand": ["LOW"], "chance": [], "battle": None, "ap": 0},
    }  # fmt: skip
    assert [(each.key, each.line) for each in failures] == [("refused", 7)]
    assert "L8" in in_words(failures)[0]


def test_a_concession_ends_the_game(load):
    outcome, _ = run_scenario(load(LBX + "moves: [p2 concede, p1 pass]"))
    ending = [outcome[key] for key in ("step", "to_move", "legal", "winner")]
    assert (ending, outcome["refused"]["rule"]) == (["over", None, [], "p1"], "L13")


@pytest.mark.parametrize(
    ("start", "met", "unmet"),
    [
        (LBX, "{p1: {deck: 4}}", "{p1: {deck: 5}}"),
        (LBX, "{p1: {deck: [MID, 3 HIGH]}}", "{p1: {deck: [3 HIGH, MID]}}"),
        (LBX, "{p1: {chance: [MID, LOW]}}", "{p1: {chance: [MID, LOW, LOW]}}"),
        (LBX, "{p1: {battle: null, ap: ０}}", "{p1: {battle: LOW}}"),
        (LBX, "{legal: [P1 pass, p1 play LOW, p1 play FIRES]}", "{legal: [p1 pass]}"),
        (LBX, "{step: Attack, winner: null, refused: null}", "{to_move: null}"),
        (LBX, "{turn: 1}", "{turn: [1]}"),
        (LBX, "{p1: {}}", "{p1: LOW}"),
        (LBX, "{}", "{refused: {rule: L5}}"),
        (LBX, "{p1: {trash: []}}", "{p1: {trsh: []}}"),
        (LBX + "moves: [p1 function MID LOW]\n", "{refused: {move: p1 function LOW MID}}", "{refused: null}"),
        (MUSUME, "{p1: {main: {energy: [ROCK, PLAN]}}}", "{p1: {main: {energy: [PLAN, ROCK]}}}"),
        (MUSUME, "{p1: {reserve: [{}, {unit: BLADE}]}}", "{p1: {reserve: [{unit: BLADE}, {}]}}"),
        (MUSUME, "{p1: {reserve: 2, main: {state: 通常}}}", "{p1: {reserve: [{unit: GUN}]}}"),
    ],
    ids=lambda value: value[-40:].strip(),
)
def test_what_meets_an_expectation(load, start, met, unmet):
    assert run_scenario(load(f"{start}expect: {met}")).failures == []
    [failure] = in_words(run_scenario(load(f"{start}expect: {unmet}")).failures)
    assert f"case.yaml:{start.count(chr(10)) + 1}: expect." in failure


@pytest.mark.parametrize(
    ("text", "line", "key"),
    [
        (LBX.replace("hand: [FIRES]", "hand: [FIRE]"), 5, "unknown_card"),
        (LBX.replace("chance: [LOW", "chance: [BOOST"), 5, "support_in_gauge"),
        (LBX.replace("10 LOW", "100 LOW"), 6, "too_many_copies"),
        (LBX.replace("lbx-cards", "musume-cards"), 3, "wrong_game"),
        (LBX.replace("lbx-cards", "gone"), 3, "no_set"),
        (LBX + f"cards: [{BOOST}]", 7, "id_taken"),
        (LBX + "moves:\n- p1 pass\n- p2 plya LOW", 9, "not_a_move"),
        (LBX + "moves: [play LOW]", 7, "move_usage"),
        (LBX + "first: p2", 7, "first_needs_decks"),
        (LBX + "decks: {p1: a, p2: b}", 1, "one_start"),
        (LBX + "expct: {}", 7, "unknown_key"),
        (MUSUME.replace("{unit: BLADE}}", "{unit: BLADE, state: wrecked}}"), 6, "wrecked_main"),
        (MUSUME.replace("[{unit: GUN}, ", "[" + "{unit: GUN}, " * 4), 5, "reserve_too_large"),
        (MUSUME.replace("{unit: BLADE}}", "{unit: ROCK}}"), 6, "not_a_unit"),
        (DEALT.replace("3 TIN-010", "2 TIN-010"), 6, "deck_size"),
        (DEALT.replace("TIN-010", "TIN-099"), 6, "unknown_card"),
        (DEALT.replace("clean.txt", "Nowhere"), 5, "no_deck"),
        (DEALT.replace("clean.txt", "[]"), 5, "no_value"),
        ("just words", 1, "not_a_mapping"),
    ],
    ids=lambda value: str(value)[-20:].strip(),
)  # fmt: skip
def test_a_bad_scenario_names_its_line(load, text, line, key):
    with pytest.raises(BadFile) as bad:
        load(text)
    assert [(each.line, each.key) for each in bad.value.problems] == [(line, key)]
    in_words(bad.value.problems)


def test_a_deal_follows_its_seed_and_tosses_a_coin_unless_told(load):
    outcomes = [run_scenario(load(f"{DEALT}seed: {seed}")).outcome for seed in (*range(6), 0)]
    assert outcomes[0] == outcomes[-1] != outcomes[1]
    assert {outcome["first"] for outcome in outcomes} == {"p1", "p2"}
    assert {run_scenario(load(f"{DEALT}seed: {seed}\nfirst: p2")).outcome["first"] for seed in range(6)} == {"p2"}


def test_installed_decks_by_name(load):
    first, second = starters("musume")
    loaded = load(f"format: 1\ngame: musume\ndecks: {{p1: {first.name.en}, p2: {second.name.ja}}}")
    assert sorted(loaded.matchup.decks[1]) == sorted(second.card_list())
    assert run_scenario(loaded).outcome["step"] == "setup"


def test_a_subclass_adds_keys(load):
    class Puzzle(Scenario):
        puzzle: str

    assert load(LBX + "puzzle: win", Puzzle).scenario.puzzle == "win"


@pytest.mark.parametrize("name", GAME_NAMES)
def test_any_turns_start_reads_back_as_the_same_game(name, load):
    pool, rng = load_pool(name), Rng(5)
    game = GAMES[name].deal(Matchup.of(pool, *(deck.card_list() for deck in starters(name))), 5)
    frames, turns = game.begin(), 0
    while game.question and turns < 10:
        for position, seed in filter(None, (frame.opening() for frame in frames)):
            again = load(scenario_text(name, pool, position, seed, "a: [/] #1")).new_game()
            again.begin()
            assert (again.view(0), again.view(1), again.rng.state) == (game.view(0), game.view(1), game.rng.state)
            assert (again.outcome(), again.cards) == (game.outcome(), game.cards)
            turns += 1
        frames = game.play(game.question.seat, rng.choice(game.legal_moves()))
    assert turns > 3
