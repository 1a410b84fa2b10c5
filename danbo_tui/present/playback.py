"""The moves that a player looked away from, as steps for the table to show or as a list."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from danbo_tui.hotseat.log import Log
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.options import card_words
from danbo_tui.present.prompt import Option, Prompt
from danbo_tui.present.table_model import TableModel

SECONDS_A_MOVE = 0.7
SECONDS_IN_ALL = 4.0


class PlaybackStep(NamedTuple):
    """The table just after one move."""

    model: TableModel
    log: Log
    """What came before the move, whose own sentences are in the prompt."""
    prompt: Prompt


def seconds_a_move(moves: int) -> float:
    return min(SECONDS_A_MOVE, SECONDS_IN_ALL / moves)


def playback_step(now: TableModel, log: Log) -> PlaybackStep:
    """The last move of `log`: its first sentence over the cards that it showed, and then the rest."""
    played = log.history[-1]
    assert played.seat is not None
    view = played.game.view(None)
    model = TableModel(view, now.narrator, (None, None), log.this_turn(), art=now.art, ascii=now.ascii)
    faces = [PRESENTERS[view.game].face(model, played.seat, card_id) for card_id in _cards_shown(log)]
    first, *rest = _sentences(model, log) or [""]
    before = Log(log.history[:-1])
    return PlaybackStep(model, before, Prompt(first, played.seat, faces=faces, notes=rest, start=None))


def with_moves_listed(pause: Prompt, model: TableModel, missed: Sequence[Log]) -> Prompt:
    """The "both look" prompt with a row for each move. Choosing a row goes on, as the first button does."""
    rows = []
    for log in missed:
        first, *rest = _sentences(model, log) or [""]
        cards = [card_words(model, card_id) for card_id in _cards_shown(log)[:1]]
        rows.append(Option(model.say("word.space").join([first, *rest]), pause.buttons[0].does, detail=[*rest, *cards]))
    return replace(pause, text=model.say("table.missed"), picture=None, rows=rows, start=len(rows))


def _sentences(model: TableModel, log: Log) -> list[str]:
    lines = takewhile(lambda line: line.move == len(log.history) - 1, log.newest_first(model.narrator))
    return [line.text for line in lines][::-1]


def _cards_shown(log: Log) -> list[str]:
    events = (frame.event(None) for frame in log.history[-1].frames)
    return list(dict.fromkeys(card for event in events for card in (event.source, *event.shown) if card))
