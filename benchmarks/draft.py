"""Whether a draft's picks matter, and whether picking first does: `python -m benchmarks.draft`.

`normal` plays both decks of each draft, and the seats take turns to be first.
"""

import argparse
import time
from collections import Counter
from statistics import mean, stdev

from benchmarks.markdown import judged, row, table
from danbo_tui.bots.players import BOTS
from danbo_tui.bots.simulation import play_game
from danbo_tui.core.seats import P1
from danbo_tui.core.words import BOT_LEVELS, GAME_NAMES, BotLevel, GameName
from danbo_tui.draft.dealing import deal
from danbo_tui.draft.match import matchup
from danbo_tui.draft.model import DraftSetup
from danbo_tui.draft.picking import bot_pick
from danbo_tui.draft.pool import installed_cards
from danbo_tui.hotseat.record import Player

TARGETS: dict[tuple[BotLevel, BotLevel], tuple[float, float]] = {
    ("normal", "random"): (0.6, 1.0),
    ("normal", "normal"): (0.45, 0.55),
}


def p1_share(game: GameName, levels: tuple[BotLevel, BotLevel], seed: int, games: int) -> float:
    """Of one draft's games, a draw counting half. p1 picks first if the levels are alike, else every other time."""
    first = P1 if levels[0] == levels[1] else seed % 2
    draft = deal(DraftSetup(game, (Player("p1"), Player("p2")), seed, first=first), installed_cards(game, own=False))
    while not draft.is_over:
        draft.take(bot_pick(draft, levels[draft.picker]))
    decks = matchup(draft)
    bot = BOTS["normal"](game, decks)
    winners = Counter(play_game(game, decks, [bot, bot], seed, number).winner for number in range(games))
    return (winners["p1"] + winners["draw"] / 2) / games


def measured(game: GameName, levels: tuple[BotLevel, BotLevel], seeds: range, games: int) -> list[str]:
    started = time.process_time()
    shares = [p1_share(game, levels, seed, games) for seed in seeds]
    # By drafts, since the games of one draft are not independent.
    share, error = mean(shares), 1.96 * stdev(shares) / len(shares) ** 0.5
    low, high = TARGETS.get(levels, (0, 0))
    target = judged(f"{low:.0%}-{high:.0%}", low <= share <= high) if high else ""
    pickers = f"{levels[0]}, picking first" if levels[0] == levels[1] else levels[0]
    return [game, pickers, levels[1], f"{share:.1%} ± {error:.1%}", target, f"{time.process_time() - started:.0f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAME_NAMES)
    parser.add_argument("--drafts", type=int, default=400)
    parser.add_argument("--games", type=int, default=8, help="for each draft")
    parser.add_argument("--seed", type=int, default=1, help="of the first draft")
    parser.add_argument("--levels", nargs=2, choices=BOT_LEVELS, help="one pair of pickers, in place of the usual two")
    asked = parser.parse_args()
    print(table(["Game", "Picked by", "Against", "Wins", "Target", "CPU seconds"]), flush=True)
    pairs: list[tuple[BotLevel, BotLevel]] = [tuple(asked.levels)] if asked.levels else list(TARGETS)
    for game in [asked.game] if asked.game else GAME_NAMES:
        for levels in pairs:
            seeds = range(asked.seed, asked.seed + asked.drafts)
            print(row(measured(game, levels, seeds, asked.games)), flush=True)


if __name__ == "__main__":
    main()
