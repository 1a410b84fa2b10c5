"""Finished games in the user's folder, made from the saves that the first release wrote."""

import json
from datetime import datetime, timedelta

from danbo_tui.score.error_rates import read_error_rates
from danbo_tui.score.history import load_history
from danbo_tui.score.records import player_records
from danbo_tui.storage.save_index import saves_folder
from danbo_tui.storage.saves import read_save
from danbo_tui.teach.review.graph import Point
from danbo_tui.teach.review.judge import Judgement
from danbo_tui.teach.review.model import Decision, Review
from danbo_tui.teach.review.store import keep_review
from danbo_tui.text.translator import Translator
from tests.support.saves import kept_data

EN, JA = Translator("en"), Translator("ja")


def store_game(p1="Van", p2="Kaz", winner="p1", game="lbx", **changes):
    """A day after the last one. A player is a name, or the keys of a save's player."""
    data = kept_data(f"{game}-finished")
    players = [{"name": player} if isinstance(player, str) else player for player in (p1, p2)]
    data |= {"players": {"p1": players[0], "p2": players[1]}, "winner": winner, "outcome": None, **changes}
    saves_folder().mkdir(parents=True, exist_ok=True)
    number = len(list(saves_folder().iterdir()))
    path = saves_folder() / f"{datetime(2026, 1, 1) + timedelta(number):%Y-%m-%d-%H%M}-{game}-{number:08x}.json"
    path.write_text(json.dumps(data), encoding="utf-8")
    return path


def store_review(path, *losses):
    """Of p1's first moves, which lose so much each."""
    record = read_save(path)
    own = [(after, move) for after, (seat, move) in enumerate(record.moves) if seat == 0]
    decisions = tuple(
        Decision(after, 1, 0, Judgement(move, move, loss, "good", (move,), 0.5))
        for (after, move), loss in zip(own, losses, strict=False)
    )
    keep_review(record, Review((Point(1, len(record.moves), 1, final=True),), decisions, progress=1))


def records(say=EN, game=None):
    history = load_history()
    return {record.name: record for record in player_records(history, read_error_rates(history), say, game)}


def totals(**options):
    """Wins, losses and draws, by name."""
    tallies = {name: record.total for name, record in records(**options).items()}
    return {name: (tally["win"], tally["loss"], tally["draw"]) for name, tally in tallies.items()}
