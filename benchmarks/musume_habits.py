"""For the Soukou Musume balance figures: players who never weigh one skill against another, and what a game showed."""

from abc import abstractmethod
from collections import Counter

from danbo_tui.bots.players import Look, NormalBot
from danbo_tui.bots.simulation import Outcome
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import Seat
from danbo_tui.games import GAMES
from danbo_tui.musume.cards import Skill
from danbo_tui.musume.engine import MusumeEngine
from danbo_tui.musume.state import MAIN


class TakesBiggest(NormalBot):
    """`normal`, except that when it uses a skill, it is the one with the most damage. Of equals it takes its own."""

    def choose(self, legal: list[Move], look: Look, rng: Rng) -> Move:
        choice, skills = super().choose(legal, look, rng), [move for move in legal if move.kind == "skill"]
        if choice.kind != "skill" or len(skills) == 1:
            return choice
        game = self.imagine(look(), rng)
        assert isinstance(game, MusumeEngine)
        return max(skills, key=lambda move: (self.damage(game, move), move == choice))

    @abstractmethod
    def damage(self, game: MusumeEngine, move: Move) -> float: ...


class BiggestPrinted(TakesBiggest):
    def damage(self, game: MusumeEngine, move: Move) -> float:
        return _skill_of(game, move).damage or 0


class BiggestForecast(TakesBiggest):
    """Where luck has a say, it goes by the middle of the forecast."""

    def damage(self, game: MusumeEngine, move: Move) -> float:
        forecast = game.forecast(move)
        return (forecast.sure.total + forecast.lucky.total) / 2 if forecast else 0


def _skill_of(game: MusumeEngine, move: Move) -> Skill:
    assert game.question is not None
    return game.sides[game.question.seat].units[MAIN].skills()[int(move.args[0]) - 1]


def feats(outcome: Outcome, matchup: Matchup, seat: Seat) -> set[str]:
    """Which of these a player did: `spare` (paid with a unit from the hand) and `ex` (used an EX skill)."""
    game, done = GAMES["musume"].deal(matchup, outcome.seed, outcome.first), set()
    assert isinstance(game, MusumeEngine)
    game.run()
    side = game.sides[seat]
    for mover, move in outcome.moves:
        if mover == seat and move.kind == "skill" and _skill_of(game, move).ex:
            done.add("ex")
        hand, discard = Counter(side.hand), Counter(side.discard)
        game.apply(move)
        spent = (hand - Counter(side.hand)) & (Counter(side.discard) - discard)
        if mover == seat and any(game.cards[card].kind == "unit" for card in spent):
            done.add("spare")
    return done
