"""Playing a card's `text` by hand: the stops that give a player time for it, and the adjustments that they make.

An adjustment is accepted but never listed. It puts the open question back on the agenda, so the rules ask it afresh.
"""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from danbo_tui.core.adjust_notation import ADJUST
from danbo_tui.core.events import Adjusted, Passed
from danbo_tui.core.game import Game, Question
from danbo_tui.core.moves import DONE, Move, Refusal
from danbo_tui.core.seats import SEAT_NAMES, Seat
from danbo_tui.core.steps import Step

GameT = TypeVar("GameT", bound=Game, default=Game)

STOP = "by_hand"
_ADJUSTABLE = (STOP, "attack", "function", "action", "support", "main")


def stop(game: Game, seat: Seat, rule: str, card: str) -> None:
    """Puts a stop next on the agenda. Its `rule` says at which moment of the turn it stands."""
    game.agenda.append(Step(STOP, seat, rule, card=card, user=seat))


def is_stop(question: Step | None) -> bool:
    return question is not None and question.name == STOP


def ask(game: Game, step: Step) -> None:
    """A forecast has only the numbers to go by, and so doesn't stop."""
    if game.luck is None:
        game.question = step


def _go_on(game: Game, step: Step, move: Move) -> None:
    game.tell(Passed(step.rule, step.seat, STOP, source=step.card))


def _only_done(game: Game, step: Step) -> list[Move]:
    return [DONE]


def _no_objection(game: Game, step: Step, move: Move) -> None:
    return None


STOP_QUESTION: Question[Any] = Question(("done",), _only_done, _no_objection, _go_on)


def can_adjust(game: Game) -> bool:
    """Whether the player to move may adjust the table."""
    return game.matchup.by_hand and game.question is not None and game.question.name in _ADJUSTABLE


class Adjustment(NamedTuple):
    """An `adjust` move, made at `question`."""

    question: Step
    owner: Seat
    """Whose side it changes."""
    verb: str
    args: tuple[str, ...]

    @classmethod
    def of(cls, question: Step, move: Move) -> "Adjustment":
        return cls(question, SEAT_NAMES.index(move.args[0]), move.args[1], move.args[2:])

    @property
    def mover(self) -> Seat:
        return self.question.seat

    @property
    def rule(self) -> str:
        return self.question.rule

    @property
    def source(self) -> str | None:
        """The card that the game has stopped for."""
        return self.question.card


class AdjustmentRule(NamedTuple, Generic[GameT]):
    carry_out: Callable[[GameT, Adjustment], None]
    why_not: Callable[[GameT, Adjustment], Refusal | None] = lambda game, adjustment: None


def adjusting(
    rules: Mapping[str, AdjustmentRule[GameT]], afterwards: Callable[[GameT, Step], None] | None = None
) -> Question[GameT]:
    """What answers `adjust` in a game with these verbs. `afterwards` queues what must follow any of them."""

    def why_not(game: GameT, question: Step, move: Move) -> Refusal | None:
        adjustment = Adjustment.of(question, move)
        if not game.matchup.by_hand:
            return Refusal(question.rule, "nothing_by_hand")
        if not can_adjust(game):
            return Refusal(question.rule, "adjust_later")
        if adjustment.verb not in rules:
            return Refusal(question.rule, "not_this_game")
        return rules[adjustment.verb].why_not(game, adjustment)

    def answer(game: GameT, question: Step, move: Move) -> None:
        adjustment = Adjustment.of(question, move)
        game.agenda.append(question)
        if afterwards:
            afterwards(game, question)
        game.tell(Adjusted(question.rule, question.seat))
        rules[adjustment.verb].carry_out(game, adjustment)

    return Question((ADJUST,), lambda game, question: [], why_not, answer)
