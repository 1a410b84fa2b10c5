"""Measures how often the coach stops each bot's moves, and how long it looks, and prints the figures as Markdown.

    python -m benchmarks.coach

The bot plays `easy`, with the starter decks and open hands, as in the coached game. Every stopped move is played
anyway, and is then put to a review's `judge` with another seed. The hint is the plain mode's.
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks.markdown import row, table
from danbo_tui.bots.players import BOTS, choose
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1, P2
from danbo_tui.core.words import GAME_NAMES, BotLevel, GameName
from danbo_tui.teach.lessons.course import coached_game
from danbo_tui.teach.review.judge import QUICK, judge
from danbo_tui.teach.slips import Situation, find_slip, needs_no_look
from danbo_tui.text.translator import Translator

LEVELS: tuple[BotLevel, ...] = ("random", "easy", "hard")


class Look(NamedTuple):
    """The coach's work on one move."""

    seconds: float
    stopped: bool = False
    wastes_turn: bool = False
    faulted: bool = False
    """A review finds the stopped move worse than `good`."""


def looks(name: GameName, level: BotLevel, seed: int) -> Iterator[Look]:
    record = coached_game(name, level, Translator("en"))
    record.seed = seed
    game, matchup, rng = record.begin().game, record.matchup, Rng(seed)
    bots = BOTS[level](name, matchup), BOTS["easy"](name, matchup)
    while game.question:
        seat = game.question.seat
        view = game.view(seat)
        move = bots[seat].answer(view, rng)
        if seat == P1 and len(view.legal) > 1:
            situation = Situation(view, matchup, rng.next(), game.view(P2).sides[P2].hand)
            started, slip = time.process_time(), None
            if not needs_no_look(situation, move):
                slip = find_slip(situation, move, choose("hard", view, matchup, Rng(situation.seed)))
            seconds = time.process_time() - started
            faulted = bool(slip) and judge(view, matchup, move, rng.next(), QUICK).verdict not in ("best", "good")
            yield Look(seconds, bool(slip), situation.wastes_turn(move), faulted)
        game.apply(move)


def figures(found: Sequence[Look]) -> list[str]:
    stops = [each for each in found if each.stopped]
    waits = [each.seconds for each in stops]
    others = [each.seconds for each in found if not each.stopped]
    return [
        f"{len(stops)} of {len(found)} ({len(stops) / len(found):.1%})",
        str(sum(each.wastes_turn for each in stops)),
        str(sum(each.faulted for each in stops)),
        f"{1000 * median(others):.0f}, {1000 * quantiles(others, n=20)[-1]:.0f}",
        f"{1000 * median(waits):.0f}, {1000 * max(waits):.0f}" if stops else "",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures the coach.")
    parser.add_argument("--game", choices=GAME_NAMES, help="only this game")
    parser.add_argument("--games", type=int, default=6, help="games for each bot (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="the first game's (default: %(default)s)")
    asked = parser.parse_args()
    if asked.games < 1:
        parser.error("--games must be 1 or more")
    timings = ["CPU ms a move let through: median, 95th percentile", "CPU ms a stop: median, most"]
    print(table(["Game", "Bot", "Moves stopped", "Of those, wasted turns", "A review agrees", *timings]))
    for name in [asked.game] if asked.game else GAME_NAMES:
        for level in LEVELS:
            found = [each for number in range(asked.games) for each in looks(name, level, asked.seed + number)]
            print(row((name, level, *figures(found))), flush=True)


if __name__ == "__main__":
    main()
