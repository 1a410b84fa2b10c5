"""What is left to do, as plain data: a game can be cloned, redealt or pickled in the middle of an effect."""

from typing import Literal, NamedTuple

from danbo_tui.core.effects import Effect
from danbo_tui.core.seats import P1, Seat


class Progress(NamedTuple):
    """How far an effect that moves or looks at cards has come."""

    stage: Literal["choose", "look", "order"] = "choose"
    """Its player chooses cards to move, only looks, or puts the rest back in order."""
    moved: int = 0
    kept: int = 0
    """How many have gone from within the deck to its top."""
    depth: int = 0
    """How far down the deck the cards that are being looked at reach."""


class Step(NamedTuple):
    """Something still to happen, or a question to `seat`. A step is public: it never names a hidden card."""

    name: str
    seat: Seat = P1
    rule: str = ""
    private: bool = False
    """As a question, it can't be answered without looking at hidden cards."""
    card: str | None = None
    """The card that is resolving."""
    effect: Effect | None = None
    user: Seat = P1
    """Whose card it is: the `you` of its effects."""
    number: int = 0
    """How many cards are left to choose, or which skill is being used."""
    paying: bool = False
    """The effect is a cost, and must be carried out in full."""
    progress: Progress = Progress()

    @property
    def topic(self) -> str:
        """The key of its question's words: its name, or the stage that a look has come to."""
        return self.name if self.progress.stage == "choose" else self.progress.stage

    def owner(self) -> Seat:
        """The player that the effect targets."""
        assert self.effect is not None
        return self.user if self.effect.target == "you" else 1 - self.user


def step_name(phase: str, question: Step | None) -> str:
    """Where a game stands, as scenarios and the library call it."""
    if question is None:
        return "over"
    return "setup" if phase == "setup" else question.name
