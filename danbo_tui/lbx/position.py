"""An LBX position, as a scenario writes it."""

from collections.abc import Iterator, Mapping

from danbo_tui.core import positions
from danbo_tui.core.fields import CardId, Flag, Model, Pile, Total, Word
from danbo_tui.core.positions import Fault, Path
from danbo_tui.core.sums import Term
from danbo_tui.lbx.cards import LbxCard
from danbo_tui.lbx.effects import GAUGES
from danbo_tui.lbx.state import Change, Side, Stat


class Carried(Model):
    """A change that a card made last turn, for this one."""

    stat: Word[Stat]
    amount: Total
    card: CardId | None = None


class SidePosition(positions.SidePosition):
    level: Pile = ()
    chance: Pile = ()
    trash: Pile = ()
    changes: tuple[Carried, ...] = ()

    @classmethod
    def of(cls, side: Side) -> "SidePosition":
        return cls.model_construct(
            deck=tuple(side.deck), hand=tuple(side.hand), bottom=side.bottom, shown=side.shown, known_to=side.known_to,
            level=tuple(side.level), chance=tuple(side.chance), trash=tuple(side.trash),
            changes=tuple(Carried(stat=stat, amount=term.amount, card=term.card) for stat, term in side.changes),
        )  # fmt: skip

    def as_side(self, cards: Mapping[str, LbxCard]) -> Side:
        return Side(
            list(self.deck), list(self.hand), self.bottom, self.shown,
            list(self.level), list(self.chance), list(self.trash),
            changes=tuple(Change(each.stat, Term("effect", each.amount, "L12", each.card)) for each in self.changes),
            known_to=self.known_to,
        )  # fmt: skip

    def piles(self) -> Iterator[tuple[Path, tuple[str, ...]]]:
        yield from super().piles()
        yield from ((("level",), self.level), (("chance",), self.chance), (("trash",), self.trash))

    def mentions(self) -> Iterator[tuple[Path, tuple[str, ...]]]:
        yield from self.piles()
        yield ("changes",), tuple(change.card for change in self.changes if change.card)

    def faults(self, cards: Mapping[str, LbxCard]) -> Iterator[Fault]:
        yield from super().faults(cards)
        for gauge, pile in zip(GAUGES, (self.level, self.chance), strict=True):
            for card in dict.fromkeys(pile):
                if cards[card].kind != "lbx":
                    yield Fault("support_in_gauge", {"card": card}, (gauge,))


class Position(positions.Position):
    extra_turn: Flag = False
    p1: SidePosition
    p2: SidePosition
