"""One player's side of an LBX game."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from danbo_tui.core import sides
from danbo_tui.core.game import Game
from danbo_tui.core.sums import Sum, Term, add_up
from danbo_tui.lbx.cards import Lbx, LbxCard

BASE_DAMAGE = 1
NO_LBX_DAMAGE = 2

Stat = Literal["ap", "damage"]

_NO_AP = add_up(Term("no_lbx", 0, "L6"))
_NO_DAMAGE = add_up(Term("no_lbx", 0, "L11"))
_UNDEFENDED = Term("undefended", NO_LBX_DAMAGE, "L11")


class Change(NamedTuple):
    """A change to AP or to damage, kept with its source."""

    stat: Stat
    term: Term


@dataclass(slots=True)
class Side(sides.Side):
    level: list[str] = field(default_factory=list)
    chance: list[str] = field(default_factory=list)
    trash: list[str] = field(default_factory=list)
    next_turn: tuple[Change, ...] = ()
    # The rest lasts for one turn.
    battle: Lbx | None = None
    declared: int = 0
    """The LBX's level, fixed as it was played (L6)."""
    action: str | None = None
    action_hit: bool = False
    support: str | None = None
    used_function: bool = False
    used_ability: bool = False
    every_attribute: bool = False
    sealed: tuple[str, ...] = ()
    changes: tuple[Change, ...] = ()
    assisted: tuple[str, ...] = ()
    """The cards whose ability has been used from a gauge."""
    bound_for: str | None = None
    """Where an effect sends the LBX after the battle, in place of its gauge."""

    def clone(self) -> "Side":
        return Side(
            self.deck[:], self.hand[:], self.bottom, self.shown, self.level[:], self.chance[:], self.trash[:],
            self.next_turn, self.battle, self.declared, self.action, self.action_hit, self.support,
            self.used_function, self.used_ability, self.every_attribute, self.sealed, self.changes,
            self.assisted, self.bound_for,
            known_to=self.known_to,
        )  # fmt: skip

    def end_turn(self) -> None:
        self.battle = self.action = self.support = self.bound_for = None
        self.action_hit = self.used_function = self.used_ability = self.every_attribute = False
        self.declared = 0
        self.changes = self.next_turn
        self.sealed = self.assisted = self.next_turn = ()

    def action_result(self) -> str:
        if self.action is None:
            return "none"
        return "hit" if self.action_hit else "miss"

    def printed_ap(self, lbx: Lbx) -> int:
        return lbx.function.ap if self.used_function and lbx.function else lbx.ap[self.declared]

    def printed_damage(self, lbx: Lbx) -> int:
        return lbx.function.damage if self.used_function and lbx.function else BASE_DAMAGE

    def changed(self, stat: Stat, printed: int) -> int:
        """Changes add up, and a negative total counts as 0 (L6, L11)."""
        for change in self.changes:
            if change.stat == stat:
                printed += change.term.amount
        return printed if printed > 0 else 0

    def ap(self) -> int:
        return self.changed("ap", self.printed_ap(self.battle)) if self.battle else 0

    def damage(self, opponent: "Side") -> int:
        """What this side would deal by winning the battle (L11)."""
        if self.battle is None:
            return 0
        return self.changed("damage", self.printed_damage(self.battle)) + (0 if opponent.battle else NO_LBX_DAMAGE)

    def damage_sum(self, opponent: "Side") -> Sum:
        """`damage`, with its working."""
        card, printed = (self.battle.id, self.printed_damage(self.battle)) if self.battle else (None, 0)
        return damage_working(card, printed, self.used_function, self.changes, opponent.battle is not None)


def ap_working(card: str | None, printed: int, used_function: bool, changes: tuple[Change, ...]) -> Sum:
    if card is None:
        return _NO_AP
    label, rule = ("function", "L7") if used_function else ("printed", "L6")
    return _working("ap", Term(label, printed, rule, card), changes)


def damage_working(
    card: str | None, printed: int, used_function: bool, changes: tuple[Change, ...], is_opposed: bool
) -> Sum:
    if card is None:
        return _NO_DAMAGE
    label, rule = ("function", "L7") if used_function else ("base", "L11")
    damage = _working("damage", Term(label, printed, rule, card), changes)
    return damage if is_opposed else damage.then(_UNDEFENDED)


def _working(stat: Stat, printed: Term, changes: tuple[Change, ...]) -> Sum:
    total = add_up(printed, *(change.term for change in changes if change.stat == stat))
    return total.at_least_zero("L6" if stat == "ap" else "L11")


LbxGame = Game[LbxCard, Side]
"""An LBX game, as the rules see it. `engine.py` makes one."""
