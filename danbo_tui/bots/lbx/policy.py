"""Answers each LBX question by rating the battle that each answer leads to."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property

from danbo_tui.bots.lbx.battle import BattleEvaluator
from danbo_tui.bots.lbx.features import LbxFeatures
from danbo_tui.bots.lbx.outlook import Battle, copy
from danbo_tui.bots.lbx.plan import DeckPlan, ap_step
from danbo_tui.bots.lbx.worth import after, ap_swing, suppose
from danbo_tui.bots.policy import Features, Policy, Rated, near_best, searchers
from danbo_tui.core.costs import Branching, paid_for
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import DONE, PASS, Move
from danbo_tui.core.options import index_of
from danbo_tui.core.piles import at_hand
from danbo_tui.core.view import View
from danbo_tui.lbx.cards import Lbx, LbxCard
from danbo_tui.lbx.costs import first_payment, too_many_to_list
from danbo_tui.lbx.legality import ABILITY, ACTION, can_use_function, why_not_use_support
from danbo_tui.lbx.passive import settle
from danbo_tui.lbx.state import LbxGame
from danbo_tui.lbx.transfers import LbxTransfer

TOLERANCE = 1.5
"""A move this much worse than the best is not worth a thought."""
NOTHING = 1e-6


class LbxPolicy(Policy[LbxGame]):
    forgettable = ("function", "action", "support", "ability", "assist")
    horizon = 2

    def __init__(self, matchup: Matchup[LbxCard]) -> None:
        self.matchup = matchup
        self.step = ap_step(matchup.cards.values())
        self.plans = [DeckPlan(deck, matchup.cards, self.step, ap_swing) for deck in matchup.decks]
        self._searchers = searchers(matchup)

    def options(self, game: LbxGame, legal: list[Move]) -> list[Move]:
        assert game.question is not None
        if len(legal) == 1:
            return legal
        evaluator = BattleEvaluator(game, game.question.seat, self.plans, self.step)
        return near_best(_ANSWERS[game.question.name](evaluator, legal), TOLERANCE)

    def reads_deck(self, view: View) -> bool:
        assert view.question is not None
        return view.question.name == "action" or bool(self._searchers)

    def features(self, game: LbxGame) -> Features:
        return self._features(game)

    @cached_property
    def _features(self) -> LbxFeatures:
        return LbxFeatures(self.matchup, self.plans, self.step)


def _attack(evaluator: BattleEvaluator, legal: list[Move]) -> Iterator[Rated]:
    """Wins with the cheapest LBX that will do, or loses with one that won't be missed."""
    seat = evaluator.seat
    unopposed = evaluator.rate(evaluator.battle())
    game = evaluator.game = evaluator.game.clone()
    side, best, evaluator.fights = game.sides[seat], unopposed - 1, True
    for move in legal:
        if move == PASS:
            continue
        lbx = game.cards[move.args[0]]
        assert isinstance(lbx, Lbx)
        side.battle, side.declared = lbx, lbx.level_at(len(side.level))
        if game.matchup.passives:
            settle(game)
        battle = evaluator.battle()
        if played := evaluator.triggered(seat, "played"):
            suppose(evaluator, battle, seat, played)
        rating = evaluator.best_with_ability(battle)
        if lbx.function and can_use_function(game, side):
            evaluator.suppose_function(battle, seat, lbx)
            price = lbx.function.price * evaluator.chance_worth(seat, None)
            rating = max(rating, evaluator.best_with_ability(battle) - price)
        best = max(best, rating)
        yield rating - evaluator.hand_worth(seat, lbx.id), move
    if best < unopposed:
        yield unopposed, PASS


def _function(evaluator: BattleEvaluator, legal: list[Move]) -> Iterator[Rated]:
    seat, lbx = evaluator.seat, evaluator.game.sides[evaluator.seat].battle
    assert lbx is not None
    battle = evaluator.battle()
    yield evaluator.best_with_ability(battle), PASS
    evaluator.suppose_function(battle, seat, lbx)
    gauge, cards = evaluator.game.sides[seat].chance, evaluator.game.cards
    worth = {card: evaluator.chance_worth(seat, card) for card in gauge}
    if too_many_to_list(lbx, gauge, cards):
        legal = [Move("function", first_payment(lbx, sorted(gauge, key=lambda card: (worth[card], card)), cards))]
    price, payment = min((sum([worth[card] for card in move.args]), move) for move in legal if move != PASS)
    yield evaluator.best_with_ability(battle) - price, payment


def _ways_to_finish(evaluator: BattleEvaluator) -> list[Battle]:
    """The battle as it stands, and as the support step could improve it."""
    game, seat = evaluator.game, evaluator.seat
    side = game.sides[seat]
    battle = evaluator.battle()
    plans = [battle, helped] if (helped := evaluator.with_ability(battle)) else [battle]
    for card_id in dict.fromkeys(side.hand):
        card = game.cards[card_id]
        if card.kind == "support" and not why_not_use_support(game, seat, card):
            supported = after(evaluator, helped or battle, seat, paid_for(card.pay, card.effects))
            if evaluator.margin(supported) > evaluator.margin(helped or battle):
                supported[seat].worth -= evaluator.hand_worth(seat, card_id)
                plans.append(supported)
    return plans


def _ways_after_action(evaluator: BattleEvaluator, turned: str, hit: bool) -> list[Battle]:
    """`_ways_to_finish`, counting the effects that ask how the action went."""
    game = evaluator.game.clone()
    side = game.sides[evaluator.seat]
    side.action, side.action_hit = turned, hit
    return _ways_to_finish(BattleEvaluator(game, evaluator.seat, evaluator.plans, evaluator.step))


def _best_after_action(evaluator: BattleEvaluator, plans: list[Battle], bonuses: list[int]) -> dict[int, float]:
    """For each amount of AP that an action may add, the rating of the best way to finish."""
    ratings = [evaluator.rate_actions(plan, bonuses) for plan in plans]
    return dict(zip(bonuses, map(max, *ratings) if len(plans) > 1 else ratings[0], strict=True))


def _action(evaluator: BattleEvaluator, legal: list[Move]) -> Iterator[Rated]:
    """An action costs a card of life, so it must be likely enough to turn a battle that matters enough."""
    game, seat = evaluator.game, evaluator.seat
    side = game.sides[seat]
    assert side.battle is not None
    unknown = side.possible_tops()
    action_ap = evaluator.plans[seat].action_ap[None if side.every_attribute else side.battle.attribute]
    turned = list(map(action_ap.__getitem__, unknown))
    bonuses = sorted(set(turned))
    plans = _ways_to_finish(evaluator)
    if evaluator.plans[seat].action_payoffs.isdisjoint((side.battle.id, *side.hand)):
        ratings = _best_after_action(evaluator, plans, bonuses)
    else:
        missed, hit = (
            _best_after_action(evaluator, _ways_after_action(evaluator, min(unknown), went), bonuses)
            for went in (False, True)
        )
        ratings = {ap: (hit if ap else missed)[ap] for ap in bonuses}
    passing = max(map(evaluator.rate, plans))
    yield passing, PASS
    # Turning the last card over loses the game, unless it empties the opponent's deck too.
    extra = _worth_of_triggers(evaluator, plans[0], unknown)
    if max(ratings.values()) + extra > passing + (NOTHING if len(side.deck) == 1 else -0.9):
        yield extra + sum([rating * turned.count(ap) for ap, rating in ratings.items()]) / len(unknown), ACTION


def _worth_of_triggers(evaluator: BattleEvaluator, battle: Battle, unknown: list[str]) -> float:
    """What the triggers that an action sets off add to its rating, on average."""
    seat, game = evaluator.seat, evaluator.game
    flips, acts = evaluator.plans[seat].turned_over, evaluator.triggered(seat, "acts")
    if not (flips or acts) or len(game.sides[seat].deck) == 1:
        return 0
    counts = Counter(flips.get(card, ()) for card in sorted(unknown))
    ratings = (count * evaluator.rate(after(evaluator, battle, seat, (*own, *acts))) for own, count in counts.items())
    return sum(ratings) / len(unknown) - evaluator.rate(battle)


def _support(evaluator: BattleEvaluator, legal: list[Move]) -> Iterator[Rated]:
    """Uses only what changes something. The ability comes first if it is needed beside a support card."""
    seat, cards = evaluator.seat, evaluator.game.cards
    battle = evaluator.battle()
    helped = evaluator.with_ability(battle) if ABILITY in legal else None
    passing = evaluator.rate(battle)
    yield passing, PASS
    gain = evaluator.rate(helped) - passing if helped else 0
    best, best_helped = passing, passing + gain
    for move in legal:
        if move.kind == "support":
            card = cards[move.args[0]]
            assert card.kind == "support"
            price = evaluator.hand_worth(seat, card.id)
            rating = evaluator.rate(after(evaluator, battle, seat, paid_for(card.pay, card.effects)))
            if rating > passing + NOTHING:
                best = max(best, rating - price)
                yield rating - price, move
            if helped:
                best_helped = max(
                    best_helped,
                    evaluator.rate(after(evaluator, helped, seat, paid_for(card.pay, card.effects))) - price,
                )
    if helped and (gain > NOTHING or best_helped > best + NOTHING):
        yield best_helped + NOTHING, ABILITY
    for move in legal:
        if move.kind == "assist":
            yield from _assist(evaluator, move, max(best, best_helped))


def _assist(evaluator: BattleEvaluator, move: Move, to_beat: float) -> Iterator[Rated]:
    """An ability in a gauge is used if it does some good, alone or on top of a way to finish."""
    ratings = (evaluator.rate(evaluator.after_ability(way, evaluator.seat, move)) for way in _ways_to_finish(evaluator))
    if (rating := max(ratings)) > to_beat + NOTHING:
        yield rating, move


def _choose(evaluator: BattleEvaluator, legal: list[Move]) -> Iterator[Rated]:
    game, step = evaluator.game, evaluator.game.question
    assert step is not None and isinstance(step.effect, LbxTransfer)
    battle, owner, effect = evaluator.battle(), step.owner(), step.effect
    if step.progress.stage == "order":
        sign = 1 if owner == evaluator.seat else -1
        yield from ((sign * evaluator.hand_worth(owner, move.args[0]), move) for move in legal if move != DONE)
        return
    there = min(step.number, sum(effect.takes(game.cards[card]) for card in at_hand(game, step)))
    so_far = step.progress.moved
    for move in legal:
        moved: Battle = copy(battle)
        count = 0 if move == DONE else there if effect.then and effect.amount == so_far + there else 1
        for _ in range(count):
            evaluator.suppose_moved(moved, owner, effect, move.args[0])
        suppose(evaluator, moved, step.user, effect.sequel(so_far + count))
        yield evaluator.rate(moved), move


def _option(evaluator: BattleEvaluator, legal: list[Move]) -> Iterator[Rated]:
    step = evaluator.game.question
    assert step is not None and isinstance(step.effect, Branching)
    battle, outcomes = evaluator.battle(), step.effect.outcomes()
    # Of equals the earlier wins, and not paying comes last.
    for move in reversed(legal):
        yield evaluator.rate(after(evaluator, battle, step.user, outcomes[index_of(move)])), move


_ANSWERS: dict[str, Callable[[BattleEvaluator, list[Move]], Iterator[Rated]]] = {
    "attack": _attack,
    "function": _function,
    "action": _action,
    "support": _support,
    "choose": _choose,
    "option": _option,
}
