"""How a player who is behind after a move could still get ahead in the battle: by an action, an ability or a card."""

from collections.abc import Iterator
from fractions import Fraction

from danbo_tui.core.effects import LookVerb, Transfer
from danbo_tui.core.events import Drew
from danbo_tui.core.moves import Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import Seat
from danbo_tui.core.steps import Step
from danbo_tui.lbx.engine import LbxEngine
from danbo_tui.lbx.events import BattleDecided
from danbo_tui.lbx.legality import ACTION, legal_supports
from danbo_tui.lbx.steps import battle_winner
from danbo_tui.lbx.view import LbxView
from danbo_tui.teach.lbx.odds import LbxProposal, action_outcomes
from danbo_tui.teach.proposal import Fact, turns_up_cards

# The abilities that are used, and the support card if one is.
Finish = tuple[Move, ...]


def comeback(proposal: LbxProposal, view: LbxView) -> Iterator[Fact]:
    """The likeliest way to get ahead from the table in `view`, if there is one. Of equals, the thriftiest."""
    seat, game = proposal.seat, _with_own_hand(proposal, view)
    side = game.sides[seat]
    if not side.battle:
        return
    starts = [] if proposal.move == ACTION else [("sure", [(Fraction(1), game)])]
    may_act = proposal.move == ACTION or proposal.question.name in ("attack", "function")
    if may_act and side.deck and len(side.deck) == proposal.mine.deck_size and "action" not in side.sealed:
        starts.append(("action" if proposal.move == ACTION else "later_action", action_outcomes(proposal, game)))
    best, fact = Fraction(0), None
    for start, outcomes in starts:
        for finish in _finishes(game, seat):
            odds = sum((chance for chance, each in outcomes if _gets_ahead(each, seat, finish)), Fraction(0))
            if odds > best:
                best, fact = odds, _fact(proposal, start, finish, odds)
    if fact:
        yield fact


def _fact(proposal: LbxProposal, start: str, finish: Finish, odds: Fraction) -> Fact:
    card = next((move.args[0] for move in finish if move.kind == "support"), None)
    means = ("both" if len(finish) > 1 else "card") if card else "ability" if finish else "alone"
    key, chance = f"lbx.plan.{start}.{means}", proposal.chance(odds)
    return proposal.counting_on(card, key, odds=chance) if card else proposal.fact(key, odds=chance)


def _with_own_hand(proposal: LbxProposal, view: LbxView) -> LbxEngine:
    """A game at `view`, in which the player holds only the cards that they know they will."""
    game, hand = LbxEngine.sample(view, Rng(0), proposal.matchup), list(proposal.mine.hand or ())
    if proposal.move.kind in ("play", "support", "choose") and proposal.move.args[0] in hand:
        hand.remove(proposal.move.args[0])
    game.sides[proposal.seat].hand = hand
    return game


def _finishes(game: LbxEngine, seat: Seat) -> list[Finish]:
    """Every way to spend the support step, the thriftiest first."""
    moves = legal_supports(game, Step("support", seat))
    cards: list[Finish] = [(move,) for move in moves if move.kind == "support"]
    abilities = [move for move in moves if move.kind in ("ability", "assist")]
    aids: list[Finish] = [(move,) for move in abilities] + [tuple(abilities)] * (len(abilities) > 1)
    return [(), *aids, *cards, *((*aid, *card) for aid in aids for card in cards)]


def _gets_ahead(game: LbxEngine, seat: Seat, finish: Finish) -> bool:
    """Whether these moves put `seat` ahead, whatever the hidden cards are."""
    game = game.clone()
    for move in finish:
        game.agenda, game.question = [Step("check")], Step("support", seat, "L10")
        if (ahead := _play_out(game, seat, move)) is not None:
            return ahead
    return battle_winner(game) == seat


def _ends_ahead(game: LbxEngine, seat: Seat, move: Move) -> bool:
    ahead = _play_out(game, seat, move)
    return battle_winner(game) == seat if ahead is None else ahead


def _play_out(game: LbxEngine, seat: Seat, move: Move) -> bool | None:
    """Makes a move and its choices. Says whether `seat` is ahead if it can be followed no further, or else None."""
    while True:
        if game.refusal(seat, move):
            return False
        for frame in game.play(seat, move):
            event = frame.event(None)
            if isinstance(event, BattleDecided):
                return event.seat == seat
            if isinstance(event, Drew) or turns_up_cards(event):
                return battle_winner(LbxEngine.sample(frame.view(None), Rng(0), game.matchup)) == seat
        question = game.question
        if question is not None and question.name == "option":
            if question.seat != seat:
                return False
            return any(_ends_ahead(game.clone(), seat, each) for each in game.legal_moves())
        if question is None or not isinstance(question.effect, Transfer):
            return None
        if question.seat != seat or question.effect.source == "deck" or isinstance(question.effect, LookVerb):
            return battle_winner(game) == seat
        move = min(game.legal_moves())
