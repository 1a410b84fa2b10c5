"""Lasting ailments: the verbs that cause and cure them, and what they do to a main unit (M12, our rulings)."""

from typing import Literal, NamedTuple, Self

from pydantic import model_validator

from danbo_tui.core.fields import Points, Several, WhoseWord, Word, invalid
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.steps import Step
from danbo_tui.musume.conditions import blocks_ailment
from danbo_tui.musume.effects import Ailment
from danbo_tui.musume.events import EffectBlocked, UnitEvent
from danbo_tui.musume.judgement import judge
from danbo_tui.musume.resolve import UnitEffect, opponents_next_turn
from danbo_tui.musume.state import MAIN, Ending, Lasting, MusumeGame, Side, Unit, whose_turn
from danbo_tui.musume.unit_verbs import Hurt

STOP_SKILLS = ("paralysis", "sleep", "jam")
STOP_RETREAT = ("paralysis", "sleep", "snare")
HURT_EACH_TURN = ("poison", "burn")
ONE_AT_A_TIME = ("paralysis", "sleep", "confusion")


class _Usual(NamedTuple):
    ends: Ending
    amount: int = 0


_USUAL: dict[Ailment, _Usual] = {
    "paralysis": _Usual("turn"),
    "sleep": _Usual("judgement"),
    "confusion": _Usual("leaving", 30),
    "poison": _Usual("leaving", 10),
    "burn": _Usual("judgement", 20),
    "jam": _Usual("turn"),
    "snare": _Usual("leaving"),
}


class Afflicted(UnitEvent):
    ailment: Lasting


class Afflict(UnitEffect):
    """Gives a main unit an ailment. Every ailment ends when the unit leaves the main field (M12, our ruling).

    | Ailment | What it does | `amount` | `ends` |
    |---|---|---|---|
    | `paralysis` | No skills and no retreat | | `turn` |
    | `sleep` | No skills and no retreat | | `judgement` |
    | `confusion` | A skill needs a won judgement, or else the unit takes `amount` | 30 | `leaving` |
    | `poison` | `amount` damage at the end of each player's turn | 10 | `leaving` |
    | `burn` | The same | 20 | `judgement` |
    | `jam` | No skills | | `turn` |
    | `snare` | No retreat | | `leaving` |

    An ailment replaces one of its own kind. Paralysis, sleep and confusion also replace each other.
    """

    do: Literal["afflict"]
    target: WhoseWord = "opponent"
    unit: Word[Literal["main", "this", "attacker", "chosen"]] = "main"
    ailment: Word[Ailment]
    """One of those above."""
    amount: Points | None = None
    """In place of the usual damage."""
    ends: Word[Ending] | None = None
    """With its owner's next `turn`; on a won `judgement`, made at the end of each turn; or only on `leaving`."""
    changes = ("ailment",)

    @model_validator(mode="after")
    def _can_hurt(self) -> Self:
        if self.amount is not None and not _USUAL[self.ailment].amount:
            raise invalid("harmless_ailment", ailment=self.ailment)
        return self

    def as_lasting(self) -> Lasting:
        """The ailment, but for its card and its last turn."""
        usual = _USUAL[self.ailment]
        amount = usual.amount if self.amount is None else self.amount
        return Lasting(self.ailment, 0, None, amount, ends=self.ends or usual.ends)

    def places(self, side: Side) -> list[int]:
        return [place for place in super().places(side) if place == MAIN]

    def replaces(self, unit: Unit) -> list[Lasting]:
        return unit.ailments(ONE_AT_A_TIME if self.ailment in ONE_AT_A_TIME else (self.ailment,))

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        unit, ailment = side.units[place], self.as_lasting()._replace(card=step.card)
        if blocks_ailment(game, step.owner(), unit, self.ailment):
            game.tell(EffectBlocked("M12", step.owner(), place, source=step.card))
            return
        if ailment.ends == "turn":
            ailment = ailment._replace(until=opponents_next_turn(game, other(step.owner())))
        unit.cure(self.replaces(unit))
        unit.lasting += (ailment,)
        game.tell(Afflicted("M12", step.owner(), place, ailment, source=step.card))


class Cured(UnitEvent):
    ailments: tuple[str, ...]

    @property
    def idle(self) -> bool:
        return not self.ailments


class Cure(UnitEffect):
    """Ends a main unit's ailments."""

    do: Literal["cure"]
    unit: Word[Literal["main", "this", "attacker", "chosen"]] = "main"
    ailment: Several[Word[Ailment]] = ()
    """Only these. By default, all of them."""
    changes = ("ailment",)

    def ailments_of(self, unit: Unit) -> list[Lasting]:
        return unit.ailments(self.ailment or ("any",))

    def act_on(self, game: MusumeGame, step: Step, side: Side, place: int) -> None:
        _cure(game, step.owner(), place, self.ailments_of(side.units[place]), step.card)


def _cure(game: MusumeGame, seat: Seat, place: int, ailments: list[Lasting], source: str | None = None) -> None:
    game.sides[seat].units[place].cure(ailments)
    game.tell(Cured("M12", seat, place, tuple(each.do for each in ailments), source=source))


class Ailing(UnitEvent):
    """An ailment is about to hurt a unit, or to call for a judgement."""

    ailment: str
    moment: Literal["damage", "recovery", "skill"]


class SkillFailed(UnitEvent):
    """A confused unit has lost its judgement."""


def confusion(unit: Unit) -> Lasting | None:
    return next(iter(unit.ailments(("confusion",))), None) if unit.lasting else None


def fails_in_confusion(game: MusumeGame, seat: Seat) -> bool:
    """Whether the skill that the main unit is about to use comes to nothing. If so, the unit has taken its damage."""
    ailment = confusion(game.sides[seat].units[MAIN])
    if ailment is None:
        return False
    game.tell(Ailing("M12", seat, MAIN, ailment.do, "skill"))
    if judge(game, seat, None):
        return False
    game.tell(SkillFailed("M12", seat, MAIN))
    _hurt(game, seat, ailment)
    return True


def suffer(game: MusumeGame) -> bool:
    """At the end of a turn, damage and then judgements to recover. Says whether a unit may have been wrecked."""
    mover, hurt = whose_turn(game.turn, game.first), False
    for seat in (mover, other(mover)):
        unit = game.sides[seat].units[MAIN]
        if not unit.lasting:
            continue
        for ailment in unit.ailments(HURT_EACH_TURN):
            game.tell(Ailing("M12", seat, MAIN, ailment.do, "damage"))
            _hurt(game, seat, ailment)
            hurt = True
        for ailment in unit.ailments():
            if ailment.ends == "judgement" and unit.damage < unit.hp():
                game.tell(Ailing("M12", seat, MAIN, ailment.do, "recovery"))
                if judge(game, seat, None):
                    _cure(game, seat, MAIN, [ailment])
    return hurt


def _hurt(game: MusumeGame, seat: Seat, ailment: Lasting) -> None:
    if ailment.amount > 0:
        game.sides[seat].units[MAIN].damage += ailment.amount
        game.tell(Hurt("M12", seat, MAIN, ailment.amount))
