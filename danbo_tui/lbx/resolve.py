"""How an LBX effect comes to happen."""

from abc import abstractmethod

from pydantic import Field

from danbo_tui.core.effects import Effect
from danbo_tui.core.events import ConditionUnmet
from danbo_tui.core.fields import Several
from danbo_tui.core.seats import Seat
from danbo_tui.core.steps import Step
from danbo_tui.lbx.conditions import holds
from danbo_tui.lbx.effects import Condition
from danbo_tui.lbx.state import LbxGame


class LbxEffect(Effect):
    game = "lbx"

    conditions: Several[Condition] = Field((), alias="if")

    def applies(self, game: LbxGame, user: Seat) -> bool:
        for condition in self.conditions:  # noqa: SIM110 - `all` takes twice as long
            if not holds(game, user, condition):
                return False
        return True

    @abstractmethod
    def resolve(self, game: LbxGame, step: Step) -> None:
        """Carries the effect out, and tells the game what happened."""


def resolve(game: LbxGame, step: Step) -> None:
    effect = step.effect
    assert isinstance(effect, LbxEffect)
    if not effect.conditions or effect.applies(game, step.user):
        effect.resolve(game, step)
    elif step.rule == "L10" and game.frames is not None:
        # Said only of what a player chose to use: a trigger that doesn't apply is no news.
        game.tell(ConditionUnmet(step.rule, step.user, source=step.card))
