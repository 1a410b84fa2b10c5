"""The `option` question of both games: which of a verb's lists of effects happens."""

from typing import TypeVar

from danbo_tui.core.costs import Branching, MayPay
from danbo_tui.core.events import CostDecided, OptionChosen
from danbo_tui.core.game import Game, Question
from danbo_tui.core.moves import Move, Refusal, move_of
from danbo_tui.core.payments import pay, why_not_pay
from danbo_tui.core.steps import Step

GameT = TypeVar("GameT", bound=Game)


def ask(game: Game, step: Step) -> None:
    """Whether the player is asked depends on public facts alone."""
    step = step._replace(name="option", seat=step.owner())
    possible = [move for move in _candidates(game, step) if not _why_not(game, step, move, in_public=True)]
    if len(possible) == 1:
        _answer(game, step, possible[0], forced=True)
    else:
        is_secret = any(cost.is_secret for costs, _ in _effect(step).branches() for cost in costs)
        game.question = step._replace(private=is_secret)


def index_of(move: Move) -> int:
    """Of the branch that `option N` stands for."""
    return int(move.args[0]) - 1


def _effect(step: Step) -> Branching:
    assert isinstance(step.effect, Branching)
    return step.effect


def _candidates(game: Game, step: Step) -> list[Move]:
    return [move_of("option", str(index + 1)) for index in range(len(_effect(step).branches()))]


def _legal(game: Game, step: Step) -> list[Move]:
    return [move for move in _candidates(game, step) if not _why_not(game, step, move)]


def _why_not(game: Game, step: Step, move: Move, in_public: bool = False) -> Refusal | None:
    branches, index = _effect(step).branches(), index_of(move)
    if not 0 <= index < len(branches):
        return Refusal(step.rule, "not_a_choice", step.card)
    in_public = in_public or game.luck is not None
    return why_not_pay(game, step.seat, branches[index][0], step.rule, step.card, in_public=in_public)


def _answer(game: Game, step: Step, move: Move, forced: bool = False) -> None:
    costs, effects = _effect(step).branches()[index_of(move)]
    if isinstance(step.effect, MayPay):
        game.tell(CostDecided(step.rule, step.seat, bool(costs), forced, source=step.card))
    else:
        game.tell(OptionChosen(step.rule, step.seat, index_of(move) + 1, source=step.card))
    game.queue(effects, step.user, step.card, step.rule)
    pay(game, step.seat, costs, step.rule, step.card)


def question() -> Question[GameT]:
    return Question(("option",), _legal, _why_not, _answer, _candidates)
