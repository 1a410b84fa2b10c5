"""Facts about an LBX move."""

from collections.abc import Callable, Iterator, Sequence

from danbo_tui.core.effects import Effect
from danbo_tui.core.seats import other
from danbo_tui.lbx.cards import Lbx
from danbo_tui.lbx.costs import shortfall
from danbo_tui.lbx.state import NO_LBX_DAMAGE
from danbo_tui.lbx.view import LbxView
from danbo_tui.teach.advice.lbx_odds import action_sentence, is_ahead
from danbo_tui.teach.advice.plan import Plan


def facts(plan: Plan) -> Iterator[str]:
    if plan.move.kind == "pass":
        return _PASSES[plan.question.name](plan)
    return _MOVES[plan.move.kind](plan)


def _standing(plan: Plan, view: LbxView, when: str) -> str:
    """Who would win the battle, `now` or `after` the move."""
    mine, theirs = view.sides[plan.seat], view.sides[other(plan.seat)]
    if not mine.battle:
        return plan.say("lbx.undefended" if theirs.battle else "lbx.nobody")
    if not theirs.battle:
        return plan.say("lbx.alone")
    state = ("tie_" if mine.ap.total == theirs.ap.total else "") + ("ahead" if is_ahead(view, plan.seat) else "behind")
    return plan.say(f"lbx.{when}.{state}", mine=mine.ap.total, theirs=theirs.ap.total)


def _stakes(plan: Plan, view: LbxView) -> Iterator[str]:
    """What the battle's damage and its gauges come to, if it ends as it stands."""
    mine, theirs = view.sides[plan.seat], view.sides[other(plan.seat)]
    if not (mine.battle or theirs.battle):
        return
    if view.extra_turn:
        yield plan.say("lbx.extra_turn")
    elif is_ahead(view, plan.seat):
        empties = 0 < theirs.deck_size <= mine.damage.total
        yield plan.say("lbx.win.empties" if empties else "lbx.win", damage=mine.damage.total, deck=theirs.deck_size)
    elif mine.battle and mine.deck_size > theirs.damage.total:
        yield plan.say("lbx.loss.level", damage=theirs.damage.total, level=len(mine.level) + 1)
    else:
        yield plan.say("lbx.loss", damage=theirs.damage.total, deck=mine.deck_size)


def _play(plan: Plan) -> Iterator[str]:
    lbx: Lbx = plan.card
    after = plan.preview.view
    mine = after.sides[plan.seat]
    opponent_is_to_play = plan.seat == after.first and after.sides[other(plan.seat)].hand_size
    if opponent_is_to_play:
        yield plan.say("lbx.opens", card=lbx.name, ap=mine.ap.total, level=len(mine.level))
    else:
        yield _standing(plan, after, "after")
    if lbx.function and "function" not in mine.sealed and not shortfall(lbx, mine.chance, plan.matchup.cards):
        yield plan.say("lbx.can_pay", function=lbx.function.name, ap=lbx.function.ap, damage=lbx.function.damage)
    if opponent_is_to_play and not after.extra_turn:
        yield plan.say("lbx.either_way", level=len(mine.level) + 1)
    else:
        yield from _stakes(plan, after)


def _no_lbx(plan: Plan) -> Iterator[str]:
    yield plan.say("lbx.none_to_play" if len(plan.view.legal) == 1 else "lbx.keep_lbx")
    yield from _stakes(plan, plan.view)
    if plan.seat == plan.view.first and plan.theirs.hand_size:
        yield plan.say("lbx.no_lbx_risk", damage=NO_LBX_DAMAGE)


def _function(plan: Plan) -> Iterator[str]:
    yield _standing(plan, plan.preview.view, "after")
    yield from _stakes(plan, plan.preview.view)


def _no_function(plan: Plan) -> Iterator[str]:
    yield _standing(plan, plan.view, "now")
    if price := plan.matchup.cards[plan.mine.battle].function.price:
        yield plan.say("lbx.keep_gauge", count=price)


def _action(plan: Plan) -> Iterator[str]:
    yield _standing(plan, plan.view, "now")
    yield action_sentence(plan)


def _no_action(plan: Plan) -> Iterator[str]:
    if is_ahead(plan.view, plan.seat):
        yield _standing(plan, plan.view, "now")
    else:
        yield action_sentence(plan)
    yield plan.say("lbx.keep_last" if plan.mine.deck_size == 1 else "lbx.keep_deck", deck=plan.mine.deck_size)


def _support(plan: Plan) -> Iterator[str]:
    return _effects(plan, plan.card.effects)


def _ability(plan: Plan) -> Iterator[str]:
    return _effects(plan, plan.matchup.cards[plan.mine.battle].ability.effects)


def _effects(plan: Plan, effects: Sequence[Effect]) -> Iterator[str]:
    if changes := list(_changes(plan)):
        yield from changes
    else:
        yield from plan.effect_texts(effects)
        yield _standing(plan, plan.view, "now")


def _changes(plan: Plan) -> Iterator[str]:
    """How the battle would stand, if the move is sure to change it."""
    after = plan.preview.view
    if not plan.preview.whole or plan.view.phase in ("attack", "check"):
        return
    if any(old.ap.total != new.ap.total for old, new in zip(plan.view.sides, after.sides, strict=True)):
        yield _standing(plan, after, "after")
        yield from _stakes(plan, after)
        return
    for seat, outcome in ((plan.seat, "win"), (other(plan.seat), "loss")):
        old, new = (view.sides[seat].damage.total for view in (plan.view, after))
        if old != new:
            yield plan.say(f"lbx.{outcome}.changes", before=old, after=new)
            yield _standing(plan, after, "now")
            return


def _no_support(plan: Plan) -> Iterator[str]:
    yield _standing(plan, plan.view, "now")
    if len(plan.view.legal) == 1 and not is_ahead(plan.view, plan.seat):
        yield plan.say("lbx.no_support")
    yield from _stakes(plan, plan.view)


_Facts = Callable[[Plan], Iterator[str]]
_MOVES: dict[str, _Facts] = {
    "play": _play, "function": _function, "action": _action, "support": _support, "ability": _ability,
    "choose": _changes, "done": _changes,
}  # fmt: skip
_PASSES: dict[str, _Facts] = {"attack": _no_lbx, "function": _no_function, "action": _no_action, "support": _no_support}
