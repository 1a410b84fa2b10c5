import copy
import json
import os
import random
import subprocess
import sys
from dataclasses import replace

import pytest

from danbo_tui.formats.kinds import is_save
from danbo_tui.formats.problems import BadFile
from danbo_tui.hotseat.record import Player
from danbo_tui.present.replay_cursor import ReplayCursor
from danbo_tui.present.replay_exports import log_text
from danbo_tui.storage.saves import parse_save, read_save, read_summary, save_text
from danbo_tui.text.translator import Translator
from tests.support.games import random_game
from tests.support.saves import NAMES, kept, kept_data, kept_path, parsed, typed
from tests.support.sessions import lbx_record, make, seated


def complaint(text):
    with pytest.raises(BadFile) as caught:
        parse_save(text, "save.json")
    return str(caught.value)


@pytest.mark.parametrize("name", NAMES)
def test_a_format_1_save_opens_whole(name):
    """These files are never to be written again: every later version must open them."""
    record, data = kept(name), kept_data(name)
    history, mended = record.replay()
    assert not mended
    assert len(history) == len(data["moves"]) + 1
    assert history[-1].game.outcome() == data["outcome"]
    assert data["outcome"]["step"] == ("over" if name.endswith("finished") else "choose")
    assert record.players == (Player("Van", "Lance"), Player("カズ", "盾"))
    assert (record.options.best_of, record.score, record.undos) == (3, (1, 0), [(3, 0, (1, 0))])


@pytest.mark.parametrize("game", ["lbx", "musume"])
@pytest.mark.parametrize("seed", range(4))
def test_a_game_reads_back_as_it_was_written(game, seed):
    record, history = random_game(game, seed)
    text = save_text(record)
    again = parse_save(text)
    assert is_save(text) and save_text(again) == text
    assert again.matchup == record.matchup
    replayed, mended = again.replay()
    assert not mended
    assert [each.game.outcome() for each in replayed] == [each.game.outcome() for each in history]


def test_a_game_that_began_at_a_position_reads_back():
    session = seated(replace(lbx_record(), players=(Player('a"\\[/]'), Player("../b", bot="hard"))))
    make(session, "play HIGH")
    again = parse_save(save_text(session.record))
    assert again.players == session.record.players
    assert again.replay().history[-1].game.outcome()["p1"]["battle"] == "HIGH"


def test_a_summary_has_the_turn_and_the_result():
    outcome, summary = kept_data("musume-finished")["outcome"], read_summary(kept_path("musume-finished"))
    assert (summary.game, summary.turn, summary.winner) == ("musume", outcome["turn"], outcome["winner"])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"name": "Van"', '"name": "V\\u001b[2Jan"', "players.p1.name: The text holds a control character, U+001B"),
        ('"deck": "Lance"', '"deck": "\\u202e"', "players.p1.deck: The text holds a control character, U+202E"),
        ('"best_of": 3', '"best_of": "\\ud83d\\ude00\\\\ud801\\ud800"', "a control character, U+D800"),
        ('"best_of": 3', '"best_of": 0', "options.best_of: 0 is too small"),
        ('"first": null,', '"first": null', None),
        ('"seed": "', '"seed": "x', "is not a whole number"),
        ('"p1 pass"', '"p1 parse"', '"p1 parse" is not a move'),
        ('"p1 pass"', '"p1 play NOBODY"', "no definition of the card NOBODY"),
        ('{"after": 3,', '{"after": 999,', "after move 999"),
        ('"p2": {"deck": ["', '"p2": {"deck": ["2 ', "openings.position.p2: These are not the cards"),
        ('"decks": {"p1": [', '"decks": {"p1": ["GHOST", ', "no definition of the card GHOST"),
        ('"kind": "lbx"', '"kind": "lxb"', 'Unknown word "lxb"'),
    ],
)
def test_damage_is_reported_with_its_line_and_cause(old, new, cause):
    text = kept_path("lbx-finished").read_text(encoding="utf-8")
    line = text[: text.index(old)].count("\n") + 1
    first = complaint(text.replace(old, new, 1)).splitlines()[0]
    # A missing comma is noticed on the next line.
    assert first.startswith(f"save.json:{line + (cause is None)}: ")
    assert (cause or "not valid JSON") in first


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 2, "kind": "save", "game": "chess", "novelty": 1}', "Format 2 is from a newer danbo"),
        ('{"format": 1, "kind": "save",\n "moves": ["p1 pa', "it stops before its end"),
        ('{"format": 1, "kind": "save", "moves": ' + "[" * 100_000, "nested too deeply"),
        ('{"format": 1, "kind": "save", "seed": ' + "9" * 5000 + "}", "an enormous number"),
        ('{"format": 1, "game": "lbx", "cards": []}', "not a saved game"),
        ("3 FAN1-001", "not a saved game"),
        ("", "The file is empty"),
    ],
    ids=range(7),
)
def test_what_cannot_be_read_at_all_gets_one_message(text, cause):
    (message,) = complaint(text).splitlines()
    assert cause in message


def test_a_deck_that_cannot_be_dealt_is_refused():
    data = kept_data("musume-finished")
    tactic = next(card["id"] for card in data["cards"] if card["kind"] == "tactic")
    data["decks"]["p1"] = [f"50 {tactic}"]
    assert "(M1)" in complaint(json.dumps(data))


ODD_VALUES = [None, True, 0, -1, 2, 99, 10**30, 1.5, float("nan"), "", "p1", "draw", "main", "\ud800", [], {}, [[]]]


def places(value):
    """Every list or mapping in `value`, with each of its keys."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def mutate(data, rng):
    """Changes a value under one top-level key, often to a value that is valid elsewhere in the file."""
    top = rng.choice([*data, "moves", "openings", "cards", "cards"])
    holder, key = rng.choice([(data, top), *places(data[top])])
    alike = [each[at] for each, at in places(data) if at == key or (type(at) is type(key) is int and each is holder)]
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = copy.deepcopy(rng.choice(rng.choice([ODD_VALUES, alike, alike])))


def survives(path):
    """Whether the file opens. If it does, it must also list, replay, tell its story and play on."""
    try:
        read_summary(path)
        record = read_save(path)
    except BadFile as bad:
        assert all(problem.text(Translator(language)) for problem in bad.problems for language in ("en", "ja"))
        return False
    assert log_text(ReplayCursor(record), Translator("en"))
    assert typed(record.branch(len(record.moves)), *"111")
    return True


@pytest.mark.parametrize("name", NAMES)
def test_no_mutation_ends_in_a_traceback(name, tmp_path):
    rng, path, opened = random.Random(name), tmp_path / "save.json", set()
    for _ in range(int(os.environ.get("DANBO_MUTATIONS", 25))):
        data = kept_data(name)
        mutate(data, rng)
        path.write_text(json.dumps(data), encoding="utf-8")
        opened.add(survives(path))
    assert opened == {True, False}


def test_no_bytes_end_in_a_traceback(tmp_path):
    rng, path, whole = random.Random(0), tmp_path / "save.json", kept_path("lbx-mid-effect").read_bytes()
    for _ in range(60):
        start = rng.randrange(len(whole))
        path.write_bytes(whole[:start] + rng.randbytes(rng.randrange(3)) + whole[start + rng.choice((1, 40, 10**6)) :])
        survives(path)


def test_other_tools_may_rewrite_a_save():
    data = kept_data("musume-finished")
    assert not parse_save(json.dumps(data, sort_keys=True, separators=(",", ":"))).replay().mended
    assert not parsed(data).replay().mended


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_game_replays_the_same_under_any_hash_seed(hash_seed):
    names = [name for name in NAMES if name.endswith("finished")]
    program = "import sys, danbo_tui.cli as cli; [cli.main(['replay', path, '--json']) for path in sys.argv[1:]]"
    command, env = [sys.executable, "-c", program, *map(kept_path, names)], {**os.environ, "PYTHONHASHSEED": hash_seed}
    ran = subprocess.run(command, env=env, capture_output=True, encoding="utf-8", check=True)
    # Had the moves led anywhere else, there would be a notice.
    assert ran.stderr == ""
    outcomes = list(map(json.loads, ran.stdout.splitlines()))
    assert outcomes == [kept_data(name)["outcome"] | {"refused": None} for name in names]
