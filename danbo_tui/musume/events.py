"""What happens in a Soukou Musume turn. What effects do is told by events beside their verbs."""

from typing import Literal

from danbo_tui.core.events import CardEvent, PlayerEvent, SecretEvent
from danbo_tui.core.names import Name
from danbo_tui.core.seats import Seat
from danbo_tui.core.sums import Sum
from danbo_tui.musume.cards import Skill

Verdict = Literal["win", "lose", "tie"]
JudgementResult = Literal["win", "lose", "ties", "no_cards"]


class UnitEvent(PlayerEvent):
    """An event at one of a player's places: 0 is the main field, 1 to 4 the reserve."""

    place: int


class Redrew(SecretEvent):
    """A new opening hand, for one that held no unit."""


class LeadPlaced(SecretEvent):
    """The opening unit is put face down."""

    seen_before_by = "owner"


class LeadRevealed(CardEvent):
    """The opening unit is turned face up."""


class Deployed(UnitEvent, CardEvent):
    """A unit joins the reserve."""


class Charged(UnitEvent, SecretEvent):
    seen_before_by = "owner"


class CommandUsed(CardEvent):
    """A strategy or a tactic leaves the hand."""


class Equipped(UnitEvent, CardEvent):
    """A unit puts on a uniform."""


class Retreated(UnitEvent, CardEvent):
    """`cards` are the energy that paid for it."""


class SkillUsed(PlayerEvent):
    skill: Skill


class Activated(UnitEvent):
    ability: Name


class TriggerDeclined(PlayerEvent):
    """The player doesn't use a trigger that they may."""

    idle = True


class InPlayDiscarded(CardEvent):
    """An effect discards the command in play, or finds none."""

    seen_before_by = "both"

    @property
    def idle(self) -> bool:
        return not self.cards


class CommandReplaced(CardEvent):
    """The command that was in play is discarded for another."""

    seen_before_by = "both"


class Struck(UnitEvent):
    """A unit takes a skill's damage."""

    damage: Sum

    @property
    def idle(self) -> bool:
        return not self.damage.total


class Wrecked(UnitEvent, CardEvent):
    """`cards` are the energy that is discarded with the uniforms."""

    uniforms: tuple[str, ...]


class PlacesSwapped(UnitEvent):
    """The main unit and the one at `place` have changed places, at no cost."""


class Promoted(PlacesSwapped):
    """The unit that stood at `place` has come forward."""


class JudgementStarted(PlayerEvent):
    """No card has been turned over yet."""


class JudgementRound(CardEvent):
    """`cards` are the player's, then the opponent's."""

    round: int
    verdict: Verdict
    seen_before_by = "nobody"


class JudgementEnded(PlayerEvent):
    result: JudgementResult


class EffectBlocked(UnitEvent):
    """A guard keeps a skill's effect, or an ailment, from a unit."""

    idle = True


class UnitChosen(UnitEvent):
    """An effect has its unit, and something more is yet to be chosen."""


class NothingToPick(PlayerEvent):
    """An effect has no card to put on the field, or no room for one."""

    idle = True


class Recalled(CardEvent):
    """A unit leaves the field. `cards` are the unit and the uniforms that go with it, as does so much `energy`."""

    to_zone: str
    energy: int
    discarded: tuple[str, ...]

    @property
    def shown(self) -> tuple[str, ...]:
        return self.cards + self.discarded

    def teaches(self, viewer: Seat) -> int:
        return 0 if viewer == self.seat else len(self.discarded)


class TurnCutShort(PlayerEvent):
    """An effect ends the turn."""


class NoTarget(PlayerEvent):
    """An effect has no unit to act on."""

    idle = True


class TopDiscarded(CardEvent):
    """Cards go from the top of a deck to the discard pile."""

    seen_before_by = "nobody"

    @property
    def idle(self) -> bool:
        return not self.cards


TurnEvent = (
    UnitEvent | Redrew | LeadPlaced | LeadRevealed | CommandUsed | SkillUsed | JudgementStarted | JudgementRound
    | JudgementEnded | NoTarget | TopDiscarded | TriggerDeclined | CommandReplaced
    | NothingToPick | Recalled | TurnCutShort | InPlayDiscarded
)  # fmt: skip
