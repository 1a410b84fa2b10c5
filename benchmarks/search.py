"""Searches for the strongest decks that the shipped cards allow, from random ones, and prints them as Markdown.

    python -m benchmarks.search lbx --against tournament --seconds 600 --runs 3 --seed 1

It is the search of `danbo deck improve`, knowing nothing beforehand. Each find is then measured in the games that
`danbo simulate` plays. It exits with 1 if one wins more often than its target.
"""

import argparse
import sys
import time
from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean

from benchmarks.markdown import table
from danbo_tui.bots.parallel import in_parallel
from danbo_tui.bots.series import Series, play_all
from danbo_tui.bots.simulation import Rate, Tally
from danbo_tui.core.names import Bilingual
from danbo_tui.core.words import GAME_NAMES, BotLevel, GameName
from danbo_tui.deck_search.budget import Budget
from danbo_tui.deck_search.choices import Choices
from danbo_tui.deck_search.games import BUILDING
from danbo_tui.deck_search.search import Request, Search
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import DeckList, deck_text, find_deck, shipped_decks
from danbo_tui.formats.decks.sharing import matchup_of
from danbo_tui.hotseat.record import Player

MOST_WINS = {"tournament": 0.6, "casual": 0.75}
"""Against the tournament decks, and against the starter and theme decks."""
LEAST_LIKED = 10


def decks_called(game: GameName, word: str) -> list[DeckList]:
    if word not in MOST_WINS:
        return [find_deck(word, game)]
    return [deck for deck in shipped_decks(game) if (deck.tier == "tournament") == (word == "tournament")]


def random_deck(game: GameName, keep: Counter[str], seed: int) -> DeckList:
    empty = DeckList(Bilingual.plain(f"Find {seed}"), game, {})
    cards = Choices(empty, keep, Random(seed)).filled(keep)
    if cards is None:
        sys.exit("No legal deck holds those cards.")
    return replace(empty, cards=cards)


def find(request: Request, budget: Budget) -> tuple[DeckList, dict[str, float], int]:
    """The best deck, what every card would be worth in it, and the number of games that the search took."""
    search = Search(request, budget)
    with in_parallel(search.trials.play, jobs=1) as run:
        deque(search.explore(run), maxlen=0)
    return replace(request.deck, cards=search.report.cards), search.model.worths(search.best), search.report.games


def wins(deck: DeckList, against: Sequence[DeckList], level: BotLevel, games: int, seed: int) -> list[Rate]:
    """Against each deck, with `level` on both sides and about so many games in all. A draw counts as half."""
    pool, players = load_pool(deck.game), (Player("", "", level), Player("", "", level))
    each = max(2, games // len(against))
    series = [
        Series(deck.game, matchup_of(pool, deck, other), players, each, seed + index)
        for index, other in enumerate(against)
    ]
    tallies = [Tally() for _ in series]
    for index, more in play_all(series, jobs=1):
        tallies[index] += more
    return [Rate(tally.wins["p1"] + tally.wins["draw"] / 2, tally.games) for tally in tallies]


def measured(deck: DeckList, against: Sequence[DeckList], level: BotLevel, games: int, seed: int) -> Rate:
    """Prints a deck's wins, and gives them over all its opponents."""
    rates = wins(deck, against, level, games, seed)
    overall = Rate(sum(rate.times for rate in rates), sum(rate.games for rate in rates))
    low, high = overall.interval
    each = ", ".join(f"{other.name.en} {rate.share:.0%}" for other, rate in zip(against, rates, strict=True))
    print(f"{deck.name.en}, `{level}`: **{overall.share:.1%}** ({low:.1%} to {high:.1%}) of {overall.games}. {each}\n")
    return overall


def cards_table(game: GameName, finds: Sequence[DeckList], worths: Sequence[dict[str, float]], every: bool) -> str:
    """Each card's worth beside the average card of a find, in hundredths of a score, the least liked first."""
    pool, rows = load_pool(game), []
    for number in sorted(worths[0], key=lambda number: fmean(each[number] for each in worths)):
        worth = 100 * fmean(each[number] for each in worths)
        copies = " ".join(str(deck.cards.get(number, 0)) for deck in finds)
        rows.append([f"{number} {pool[number].name.en}", f"{worth:+.1f}", copies])
    return table(["Card", "Worth", "Copies in each find"], rows if every else rows[:LEAST_LIKED])


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Searches for the strongest decks of a game, on one core.")
    add = parser.add_argument
    add("game", choices=GAME_NAMES)
    add("--against", nargs="+", default=["tournament"], metavar="DECK", help="decks, `tournament` or `casual`")
    add("--seconds", type=float, default=600, help="for all the runs together; 0 only measures --start")
    add("--runs", type=int, default=1, help="searches, each from another random deck")
    add("--seed", type=int, default=1)
    add("--start", metavar="DECK", help="a deck to start from, in place of a random one")
    add("--keep", nargs="+", default=[], metavar="CARD", help="numbers of cards that stay, with all copies allowed")
    add("--games", type=int, default=1200, help="to measure each find with `normal`")
    add("--hard", type=int, default=0, metavar="GAMES", help="to measure the best find with `hard`")
    add("--all-cards", action="store_true", help="list every card's worth, not only the least liked")
    add("--save", type=Path, metavar="DIR", help="a folder for the finds")
    return parser.parse_args()


def main() -> int:
    asked = arguments()
    game, finds, worths, rates = asked.game, [], [], []
    against = [deck for word in asked.against for deck in decks_called(game, word)]
    keep = Counter(dict.fromkeys(asked.keep, BUILDING[game].most_copies))
    for seed in range(asked.seed * asked.runs, (asked.seed + 1) * asked.runs):
        deck = find_deck(asked.start, game) if asked.start else random_deck(game, keep, seed)
        if asked.seconds:
            request = Request(deck, against, seed, keep & Counter(deck.cards), checking=0, fresh=True)
            started = time.process_time()
            deck, worth, games = find(request, Budget(seconds=asked.seconds / asked.runs, clock=time.process_time))
            worths.append(worth)
            print(f"{games} games in {time.process_time() - started:.0f} CPU seconds.\n")
            print(f"```text\n{deck_text(deck, 'en')}```\n")
        if asked.save:
            asked.save.mkdir(parents=True, exist_ok=True)
            (asked.save / f"{game}-{seed}.txt").write_text(deck_text(deck, "en"), encoding="utf-8")
        finds.append(deck)
        rates.append(measured(deck, against, "normal", asked.games, seed + 1000).share)
        sys.stdout.flush()
    if asked.hard:
        measured(finds[rates.index(max(rates))], against, "hard", asked.hard, asked.seed)
    if worths:
        print(cards_table(game, finds, worths, asked.all_cards))
    return int(max(rates) > MOST_WINS.get(" ".join(asked.against), 1))


if __name__ == "__main__":
    sys.exit(main())
