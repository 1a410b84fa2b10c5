"""`danbo review`: how finished games were played."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Context, Option

from danbo_tui.cli.parameters import Files, Json, Seed
from danbo_tui.cli.progress import ProgressBar, bar
from danbo_tui.cli.terminal import FAILED, FINE, Terminal
from danbo_tui.core.moves import Move, notate
from danbo_tui.core.seats import SEAT_NAMES, SEATS, Seat
from danbo_tui.core.view import View
from danbo_tui.formats.problems import BadFile, Problem
from danbo_tui.hotseat.record import Record
from danbo_tui.present.replay_exports import verdict
from danbo_tui.storage.saves import read_save
from danbo_tui.teach.review.analysis import SEED, reviewing
from danbo_tui.teach.review.explanation import explain, rule_of
from danbo_tui.teach.review.games import REVIEWS
from danbo_tui.teach.review.graph import graph_of
from danbo_tui.teach.review.model import Decision, Review
from danbo_tui.teach.review.store import keep_review, kept_review

DIGITS = 4
GRAPH_WIDTH = 40


def review(
    context: Context,
    files: Files,
    json: Json = False,
    seed: Seed = None,
    graph_only: Annotated[bool, Option("--graph-only")] = False,
) -> int:
    terminal: Terminal = context.obj
    status, shown = FINE, 0
    for path in files:
        try:
            record = _finished_game(path)
        except BadFile as bad:
            terminal.report(bad.problems)
            status = FAILED
            continue
        history, mended = record.replay()
        if mended:
            terminal.warn(f"{path}: {terminal.say('review_report.mended')}")
        if graph_only:
            found = Review(graph_of(record, history))
        else:
            found = _reviewed(terminal, record, SEED if seed is None else seed)
        if json:
            terminal.show_json(_as_json(found))
        else:
            terminal.show("\n" * bool(shown) + "\n".join(_Report(terminal, record, found).lines(path)))
        shown += 1
    return status


def _finished_game(path: Path) -> Record:
    record = read_save(path)
    if record.winner is None:
        raise BadFile([Problem("review_report.unfinished", file=str(path))])
    return record


def _reviewed(terminal: Terminal, record: Record, seed: int) -> Review:
    if kept := kept_review(record, seed):
        return kept
    with closing(ProgressBar(terminal)) as progress:
        for found in reviewing(record, seed):
            progress.show(found.progress, terminal.say("review_report.working"))
    keep_review(record, found, seed)
    return found


def _as_json(found: Review) -> dict[str, object]:
    graph = [{"turn": point.turn, "p1": round(point.p1, DIGITS)} for point in found.graph if not point.final]
    if not found.done:
        return {"graph": graph}
    decisions = [
        {
            "after": after,
            "seat": SEAT_NAMES[seat],
            "played": notate(seat, judgement.played),
            "best": notate(seat, judgement.best),
            "loss": round(judgement.loss, DIGITS),
            "verdict": judgement.verdict,
        }
        for after, _, seat, judgement in found.decisions
    ]
    players = {
        name: {
            "decisions": player.decisions,
            "error_rate": round(player.error_rate, DIGITS),
            "luck": round(player.luck.total, DIGITS),
        }
        for name, player in zip(SEAT_NAMES, map(found.player, SEATS), strict=True)
    }
    return {"graph": graph, "decisions": decisions, "players": players}


class _Report:
    """A review in words. One that isn't done has only its graph."""

    def __init__(self, terminal: Terminal, record: Record, found: Review) -> None:
        self.terminal, self.record, self.found = terminal, record, found
        self.narrator = record.narrator(terminal.say)
        self.history = record.replay().history if found.done else []

    def say(self, key: str, /, **facts: object) -> str:
        return self.narrator.say(f"review_report.{key}", **facts)

    def lines(self, path: Path) -> Iterator[str]:
        record, say = self.record, self.narrator.say
        p1, p2 = (player.billing(say) for player in record.players)
        yield str(path)
        yield say("plain.title", game=say(f"word.{record.game}"), p1=p1, p2=p2)
        yield verdict(record.winner, record.players, say)
        yield ""
        yield self.say("graph", player=record.names[0])
        for point in self.found.graph:
            if not point.final:
                yield f"{point.turn:>4} {bar(point.p1, GRAPH_WIDTH, self.terminal)} {point.p1:>4.0%}"
        if self.found.done:
            for seat in SEATS:
                yield from ("", record.names[seat])
                yield from (f"  {line}" for line in self._player(seat))
            yield from ("", self.say("points"))

    def _player(self, seat: Seat) -> Iterator[str]:
        player, gambles = self.found.player(seat), REVIEWS[self.record.game].gambles
        if player.grade:
            grade, rate = self.say(f"grade.{player.grade}"), f"{100 * player.error_rate:.1f}"
            yield self.say("skill", grade=grade, rate=rate, count=player.decisions)
        else:
            yield self.say("no_decisions")
        # Rounded first, so that the parts add up to the total.
        draws, staked = round(100 * player.luck.draws), round(100 * getattr(player.luck, gambles))
        yield self.say(f"luck.{gambles}", total=draws + staked, draws=draws, gambles=staked)
        if player.grade:
            yield self.say("costliest" if player.costliest else "flawless")
        for decision in player.costliest:
            yield from self._costly(decision)
        if player.finest:
            yield self.say("finest")
            yield from self._finest(player.finest)

    def _costly(self, decision: Decision) -> Iterator[str]:
        judgement, view = decision.judgement, self._view(decision)
        played, best = self._labels(view, judgement.played, judgement.best)
        word = self.say(f"verdict.{judgement.verdict}")
        yield "  " + self.say("costly", turn=decision.turn, move=played, verdict=word, loss=round(100 * judgement.loss))
        yield "    " + self.say("better", move=best, rule=rule_of(view, judgement))
        yield "    " + explain(view, judgement, self.record.matchup, self.narrator)

    def _finest(self, decision: Decision) -> Iterator[str]:
        judgement, view = decision.judgement, self._view(decision)
        assert judgement.rival is not None
        played, rival = self._labels(view, judgement.played, judgement.rival)
        yield "  " + self.say("fine", turn=decision.turn, move=played)
        yield "    " + self.say("rival", move=rival, margin=round(100 * judgement.margin))
        yield "    " + explain(view, judgement, self.record.matchup, self.narrator)

    def _labels(self, view: View, *moves: Move) -> list[str]:
        return [self.narrator.move_among(move, moves, view) for move in moves]

    def _view(self, decision: Decision) -> View:
        return self.history[decision.after].game.view(decision.seat)
