"""The search: measure a deck, move it round by round towards better ones, and confirm the gain on fresh games."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from math import inf
from random import Random

from danbo_tui.bots.parallel import in_parallel
from danbo_tui.bots.simulation import Rate
from danbo_tui.deck_search.budget import Budget
from danbo_tui.deck_search.choices import Choices, Counts
from danbo_tui.deck_search.climb import climb, promise
from danbo_tui.deck_search.model import Model, fitted_weights
from danbo_tui.deck_search.report import Report, gain_of, swaps_between
from danbo_tui.deck_search.trials import GAMES_PER_DECK, Played, Trial, Trials
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import DeckList

DECKS_PER_TRIAL = 8
SHORTEST_ROUND = 16
ROUND_GROWTH = 0.1
"""A round has so many trials, and this share of those before it: the more is known, the less one trial changes."""
WIDEST_VARIATION = 0.5
NARROWEST_VARIATION = 0.25
"""The share of the deck that is swapped in a trial, as the search starts and as it ends."""
CLIMB_STEPS = 500
INERTIA = 0.5
"""A swap must gain this many standard errors, or the deck would follow every run of luck."""

Run = Callable[[Iterable[Trial]], Iterator[tuple[Trial, list[Played]]]]


@dataclass(frozen=True)
class Request:
    """A legal deck to improve, against legal decks of the same game."""

    deck: DeckList
    against: Sequence[DeckList]
    seed: int = 1
    keep: Mapping[str, int] = field(default_factory=dict)
    """Copies that must stay."""
    most_swaps: int | None = None
    """How many copies may change."""
    checking: float = 0.2
    """The share of the budget for measuring the deck, and again for confirming the gain. With 0, it only searches."""
    fresh: bool = False
    """Whether to know nothing beforehand of the shipped cards."""


def improve(request: Request, budget: Budget, jobs: int = 1) -> Generator[Report, None, None]:
    """Reports as it goes; the last report's stage is `done`. Closing the generator stops the work. Raises OSError."""
    search = Search(request, budget)
    with in_parallel(search.trials.play, jobs) as run:
        for stage in (search.measure, search.explore, search.confirm):
            yield from stage(run)
    yield replace(search.report, stage="done", progress=1)


def first_report(request: Request) -> Report:
    """Before any game is played."""
    return Report("measuring", 0, 0, [Rate(0, 0)] * len(request.against), request.deck.cards)


class Search:
    def __init__(self, request: Request, budget: Budget) -> None:
        deck = request.deck
        self.request, self.budget = request, budget
        self.choices = Choices(deck, request.keep, Random(request.seed))
        self.model = Model(self.choices, {} if request.fresh else fitted_weights(deck.game))
        pool = load_pool(deck.game)
        needed = {*self.choices.cards, *(number for other in request.against for number in other.cards)}
        self.trials = Trials(deck, request.against, {key: pool[key] for key in needed if key in pool}, request.seed)
        self.given = self.best = Counter(deck.cards)
        self.report = first_report(request)
        self._numbers = count()
        self._games_begun = 0
        self._measured: dict[int, float] = {}
        """The given deck's wins, by the number of the trial."""

    def measure(self, run: Run) -> Iterator[Report]:
        trials = (Trial(number, [self.given], self.given) for number in self._numbers)
        for trial, (played,) in run(self._until(self.request.checking, trials)):
            self._measured[trial.number] = played.wins
            rates, opponent = self.report.rates[:], self.trials.opponent(trial)
            rates[opponent] = Rate(rates[opponent].times + played.wins, rates[opponent].games + GAMES_PER_DECK)
            yield self._update(trial, replace(self.report, rates=rates))

    def explore(self, run: Run) -> Iterator[Report]:
        end, done = 1 - self.request.checking, 0
        while True:
            results = []
            for trial, played in run(self._until(end, self._round(SHORTEST_ROUND + int(ROUND_GROWTH * done)))):
                results.append((trial, played))
                yield self._update(trial, replace(self.report, stage="searching"))
            # In order, so that the result doesn't depend on which core was quicker.
            for trial, played in sorted(results, key=lambda result: result[0].number):
                self.model.learn(trial.decks, [each.score for each in played])
            done += len(results)
            self._move_on()
            if self._spent() >= end:
                return

    def confirm(self, run: Run) -> Iterator[Report]:
        """Plays the best deck in the very deals that the given one was measured in."""
        numbers, pairs = sorted(self._measured) if self.report.swaps else [], {}
        for trial, (played,) in run(Trial(number, [self.best], self.given) for number in numbers):
            pairs[trial.number] = self._measured[trial.number], played.wins
            self._games_begun += GAMES_PER_DECK
            gain = self.report.gain
            # Working it out takes longer the more games there are.
            if len(pairs) % (1 + len(numbers) // 50) == 0 or len(pairs) == len(numbers):
                gain = gain_of([pairs[number] for number in sorted(pairs)], GAMES_PER_DECK)
            yield self._update(trial, replace(self.report, stage="confirming", gain=gain))

    def _round(self, trials: int) -> Iterator[Trial]:
        share = WIDEST_VARIATION + self._spent() * (NARROWEST_VARIATION - WIDEST_VARIATION)
        copies, weights = round(share * self.choices.size), promise(self.model, self.best)
        for _ in range(trials):
            decks = [self.choices.varied(self.best, copies, weights) for _ in range(DECKS_PER_TRIAL)]
            yield Trial(next(self._numbers), decks, self.best)

    def _move_on(self) -> None:
        """Fits the model to all the games so far, and takes the deck that it likes best."""
        self.model.fit()
        last, most = self.best, self.request.most_swaps
        inertia = INERTIA * min(self.model.errors.mean(), self.model.weights.std())
        # Where few swaps are wanted, it is the deck as it was given that is to be left alone.
        anchor = last if most is None else self.given

        def penalty(deck: Counts) -> float:
            swapped = (deck - anchor).total()
            return inf if most is not None and swapped > most else inertia * swapped

        self.best = climb(self.model, last, CLIMB_STEPS, penalty)
        self.model.forget((self.best - last).total() / self.choices.size / 2)
        worths = dict(sorted(self.model.worths(self.given).items(), key=lambda item: -item[1]))
        swaps = swaps_between(self.given, self.best, worths, self.choices.cards)
        self.report = replace(self.report, cards=dict(sorted(self.best.items())), swaps=swaps, worths=worths)

    def _until(self, share: float, trials: Iterator[Trial]) -> Iterator[Trial]:
        while self._spent() < share and (trial := next(trials, None)):
            self._games_begun += GAMES_PER_DECK * len(trial.decks)
            yield trial

    def _spent(self) -> float:
        return self.budget.spent(self._games_begun)

    def _update(self, trial: Trial, report: Report) -> Report:
        self.budget.start()
        self.report = replace(report, progress=self._spent(), games=report.games + GAMES_PER_DECK * len(trial.decks))
        return self.report
