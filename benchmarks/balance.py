"""Measures the shipped decks against each other, `normal` against `normal`, and prints the figures as Markdown.

    python -m benchmarks.balance lbx --games 1000 --seed 1

It exits with 1 if a figure misses its target. What only one game is asked for is in `OWN_FIGURES`.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from statistics import fmean, median
from typing import NamedTuple

from benchmarks.markdown import judged, table
from benchmarks.musume_habits import BiggestForecast, BiggestPrinted, feats
from danbo_tui.bots.players import Bot, Look, NormalBot
from danbo_tui.bots.simulation import Outcome, play_game
from danbo_tui.core.events import Event
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1, P2, SEAT_NAMES, Seat
from danbo_tui.core.words import ATTRIBUTES, GAME_NAMES, GameName
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import DeckList, shipped_decks
from danbo_tui.games import GAMES
from danbo_tui.lbx.events import ActionTaken
from danbo_tui.musume.events import Equipped, JudgementEnded, Retreated
from danbo_tui.musume.unit_verbs import Inflicted
from danbo_tui.teach.lbx.deck_stats import action_chance


class Measure(NamedTuple):
    """One measure, taken once or for each of several decks or pairings, and the range that it should lie in."""

    label: str
    values: Sequence[float]
    low: float | None = None
    high: float | None = None
    unit: str = "%"

    def is_met(self) -> bool:
        low, high = min(self.values), max(self.values)
        return (self.low is None or low >= self.low) and (self.high is None or high <= self.high)

    def cells(self) -> list[str]:
        ends = dict.fromkeys(f"{round(end, 1):g}" for end in (min(self.values), max(self.values)))
        return [self.label, " to ".join(ends) + self.unit, judged(self._target(), self.is_met())]

    def _target(self) -> str:
        if self.low is None:
            return "none" if self.high is None else f"at most {self.high}{self.unit}"
        return f"at least {self.low}{self.unit}" if self.high is None else f"{self.low} to {self.high}{self.unit}"


def share(outcomes: Iterable[Outcome], seat_of: Callable[[Outcome], Seat]) -> float:
    """The percentage of games that a seat won. A draw counts as half."""
    return 100 * fmean(0.5 if each.winner == "draw" else each.winner == SEAT_NAMES[seat_of(each)] for each in outcomes)


@dataclass(frozen=True)
class Pairing:
    """The games between two decks."""

    decks: tuple[DeckList, DeckList]
    matchup: Matchup
    outcomes: list[Outcome]

    def wins(self, seat: Seat = P1) -> float:
        return share(self.outcomes, lambda outcome: seat)

    def first_player_wins(self) -> float:
        return share(self.outcomes, lambda outcome: outcome.first)

    def median(self, measure: Callable[[Outcome], float]) -> float:
        return median(map(measure, self.outcomes))


class League:
    """Every starter and theme deck against every other, and the tournament decks among themselves."""

    def __init__(self, game: GameName, games: int, seed: int) -> None:
        self.game = game
        self.games = games
        self.seed = seed
        self.decks = [deck for deck in shipped_decks(game) if deck.tier != "tournament"]
        self.pairings = [self.play(one, other) for one, other in combinations(self.decks, 2)]
        self.starters = self.pairings[0]
        strongest = [deck for deck in shipped_decks(game) if deck.tier == "tournament"]
        self.tournament = [self.play(one, other) for one, other in combinations(strongest, 2)]

    def play(self, one: DeckList, other: DeckList, bot: type[Bot] = NormalBot) -> Pairing:
        """`bot` with one deck against `normal` with the other: the games that `danbo simulate` plays for this seed."""
        matchup = Matchup.of(load_pool(self.game), one.card_list(), other.card_list())
        bots = bot(self.game, matchup), NormalBot(self.game, matchup)
        outcomes = [play_game(self.game, matchup, bots, self.seed, number) for number in range(self.games)]
        return Pairing((one, other), matchup, outcomes)

    def wins_of(self, deck: DeckList) -> dict[str, float]:
        """How often `deck` beats each of the others, by name."""
        return {
            pairing.decks[1 - seat].name.en: pairing.wins(seat)
            for pairing in self.pairings
            for seat in (P1, P2)
            if pairing.decks[seat] is deck
        }

    def overall(self, deck: DeckList) -> float:
        return fmean(self.wins_of(deck).values())


def shared_figures(league: League) -> Iterator[Measure]:
    yield Measure(
        "A deck's wins in one pairing", [each.wins(seat) for each in league.pairings for seat in (P1, P2)], 35, 65
    )
    yield Measure("A deck's wins over all its pairings", [league.overall(deck) for deck in league.decks], 45, 55)
    yield Measure(" against ".join(deck.name.en for deck in league.starters.decks), [league.starters.wins()], 45, 55)
    for pairing in league.tournament:
        yield Measure(" against ".join(deck.name.en for deck in pairing.decks), [pairing.wins()], 40, 60)


class NeverActs(NormalBot):
    """`normal`, except that it never takes an action (L9)."""

    def choose(self, legal: list[Move], look: Look, rng: Rng) -> Move:
        others = [move for move in legal if move.kind != "action"]
        return super().choose(others, look, rng) if len(others) > 1 else others[0]


def actions_in(outcome: Outcome, matchup: Matchup) -> list[ActionTaken]:
    game = GAMES["lbx"].deal(matchup, outcome.seed, outcome.first)
    game.run()
    events = (frame.event(None) for seat, move in outcome.moves for frame in game.play(seat, move))
    return [event for event in events if isinstance(event, ActionTaken)]


def lbx_actions(league: League) -> Iterator[Measure]:
    """How often actions succeed: in play, those that an Attack Function makes sure included, and on paper."""
    hits: dict[str, list[bool]] = {deck.name.en: [] for deck in league.decks}
    for pairing in league.pairings:
        for action in (each for game in pairing.outcomes for each in actions_in(game, pairing.matchup)):
            hits[pairing.decks[action.seat].name.en].append(action.hit)
    shares = {name: 100 * fmean(each or [0]) for name, each in hits.items()}
    for deck in league.starters.decks:
        name, cards = deck.name.en, [load_pool("lbx")[number] for number in deck.card_list()]
        chances = [chance for attribute in ATTRIBUTES if (chance := action_chance(cards, attribute)) is not None]
        yield Measure(f"{name}: actions that succeed in play", [shares.pop(name)], 55, 75)
        yield Measure(f"{name}: an action's chance, by attribute", [100 * float(each) for each in chances], 55, 75)
    yield Measure("Actions that succeed in play, by theme deck", list(shares.values()))


def lbx_figures(league: League) -> Iterator[Measure]:
    def functions(outcome: Outcome) -> int:
        return sum(move.kind == "function" for _, move in outcome.moves)

    pairings, starters = league.pairings, league.starters.decks
    first = [pairing.first_player_wins() for pairing in pairings]
    yield Measure("The first player's wins, over all pairings", [fmean(first)], 45, 55)
    yield Measure("The first player's wins, between the starters", [league.starters.first_player_wins()], 45, 55)
    yield Measure("The first player's wins, by pairing", first)
    yield Measure("Median turns, by pairing", [each.median(lambda game: game.turns) for each in pairings], 8, 14, "")
    yield Measure("Median Attack Functions, by pairing", [each.median(functions) for each in pairings], 3, unit="")
    mirrors = [league.play(deck, deck, NeverActs).wins() for deck in league.decks]
    yield Measure("Wins without actions, each deck against itself", mirrors, high=45)
    crossed = [league.play(one, other, NeverActs).wins() for one, other in (starters, starters[::-1])]
    yield Measure("Wins without actions, each starter against the other", crossed, high=45)
    yield from lbx_actions(league)


SIGHTS: dict[str, Callable[[Event], bool]] = {
    "a light state": lambda event: isinstance(event, Inflicted) and event.state == "light",
    "a medium state": lambda event: isinstance(event, Inflicted) and event.state == "medium",
    "a judgement": lambda event: isinstance(event, JudgementEnded),
    "a retreat": lambda event: isinstance(event, Retreated),
    "a uniform": lambda event: isinstance(event, Equipped),
}
"""What most Soukou Musume games between the starters should show."""


def sights_in(outcome: Outcome, matchup: Matchup) -> set[str]:
    game = GAMES["musume"].deal(matchup, outcome.seed, outcome.first)
    game.run()
    events = [frame.event(None) for seat, move in outcome.moves for frame in game.play(seat, move)]
    return {sight for sight, shows in SIGHTS.items() if any(map(shows, events))}


BIGGEST_SKILL: dict[str, type[Bot]] = {"printed": BiggestPrinted, "forecast": BiggestForecast}


def musume_choices(league: League) -> Iterator[Measure]:
    """Whether there is something to choose, and something to build towards."""
    starters = league.starters.decks
    for damage, bot in BIGGEST_SKILL.items():
        label = f"Wins by always taking the most {damage} damage"
        mirrors = [league.play(deck, deck, bot).wins() for deck in league.decks]
        yield Measure(f"{label}, each deck against itself", mirrors, high=42)
        crossed = [league.play(one, other, bot).wins() for one, other in (starters, starters[::-1])]
        yield Measure(f"{label}, each starter against the other", crossed, high=42)

    done: dict[str, list[set[str]]] = defaultdict(list)
    for pairing, seat in product([*league.pairings, *league.tournament], (P1, P2)):
        done[pairing.decks[seat].name.en] += [feats(game, pairing.matchup, seat) for game in pairing.outcomes]

    def how_often(feat: str, names: Iterable[str]) -> list[float]:
        return [100 * fmean(feat in game for game in done[name]) for name in names]

    yield Measure("Games in which a deck pays with a spare unit, by deck", how_often("spare", done), 33)
    yield Measure("Games in which a starter uses an EX skill", how_often("ex", (deck.name.en for deck in starters)), 50)


def musume_figures(league: League) -> Iterator[Measure]:
    pairings, starters = league.pairings, league.starters
    first = [pairing.first_player_wins() for pairing in pairings]
    yield Measure("The first player's wins, over all pairings", [fmean(first)], 45, 55)
    yield Measure("The first player's wins, between the starters", [starters.first_player_wins()], 45, 55)
    yield Measure("The first player's wins, by pairing", first)
    for label, some in (("pairing", pairings), ("tournament pairing", league.tournament)):
        yield Measure(f"Median turns, by {label}", [each.median(lambda game: game.turns) for each in some], 14, 20, "")
    yield from musume_choices(league)
    wrecks = [100 * fmean(game.ending == "wrecks" for game in each.outcomes) for each in pairings]
    yield Measure("Games that end in wrecks, by pairing", wrecks, 85)
    seen = [sights_in(outcome, starters.matchup) for outcome in starters.outcomes]
    for sight in SIGHTS:
        yield Measure(f"Games between the starters with {sight}", [100 * fmean(sight in each for each in seen)], 50)
    yield Measure("Games between the starters with all five", [100 * fmean(each == set(SIGHTS) for each in seen)], 50)


OWN_FIGURES: dict[GameName, Callable[[League], Iterable[Measure]]] = {"lbx": lbx_figures, "musume": musume_figures}


def wins_table(league: League) -> str:
    names, rows = [deck.name.en for deck in league.decks], []
    for deck in league.decks:
        wins = league.wins_of(deck)
        cells = [f"{wins[name]:.1f}" if name in wins else "-" for name in names]
        rows.append([deck.name.en, *cells, f"**{league.overall(deck):.1f}**"])
    return table(["Wins (%) against", *names, "All"], rows)


def main() -> int:
    parser = argparse.ArgumentParser(description="Measures the balance of a game's shipped decks.")
    parser.add_argument("game", choices=GAME_NAMES)
    parser.add_argument("--games", type=int, default=1000, help="games in each pairing (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="which deals are played (default: %(default)s)")
    asked = parser.parse_args()
    if asked.games < 1:
        parser.error("--games must be 1 or more")
    league = League(asked.game, asked.games, asked.seed)
    figures = [*shared_figures(league), *OWN_FIGURES[league.game](league)]
    print(wins_table(league), table(["Figure", "Measured", "Target"], map(Measure.cells, figures)), sep="\n\n")
    return 0 if all(figure.is_met() for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
