"""The verbs that ask a player which effects happen."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from danbo_tui.core import costs, options
from danbo_tui.core.effects import Effect
from danbo_tui.core.fields import ONE_OR_MORE, Several, Some, WhoseWord, Word
from danbo_tui.core.steps import Step
from danbo_tui.musume.cards import Skill
from danbo_tui.musume.effects import AnyEffect, Cost, Option, verbs_in
from danbo_tui.musume.events import NoTarget, SkillUsed
from danbo_tui.musume.resolve import MusumeEffect
from danbo_tui.musume.state import MAIN, Lasting, MusumeGame, Unit


class ChooseOne(MusumeEffect, costs.ChooseOne):
    """One of several lists of effects happens."""

    do: Literal["choose_one"]
    target: WhoseWord = "you"
    """Who chooses. In the effects, `you` is still the player whose card it is."""
    options: Annotated[tuple[Option, ...], Field(min_length=2, max_length=6), ONE_OR_MORE]
    """Two to six."""

    def resolve(self, game: MusumeGame, step: Step) -> None:
        options.ask(game, step)


class MayPay(MusumeEffect, costs.MayPay):
    """You may pay a cost: all of it, or nothing."""

    do: Literal["may_pay"]
    target: Word[Literal["you"]] = "you"
    pay: Annotated[Some[Cost], costs.ONE_FOR_EACH_ZONE]
    then: Several[AnyEffect] = ()
    """What follows if you pay."""
    otherwise: Several[AnyEffect] = ()
    """What follows if you don't."""

    def resolve(self, game: MusumeGame, step: Step) -> None:
        options.ask(game, step)


class May(MusumeEffect, costs.Branching):
    """You may have some effects happen, at no cost."""

    do: Literal["may"]
    target: Word[Literal["you"]] = "you"
    effects: Some[AnyEffect]

    def branches(self) -> list[tuple[Sequence[costs.Cost], tuple[Effect, ...]]]:
        return [((), self.effects), ((), ())]

    def resolve(self, game: MusumeGame, step: Step) -> None:
        options.ask(game, step)


class CopySkill(MusumeEffect):
    """Among the `effects` of a skill that prints a damage, usually 0: uses one of the opposing main unit's skills.

    Its damage is added to this skill's and its effects are yours. It needs no energy and no cost is paid. A skill
    that copies can't be copied (our rulings).
    """

    do: Literal["copy_skill"]
    target: Word[Literal["opponent"]] = "opponent"
    _chosen: Skill | None = None

    @property
    def chosen(self) -> Skill | None:
        """The skill that it stands for as an answer to its own question. On a card there is none."""
        return self._chosen

    def among(self, foe: Unit) -> list["CopySkill"]:
        """An answer for each skill that can be copied."""
        answers = []
        for skill in dict.fromkeys(foe.skills()):
            if "copy_skill" not in verbs_in(skill):
                answers.append(CopySkill(do=self.do))
                answers[-1]._chosen = skill
        return answers

    def resolve(self, game: MusumeGame, step: Step) -> None:
        if self._chosen is not None:
            self._use(game, step, self._chosen)
        elif answers := self.among(game.sides[step.owner()].units[MAIN]):
            offered = tuple(Option.model_construct(effects=(answer,)) for answer in answers)
            options.ask(game, step._replace(effect=ChooseOne.model_construct(do="choose_one", options=offered)))
        else:
            game.tell(NoTarget(step.rule, step.user, source=step.card))

    @staticmethod
    def _use(game: MusumeGame, step: Step, skill: Skill) -> None:
        game.sides[step.user].bonuses += (Lasting("damage_bonus", game.turn, step.card, skill.damage or 0),)
        game.tell(SkillUsed(step.rule, step.user, skill, source=step.card))
        strike = max(index for index, each in enumerate(game.agenda) if each.name == "strike")
        game.agenda[strike:strike] = [step._replace(effect=effect) for effect in reversed(skill.after)]
        game.queue(skill.effects, step.user, step.card, step.rule)
