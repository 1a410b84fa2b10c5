"""One recorded game of each kind: its seed and moves must go on giving the same events, or old saves replay wrongly."""

from dataclasses import fields

import pytest

from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import read_seated_move
from danbo_tui.core.seats import SEAT_NAMES
from danbo_tui.core.sums import Sum
from danbo_tui.games import GAMES
from danbo_tui.musume.cards import Skill
from tests.support.games import TESTS, engine_cards


def event_line(frame):
    event = frame.event(frame.event(None).seat)
    seat = "" if event.seat is None else SEAT_NAMES[event.seat]
    source = f"by {event.source}" if event.source else ""
    facts = [
        in_short(value)
        for field in fields(event)
        if field.name not in ("rule", "seat", "source") and (value := getattr(event, field.name)) != field.default
    ]
    return "    " + " ".join(filter(None, (event.rule, seat, type(event).__name__, *facts, source)))


def in_short(value):
    if isinstance(value, Sum):
        return str(value.total)
    if isinstance(value, Skill):
        return value.name.en
    return " ".join(value) if isinstance(value, tuple) else str(value)


def replayed(name, recording):
    """A recording is a seed, two deck lists and the moves. The indented lines are what came of them."""
    seed, deck1, deck2, *moves = (line for line in recording if not line.startswith(" "))
    matchup = Matchup.of(engine_cards(name), deck1.split()[1:], deck2.split()[1:])
    game = GAMES[name].deal(matchup, int(seed.split()[1]))
    lines = [seed, deck1, deck2, *map(event_line, game.begin())]
    for move in moves:
        lines += [move, *map(event_line, game.play(*read_seated_move(move)))]
    return lines


@pytest.mark.parametrize("name", GAMES)
def test_a_recorded_game_replays_event_for_event(name, tmp_path):
    recording = (TESTS / name / "playthrough.txt").read_text(encoding="utf-8").splitlines()
    lines = replayed(name, recording)
    (today := tmp_path / "playthrough.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
    assert lines == recording, f"if the change is meant, the new recording is {today}"
    assert "GameOver" in lines[-1].split()
