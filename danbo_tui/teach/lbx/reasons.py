"""Facts about an LBX move."""

from collections.abc import Callable, Iterator

from danbo_tui.core.effects import Effect
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import other
from danbo_tui.lbx.cards import Ability, Lbx, Support
from danbo_tui.lbx.costs import shortfall
from danbo_tui.lbx.effects import Condition
from danbo_tui.lbx.engine import LbxEngine
from danbo_tui.lbx.legality import ability_of, legal_supports
from danbo_tui.lbx.state import NO_LBX_DAMAGE
from danbo_tui.lbx.verbs import Bonus, Mill, Seal
from danbo_tui.lbx.view import LbxView, SideView
from danbo_tui.teach.lbx.odds import LbxProposal, action_odds, can_be_answered, is_ahead, is_safely_alone
from danbo_tui.teach.lbx.plans import comeback
from danbo_tui.teach.proposal import Fact


def facts(proposal: LbxProposal) -> Iterator[Fact]:
    if proposal.move.kind == "pass":
        return _PASSES[proposal.question.name](proposal)
    return _MOVES[proposal.move.kind](proposal)


def _own_lbx(proposal: LbxProposal) -> Lbx:
    assert proposal.mine.battle is not None
    lbx = proposal.matchup.cards[proposal.mine.battle]
    assert lbx.kind == "lbx"
    return lbx


def _standing(proposal: LbxProposal, view: LbxView, when: str) -> Fact:
    """Who would win the battle, `now` or `after` the move."""
    mine, theirs = view.sides[proposal.seat], view.sides[other(proposal.seat)]
    if not mine.battle:
        return proposal.fact("lbx.undefended" if theirs.battle else "lbx.nobody", against=bool(theirs.battle))
    if is_safely_alone(proposal, view):
        return proposal.fact("lbx.alone")
    ahead = is_ahead(proposal, view)
    state = ("tie_" if mine.ap.total == theirs.ap.total else "") + ("ahead" if ahead else "behind")
    return proposal.fact(f"lbx.{when}.{state}", against=not ahead, mine=mine.ap.total, theirs=theirs.ap.total)


def _stakes(proposal: LbxProposal, view: LbxView) -> Iterator[Fact]:
    """What the battle's damage and its gauges come to, if it ends as it stands."""
    mine, theirs = view.sides[proposal.seat], view.sides[other(proposal.seat)]
    if not (mine.battle or theirs.battle):
        return
    if view.extra_turn:
        yield proposal.fact("lbx.extra_turn", against=not is_ahead(proposal, view))
    elif is_ahead(proposal, view):
        empties = 0 < theirs.deck_size <= mine.damage.total
        key = "lbx.win.empties" if empties else "lbx.win"
        yield proposal.fact(key, against=not mine.damage.total, damage=mine.damage.total, deck=theirs.deck_size)
    elif mine.battle and mine.bound_for in (None, "level") and mine.deck_size > theirs.damage.total:
        yield proposal.fact("lbx.loss.level", damage=theirs.damage.total, level=len(mine.level) + 1)
    else:
        yield proposal.fact("lbx.loss", against=True, damage=theirs.damage.total, deck=mine.deck_size)


def _outlook(proposal: LbxProposal, view: LbxView, when: str) -> Iterator[Fact]:
    """How the battle stands, after the way to turn it if the player is behind."""
    if not is_ahead(proposal, view) and proposal.preview.whole:
        yield from comeback(proposal, view)
    yield _standing(proposal, view, when)


def _play(proposal: LbxProposal) -> Iterator[Fact]:
    lbx, after = proposal.card, proposal.preview.view
    assert lbx.kind == "lbx"
    mine, theirs = after.sides[proposal.seat], after.sides[other(proposal.seat)]
    printed = proposal.fact("lbx.opens", card=lbx.name, ap=mine.ap.total, level=len(mine.level))
    if proposal.seat == after.first and theirs.hand_size:
        yield printed
        yield from _can_pay(proposal, lbx, mine)
        yield proposal.fact("lbx.extra_turn" if after.extra_turn else "lbx.either_way", level=len(mine.level) + 1)
    elif is_ahead(proposal, after):
        yield _standing(proposal, after, "after")
        yield from _can_pay(proposal, lbx, mine)
        yield from _stakes(proposal, after)
    else:
        yield from _outlook(proposal, after, "after")
        yield from _can_pay(proposal, lbx, mine)
        if not after.extra_turn and mine.deck_size > theirs.damage.total:
            yield proposal.fact("lbx.plan.softens", damage=NO_LBX_DAMAGE, level=len(mine.level) + 1)
        yield printed


def _can_pay(proposal: LbxProposal, lbx: Lbx, mine: SideView) -> Iterator[Fact]:
    if lbx.function and "function" not in mine.sealed and not shortfall(lbx, mine.chance, proposal.matchup.cards):
        yield proposal.fact("lbx.can_pay", function=lbx.function.name, ap=lbx.function.ap, damage=lbx.function.damage)


def _no_lbx(proposal: LbxProposal) -> Iterator[Fact]:
    yield proposal.fact("lbx.none_to_play" if len(proposal.view.legal) == 1 else "lbx.keep_lbx")
    yield from _stakes(proposal, proposal.view)
    if proposal.seat == proposal.view.first and proposal.theirs.hand_size:
        yield proposal.fact("lbx.no_lbx_risk", against=True, damage=NO_LBX_DAMAGE)


def _function(proposal: LbxProposal) -> Iterator[Fact]:
    function, after = _own_lbx(proposal).function, proposal.preview.view
    assert function is not None
    yield from _outlook(proposal, after, "after")
    if is_ahead(proposal, after):
        yield from _stakes(proposal, after)
    else:
        yield proposal.fact("lbx.plan.function", function=function.name, ap=function.ap, damage=function.damage)


def _no_function(proposal: LbxProposal) -> Iterator[Fact]:
    yield from _outlook(proposal, proposal.view, "now")
    lbx = _own_lbx(proposal)
    if lbx.function and lbx.function.price:
        yield proposal.fact("lbx.keep_gauge", count=lbx.function.price)
    else:
        yield proposal.fact("lbx.opens", card=lbx.name, ap=proposal.mine.ap.total, level=len(proposal.mine.level))


def _action(proposal: LbxProposal) -> Iterator[Fact]:
    view, odds = proposal.view, action_odds(proposal)
    succeeds = proposal.chance(odds.succeeds)
    if not is_ahead(proposal, view):
        plan = list(comeback(proposal, view))
        yield from plan or [proposal.fact("lbx.plan.hopeless", against=True)]
        yield _standing(proposal, view, "now")._replace(against=not plan)
    elif proposal.theirs.battle and can_be_answered(proposal, view):
        yield proposal.fact("lbx.plan.may_answer", mine=proposal.mine.ap.total, theirs=proposal.theirs.ap.total)
    else:
        yield proposal.fact("lbx.plan.needless", against=True)
    yield from _payoffs(proposal)
    yield proposal.fact("lbx.plan.adds_ap", against=not odds.succeeds, odds=succeeds)
    if not odds.succeeds:
        yield proposal.fact("lbx.plan.turns_over")


def _payoffs(proposal: LbxProposal) -> Iterator[Fact]:
    """A support card in the hand that asks how the action went."""
    game = LbxEngine.sample(proposal.view, Rng(0), proposal.matchup)
    for move in legal_supports(game, proposal.question):
        card = proposal.matchup.cards[move.args[0]] if move.args else None
        conditions = (
            [each for effect in card.effects for each in effect.conditions] if isinstance(card, Support) else []
        )
        if any(isinstance(each, Condition) and each.action for each in conditions):
            yield proposal.counting_on(move.args[0], "lbx.plan.payoff")
            return


def _no_action(proposal: LbxProposal) -> Iterator[Fact]:
    yield from _outlook(proposal, proposal.view, "now")
    if not is_ahead(proposal, proposal.view):
        odds = action_odds(proposal).ahead
        key = "lbx.plan.good_odds" if 2 * odds >= 1 else "lbx.plan.poor_odds" if odds else "lbx.plan.no_odds"
        yield proposal.fact(key, against=2 * odds >= 1, odds=proposal.chance(odds))
    deck = proposal.mine.deck_size
    yield proposal.fact("lbx.keep_last" if deck == 1 else "lbx.keep_deck", deck=deck)


def _effects(proposal: LbxProposal) -> Iterator[Fact]:
    """For a support card or an ability."""
    game = LbxEngine.sample(proposal.view, Rng(0), proposal.matchup)
    source = ability_of(game, proposal.seat, proposal.move) or proposal.card
    assert isinstance(source, Support | Ability)
    changes = list(_changes(proposal))
    yield from changes
    if all(change.against for change in changes):
        yield from proposal.effect_facts(source.effects, _backfires)
        if not changes:
            yield _standing(proposal, proposal.view, "now")
        yield proposal.fact(f"lbx.plan.{proposal.move.kind}_is_free")


def _backfires(effect: Effect) -> bool:
    harms = isinstance(effect, Mill | Seal) or (isinstance(effect, Bonus) and effect.amount < 0)
    return harms and effect.target == "you"


def _changes(proposal: LbxProposal) -> Iterator[Fact]:
    """How the battle would stand, if the move is sure to change it."""
    after = proposal.preview.view
    if not proposal.preview.whole or proposal.view.phase in ("attack", "check"):
        return
    ahead = is_ahead(proposal, after)
    if any(old.ap.total != new.ap.total for old, new in zip(proposal.view.sides, after.sides, strict=True)):
        yield from _outlook(proposal, after, "after")
        if ahead:
            yield from _stakes(proposal, after)
        return
    for seat, outcome in ((proposal.seat, "win"), (other(proposal.seat), "loss")):
        old, new = (view.sides[seat].damage.total for view in (proposal.view, after))
        if old != new:
            yield proposal.fact(f"lbx.{outcome}.changes", (new > old) != (outcome == "win"), before=old, after=new)
            # More damage is a reason only for the player who is ahead, and less for the one who is behind.
            yield _standing(proposal, after, "now")._replace(against=ahead != (outcome == "win"))
            return


def _no_support(proposal: LbxProposal) -> Iterator[Fact]:
    yield _standing(proposal, proposal.view, "now")
    if not is_ahead(proposal, proposal.view):
        yield proposal.fact("lbx.no_support" if len(proposal.view.legal) == 1 else "lbx.plan.keep_support")
    yield from _stakes(proposal, proposal.view)


_Facts = Callable[[LbxProposal], Iterator[Fact]]
_MOVES: dict[str, _Facts] = {
    "play": _play, "function": _function, "action": _action, "support": _effects, "ability": _effects,
    "assist": _effects, "choose": _changes, "done": _changes, "option": _changes,
}  # fmt: skip
_PASSES: dict[str, _Facts] = {"attack": _no_lbx, "function": _no_function, "action": _no_action, "support": _no_support}
