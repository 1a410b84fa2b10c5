"""Facts about an LBX move."""

from collections.abc import Callable, Iterator

from danbo_tui.core.seats import other
from danbo_tui.lbx.cards import Ability, Lbx, Support
from danbo_tui.lbx.costs import shortfall
from danbo_tui.lbx.state import NO_LBX_DAMAGE
from danbo_tui.lbx.view import LbxView
from danbo_tui.teach.lbx.odds import LbxProposal, action_sentence, is_ahead


def facts(proposal: LbxProposal) -> Iterator[str]:
    if proposal.move.kind == "pass":
        return _PASSES[proposal.question.name](proposal)
    return _MOVES[proposal.move.kind](proposal)


def _own_lbx(proposal: LbxProposal) -> Lbx:
    assert proposal.mine.battle is not None
    lbx = proposal.matchup.cards[proposal.mine.battle]
    assert lbx.kind == "lbx"
    return lbx


def _standing(proposal: LbxProposal, view: LbxView, when: str) -> str:
    """Who would win the battle, `now` or `after` the move."""
    mine, theirs = view.sides[proposal.seat], view.sides[other(proposal.seat)]
    if not mine.battle:
        return proposal.say("lbx.undefended" if theirs.battle else "lbx.nobody")
    if not theirs.battle:
        return proposal.say("lbx.alone")
    state = ("tie_" if mine.ap.total == theirs.ap.total else "") + ("ahead" if is_ahead(proposal, view) else "behind")
    return proposal.say(f"lbx.{when}.{state}", mine=mine.ap.total, theirs=theirs.ap.total)


def _stakes(proposal: LbxProposal, view: LbxView) -> Iterator[str]:
    """What the battle's damage and its gauges come to, if it ends as it stands."""
    mine, theirs = view.sides[proposal.seat], view.sides[other(proposal.seat)]
    if not (mine.battle or theirs.battle):
        return
    if view.extra_turn:
        yield proposal.say("lbx.extra_turn")
    elif is_ahead(proposal, view):
        empties = 0 < theirs.deck_size <= mine.damage.total
        yield proposal.say("lbx.win.empties" if empties else "lbx.win", damage=mine.damage.total, deck=theirs.deck_size)
    elif mine.battle and mine.deck_size > theirs.damage.total:
        yield proposal.say("lbx.loss.level", damage=theirs.damage.total, level=len(mine.level) + 1)
    else:
        yield proposal.say("lbx.loss", damage=theirs.damage.total, deck=mine.deck_size)


def _play(proposal: LbxProposal) -> Iterator[str]:
    lbx, after = proposal.card, proposal.preview.view
    assert lbx.kind == "lbx"
    mine = after.sides[proposal.seat]
    opponent_is_to_play = proposal.seat == after.first and after.sides[other(proposal.seat)].hand_size
    if opponent_is_to_play:
        yield proposal.say("lbx.opens", card=lbx.name, ap=mine.ap.total, level=len(mine.level))
    else:
        yield _standing(proposal, after, "after")
    if lbx.function and "function" not in mine.sealed and not shortfall(lbx, mine.chance, proposal.matchup.cards):
        yield proposal.say("lbx.can_pay", function=lbx.function.name, ap=lbx.function.ap, damage=lbx.function.damage)
    if opponent_is_to_play and not after.extra_turn:
        yield proposal.say("lbx.either_way", level=len(mine.level) + 1)
    else:
        yield from _stakes(proposal, after)


def _no_lbx(proposal: LbxProposal) -> Iterator[str]:
    yield proposal.say("lbx.none_to_play" if len(proposal.view.legal) == 1 else "lbx.keep_lbx")
    yield from _stakes(proposal, proposal.view)
    if proposal.seat == proposal.view.first and proposal.theirs.hand_size:
        yield proposal.say("lbx.no_lbx_risk", damage=NO_LBX_DAMAGE)


def _function(proposal: LbxProposal) -> Iterator[str]:
    yield _standing(proposal, proposal.preview.view, "after")
    yield from _stakes(proposal, proposal.preview.view)


def _no_function(proposal: LbxProposal) -> Iterator[str]:
    yield _standing(proposal, proposal.view, "now")
    if (function := _own_lbx(proposal).function) and function.price:
        yield proposal.say("lbx.keep_gauge", count=function.price)


def _action(proposal: LbxProposal) -> Iterator[str]:
    yield _standing(proposal, proposal.view, "now")
    yield action_sentence(proposal)


def _no_action(proposal: LbxProposal) -> Iterator[str]:
    if is_ahead(proposal, proposal.view):
        yield _standing(proposal, proposal.view, "now")
    else:
        yield action_sentence(proposal)
    deck = proposal.mine.deck_size
    yield proposal.say("lbx.keep_last" if deck == 1 else "lbx.keep_deck", deck=deck)


def _effects(proposal: LbxProposal) -> Iterator[str]:
    """For a support card or an ability."""
    source = proposal.card if proposal.move.kind == "support" else _own_lbx(proposal).ability
    assert isinstance(source, Support | Ability)
    if changes := list(_changes(proposal)):
        yield from changes
    else:
        yield from proposal.effect_texts(source.effects)
        yield _standing(proposal, proposal.view, "now")


def _changes(proposal: LbxProposal) -> Iterator[str]:
    """How the battle would stand, if the move is sure to change it."""
    after = proposal.preview.view
    if not proposal.preview.whole or proposal.view.phase in ("attack", "check"):
        return
    if any(old.ap.total != new.ap.total for old, new in zip(proposal.view.sides, after.sides, strict=True)):
        yield _standing(proposal, after, "after")
        yield from _stakes(proposal, after)
        return
    for seat, outcome in ((proposal.seat, "win"), (other(proposal.seat), "loss")):
        old, new = (view.sides[seat].damage.total for view in (proposal.view, after))
        if old != new:
            yield proposal.say(f"lbx.{outcome}.changes", before=old, after=new)
            yield _standing(proposal, after, "now")
            return


def _no_support(proposal: LbxProposal) -> Iterator[str]:
    yield _standing(proposal, proposal.view, "now")
    if len(proposal.view.legal) == 1 and not is_ahead(proposal, proposal.view):
        yield proposal.say("lbx.no_support")
    yield from _stakes(proposal, proposal.view)


_Facts = Callable[[LbxProposal], Iterator[str]]
_MOVES: dict[str, _Facts] = {
    "play": _play, "function": _function, "action": _action, "support": _effects, "ability": _effects,
    "choose": _changes, "done": _changes,
}  # fmt: skip
_PASSES: dict[str, _Facts] = {"attack": _no_lbx, "function": _no_function, "action": _no_action, "support": _no_support}
