"""What may be seen of an LBX side, and dealing a side that fits it."""

from danbo_tui.core import sides
from danbo_tui.core.game import Matchup
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import Seat
from danbo_tui.core.sums import Sum
from danbo_tui.core.view import View
from danbo_tui.lbx.cards import Lbx, LbxCard
from danbo_tui.lbx.state import Change, LbxGame, Side, ap_working, damage_working


@sides.read_only
class SideView(sides.SideView):
    level: tuple[str, ...]
    chance: tuple[str, ...]
    trash: tuple[str, ...]
    next_turn: tuple[Change, ...]
    battle: str | None
    declared: int
    action: str | None
    action_hit: bool
    support: str | None
    used_function: bool
    used_ability: bool
    every_attribute: bool
    sealed: tuple[str, ...]
    changes: tuple[Change, ...]
    assisted: tuple[str, ...]
    bound_for: str | None
    printed_ap: int
    printed_damage: int
    is_opposed: bool
    """The other player has an LBX in battle."""

    @property
    def ap(self) -> Sum:
        return ap_working(self.battle, self.printed_ap, self.used_function, self.changes)

    @property
    def damage(self) -> Sum:
        """What this side would deal by winning the battle as it stands."""
        return damage_working(self.battle, self.printed_damage, self.used_function, self.changes, self.is_opposed)

    def in_sight(self) -> tuple[str, ...]:
        in_play = filter(None, (self.battle, self.action, self.support))
        return (*sides.SideView.in_sight(self), *self.level, *self.chance, *self.trash, *in_play)


LbxView = View[SideView]


def view_side(game: LbxGame, seat: Seat, own: bool) -> SideView:
    side = game.sides[seat]
    lbx = side.battle
    card, ap, damage = (lbx.id, side.printed_ap(lbx), side.printed_damage(lbx)) if lbx else (None, 0, 0)
    return SideView(
        len(side.deck), len(side.hand), tuple(side.hand) if own else None, side.known_bottom(), side.shown,
        tuple(side.level), tuple(side.chance), tuple(side.trash), side.next_turn,
        card, side.declared, side.action, side.action_hit, side.support,
        side.used_function, side.used_ability, side.every_attribute, side.sealed, side.changes,
        side.assisted, side.bound_for, ap, damage, game.sides[1 - seat].battle is not None,
    )  # fmt: skip


def sample_side(view: LbxView, seat: Seat, matchup: Matchup[LbxCard], rng: Rng | None) -> Side:
    seen, deck_list = view.sides[seat], matchup.decks[seat]
    deck, hand = seen.deal(seen.unseen(deck_list), rng) if rng else seen.outline()
    battle = matchup.cards[seen.battle] if seen.battle else None
    assert battle is None or isinstance(battle, Lbx)
    return Side(
        deck, hand, len(seen.bottom), seen.shown, list(seen.level), list(seen.chance), list(seen.trash),
        seen.next_turn, battle, seen.declared, seen.action, seen.action_hit, seen.support,
        seen.used_function, seen.used_ability, seen.every_attribute, seen.sealed, seen.changes,
        seen.assisted, seen.bound_for,
        known_to=seen.known_to,
    )  # fmt: skip
