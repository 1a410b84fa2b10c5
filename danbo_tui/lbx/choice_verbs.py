"""The verbs that ask a player which effects happen."""

from typing import Annotated, Literal

from pydantic import Field

from danbo_tui.core import costs, options
from danbo_tui.core.fields import ONE_OR_MORE, Several, Some, WhoseWord, Word
from danbo_tui.core.steps import Step
from danbo_tui.lbx.effects import AnyEffect, Cost, Option
from danbo_tui.lbx.resolve import LbxEffect
from danbo_tui.lbx.state import LbxGame


class ChooseOne(LbxEffect, costs.ChooseOne):
    """One of several lists of effects happens."""

    do: Literal["choose_one"]
    target: WhoseWord = "you"
    """Who chooses. In the effects, `you` is still the player whose card it is."""
    options: Annotated[tuple[Option, ...], Field(min_length=2, max_length=4), ONE_OR_MORE]
    """Two to four."""

    def resolve(self, game: LbxGame, step: Step) -> None:
        options.ask(game, step)


class MayPay(LbxEffect, costs.MayPay):
    """You may pay a cost: all of it, or nothing."""

    do: Literal["may_pay"]
    target: Word[Literal["you"]] = "you"
    pay: Annotated[Some[Cost], costs.ONE_FOR_EACH_ZONE]
    then: Several[AnyEffect] = ()
    """What follows if you pay."""
    otherwise: Several[AnyEffect] = ()
    """What follows if you don't."""

    def resolve(self, game: LbxGame, step: Step) -> None:
        options.ask(game, step)
