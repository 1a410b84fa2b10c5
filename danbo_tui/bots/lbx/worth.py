"""What each LBX verb would do to the battle, as a bot judges it."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from danbo_tui.bots.lbx.outlook import Battle, Outlook, copy
from danbo_tui.bots.looks import likely_rest, likely_taken
from danbo_tui.core.costs import Branching, paid_for
from danbo_tui.core.effects import Effect
from danbo_tui.core.payments import why_not_pay
from danbo_tui.core.seats import Seat
from danbo_tui.core.transfers import HIDDEN
from danbo_tui.lbx.conditions import multiplied
from danbo_tui.lbx.legality import can_use_function
from danbo_tui.lbx.state import NO_LBX_DAMAGE
from danbo_tui.lbx.transfers import LbxTransfer, Look
from danbo_tui.lbx.verbs import ApBonus, Bonus, Draw, MoveCards, Seal, SendLbx, is_verb

_ABSENT = -1e9
"""The AP of an LBX that has left the battle: no bonus brings it back."""

GLANCE = 0.1
"""What a look is worth for its own sake, in life. Putting the cards in order trebles it."""


def after(outlook: Outlook, battle: Battle, user: Seat, effects: Iterable[Effect]) -> Battle:
    """A copy of `battle`, once `effects` have happened."""
    battle = copy(battle)
    suppose(outlook, battle, user, effects)
    return battle


def suppose(outlook: Outlook, battle: Battle, user: Seat, effects: Iterable[Effect]) -> None:
    for effect in effects:
        assert is_verb(effect)
        if effect.conditions and not effect.applies(outlook.game, user):
            continue
        owner = user if effect.target == "you" else 1 - user
        match effect.do:
            case "ap_bonus" | "damage_bonus":
                _bonus(outlook, battle, user, owner, effect)
            case "draw":
                _draw(outlook, battle, owner, effect)
            case "draw_until":
                _draw(outlook, battle, owner, effect.as_draw(outlook.game, owner))
            case "look":
                _look(outlook, battle, user, owner, effect)
            case "mill":
                battle[owner].life = max(0, battle[owner].life - effect.amount)
            case "sure_action":
                battle[owner].worth += 0.25 if outlook.is_to_come(owner, "action") else 0
            case "seal":
                _seal(outlook, battle, owner, effect)
            case "send_lbx":
                _send(outlook, battle, owner, effect)
            case "move":
                _move(outlook, battle, user, owner, effect)
            case "choose_one" | "may_pay":
                _branch(outlook, battle, user, owner, effect)
            case _:
                assert_never(effect)


def _branch(outlook: Outlook, battle: Battle, user: Seat, chooser: Seat, effect: Branching) -> None:
    """Takes the way that the chooser likes best."""
    game, in_public = outlook.game, chooser != outlook.seat
    ways = [
        after(outlook, battle, user, paid_for(costs, effects))
        for costs, effects in effect.branches()
        if not why_not_pay(game, chooser, costs, "", None, in_public=in_public)
    ]
    best = (min if in_public else max)(ways, key=outlook.rate)
    for prospect, chosen in zip(battle, best, strict=True):
        prospect.become(chosen)


def _draw(outlook: Outlook, battle: Battle, owner: Seat, effect: Draw) -> None:
    prospect = battle[owner]
    for drawn in range(min(effect.amount, prospect.life)):
        prospect.life -= 1
        prospect.worth += outlook.new_card_worth(owner, drawn)


def _bonus(outlook: Outlook, battle: Battle, user: Seat, owner: Seat, effect: Bonus) -> None:
    amount, prospect = multiplied(outlook.game, user, effect.amount, effect.per), battle[owner]
    if effect.turn == "next":
        later = amount / outlook.step if effect.do == "ap_bonus" else amount
        prospect.worth += 0.45 * max(-3, min(later, 3)) * (outlook.future > 0)
    elif effect.do == "ap_bonus":
        prospect.ap += amount
    else:
        prospect.damage += amount


def _seal(outlook: Outlook, battle: Battle, owner: Seat, effect: Seal) -> None:
    side = outlook.game.sides[owner]
    if effect.what in side.sealed or not outlook.is_to_come(owner, effect.what):
        return
    if effect.what == "function":
        battle[owner].worth -= 1.5 if can_use_function(outlook.game, side) else 0.1 * min(len(side.chance), 4)
    elif effect.what == "action" or side.hand:
        battle[owner].worth -= 0.3


def _send(outlook: Outlook, battle: Battle, owner: Seat, effect: SendLbx) -> None:
    if lbx := outlook.game.sides[owner].battle:
        prospect = battle[owner]
        prospect.if_won = prospect.if_lost = outlook.worth_of_ending_in(owner, effect.to, lbx.id)
        if effect.at_once and prospect.ap > _ABSENT / 2:
            prospect.ap, prospect.damage = _ABSENT, 0
            battle[1 - owner].damage += NO_LBX_DAMAGE


def _move(outlook: Outlook, battle: Battle, user: Seat, owner: Seat, effect: MoveCards) -> None:
    game = outlook.game
    pile = game.sides[owner].pile(effect.source)
    hidden = effect.source in HIDDEN
    moved: Sequence[str | None]
    if hidden and owner != outlook.seat:
        moved = [None] * effect.most(len(pile))
    else:
        takable = sorted(card for card in pile if effect.takes(game.cards[card]))
        takable.sort(key=lambda card: outlook.gain_by_moving(owner, effect, card), reverse=hidden or owner == user)
        moved = takable[: effect.most(len(takable))]
    for card in moved:
        outlook.suppose_moved(battle, owner, effect, card)
    if effect.then or effect.each:
        suppose(outlook, battle, user, effect.sequel(len(moved)))


def _look(outlook: Outlook, battle: Battle, user: Seat, owner: Seat, effect: Look) -> None:
    taken = likely_taken(outlook.game, outlook.seat, owner, effect)
    for _ in range(taken):
        outlook.suppose_moved(battle, owner, effect, None)
    rest = likely_rest(outlook.game, owner, effect, taken)
    battle[owner].life = max(0, battle[owner].life - rest)
    battle[owner].worth += rest * outlook.new_card_worth(owner) * (effect.rest == "hand")
    if outlook.game.sides[owner].pile(effect.source):
        battle[user].worth += GLANCE * outlook.future * (3 if effect.rest == "top" else 1)
    suppose(outlook, battle, user, effect.sequel(taken))


def ap_swing(effects: Iterable[Effect]) -> int:
    """The AP by which effects turn this battle, if their conditions hold."""
    swing = 0
    for effect in effects:
        if isinstance(effect, Branching):
            swing += (max if effect.target == "you" else min)(map(ap_swing, effect.outcomes()))
        elif isinstance(effect, LbxTransfer):
            swing += ap_swing(effect.then + effect.each)
        elif isinstance(effect, ApBonus) and effect.turn == "this":
            swing += effect.amount * (2 if effect.per else 1) * (1 if effect.target == "you" else -1)
    return swing
