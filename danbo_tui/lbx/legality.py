"""The one place that decides what an LBX player may do, and why not."""

from collections import Counter

from danbo_tui.core.moves import PASS, Move, Refusal, move_of, refusal_of
from danbo_tui.core.payments import why_not_pay
from danbo_tui.core.seats import Seat
from danbo_tui.core.steps import Step
from danbo_tui.lbx.cards import Ability, LbxCard
from danbo_tui.lbx.costs import payments, shortfall, some_payments
from danbo_tui.lbx.passive import assists
from danbo_tui.lbx.state import LbxGame, Side

ACTION = Move("action")
ABILITY = Move("ability")

_NOT_AN_LBX = Refusal("L5", "not_an_lbx")
_NOT_A_SUPPORT = Refusal("L10", "not_a_support")
_ONE_SUPPORT = Refusal("L10", "one_support")
_SUPPORT_SEALED = Refusal("L10", "support_sealed")
_NO_ABILITY = Refusal("L10", "no_ability")
_ABILITY_USED = Refusal("L10", "ability_used")


def why_not_play(side: Side, card: LbxCard) -> Refusal | None:
    if card.kind != "lbx":
        return _NOT_AN_LBX
    if card.lowest_level > len(side.level):
        return refusal_of("L6", "level_too_low", card.id, card.lowest_level, len(side.level))
    return None


def why_no_support(side: Side) -> Refusal | None:
    """Why no support card at all may be used, from public facts."""
    if side.support:
        return _ONE_SUPPORT
    return _SUPPORT_SEALED if "support" in side.sealed else None


def why_not_support(side: Side, card: LbxCard) -> Refusal | None:
    if card.kind != "support":
        return _NOT_A_SUPPORT
    if card.level > len(side.level):
        return refusal_of("L10", "level_too_low", card.id, card.level, len(side.level))
    if card.only and (side.battle is None or card.machines.isdisjoint(side.battle.answers_to)):
        return refusal_of("L10", "wrong_machine", card.id)
    return why_no_support(side)


def why_no_ability(game: LbxGame, seat: Seat, in_public: bool = False) -> Refusal | None:
    """`in_public`, only the size of the hand is looked at."""
    side = game.sides[seat]
    lbx = side.battle
    if lbx is None or lbx.ability is None:
        return _NO_ABILITY
    if side.used_ability:
        return _ABILITY_USED
    return _why_out_of_reach(game, seat, lbx.id, lbx.ability, in_public)


def gauge_abilities(game: LbxGame, seat: Seat) -> dict[str, Ability]:
    """By card."""
    return {card: assist.ability for card, assist in assists(game, seat) if assist.ability}


def why_no_assist(game: LbxGame, seat: Seat, card: str, in_public: bool = False) -> Refusal | None:
    ability = gauge_abilities(game, seat).get(card)
    if ability is None:
        return Refusal("L10", "no_assist")
    if card in game.sides[seat].assisted:
        return _ABILITY_USED
    return _why_out_of_reach(game, seat, card, ability, in_public)


def usable_assists(game: LbxGame, seat: Seat, in_public: bool = False) -> list[Move]:
    cards = gauge_abilities(game, seat)
    return [move_of("assist", card) for card in cards if not why_no_assist(game, seat, card, in_public)]


def has_usable_ability(game: LbxGame, seat: Seat) -> bool:
    """In battle or in a gauge, for all that the table can tell."""
    if not why_no_ability(game, seat, in_public=True):
        return True
    return bool(game.matchup.passives and usable_assists(game, seat, in_public=True))


def _why_out_of_reach(game: LbxGame, seat: Seat, card: str, ability: Ability, in_public: bool) -> Refusal | None:
    level = len(game.sides[seat].level)
    if ability.level > level:
        return refusal_of("L10", "ability_level", card, ability.level, level)
    return why_not_pay(game, seat, ability.pay, "L10", card, in_public=in_public) if ability.pay else None


def why_not_use_support(game: LbxGame, seat: Seat, card: LbxCard) -> Refusal | None:
    """`why_not_support`, and then its cost."""
    refusal = why_not_support(game.sides[seat], card)
    if refusal or card.kind != "support" or not card.pay:
        return refusal
    return why_not_pay(game, seat, card.pay, "L10", card.id, from_hand=True)


def can_use_function(game: LbxGame, side: Side) -> bool:
    lbx = side.battle
    if lbx is None or lbx.function is None or len(side.chance) < lbx.function.price or "function" in side.sealed:
        return False
    return not shortfall(lbx, side.chance, game.cards)


def legal_attacks(game: LbxGame, step: Step) -> list[Move]:
    side, cards = game.sides[step.seat], game.cards
    moves = []
    for card_id in dict.fromkeys(side.hand):
        if not why_not_play(side, cards[card_id]):
            moves.append(move_of("play", card_id))
    moves.append(PASS)
    return moves


def attack_candidates(game: LbxGame, step: Step) -> list[Move]:
    return [*(move_of("play", card) for card in dict.fromkeys(game.sides[step.seat].hand)), PASS]


def why_not_attack(game: LbxGame, step: Step, move: Move) -> Refusal | None:
    side = game.sides[step.seat]
    if move == PASS:
        return None
    if move.args[0] not in side.hand:
        return Refusal("L5", "not_in_hand")
    return why_not_play(side, game.cards[move.args[0]])


def legal_functions(game: LbxGame, step: Step, shortlist: bool = False) -> list[Move]:
    side = game.sides[step.seat]
    assert side.battle is not None
    ways = (some_payments if shortlist else payments)(side.battle, side.chance, game.cards)
    return [*(Move("function", paid) for paid in ways), PASS]


def why_not_function(game: LbxGame, step: Step, move: Move) -> Refusal | None:
    side = game.sides[step.seat]
    lbx = side.battle
    assert lbx is not None and lbx.function is not None
    if move == PASS:
        return None
    if Counter(move.args) - Counter(side.chance):
        return Refusal("L8", "not_in_chance")
    if len(move.args) != lbx.function.price:
        return Refusal("L8", "wrong_price", lbx.id, lbx.function.price, len(move.args))
    if shortfall(lbx, move.args, game.cards):
        return Refusal("L8", "wrong_payment", lbx.id)
    return None


def legal_actions(game: LbxGame, step: Step) -> list[Move]:
    return [ACTION, PASS]


def why_not_action(game: LbxGame, step: Step, move: Move) -> Refusal | None:
    """The question is asked only of a player who may take an action."""
    return None


def legal_supports(game: LbxGame, step: Step) -> list[Move]:
    side, cards = game.sides[step.seat], game.cards
    moves = []
    for card_id in side.hand:
        card = cards[card_id]
        if card.kind != "support" or why_not_support(side, card) or move_of("support", card_id) in moves:
            continue
        if not (card.pay and why_not_use_support(game, step.seat, card)):
            moves.append(move_of("support", card_id))
    if not why_no_ability(game, step.seat):
        moves.append(ABILITY)
    if game.matchup.passives:
        moves += usable_assists(game, step.seat)
    moves.append(PASS)
    return moves


def support_candidates(game: LbxGame, step: Step) -> list[Move]:
    side = game.sides[step.seat]
    ability = [ABILITY] if side.battle and side.battle.ability else []
    from_gauges = (move_of("assist", card) for card in gauge_abilities(game, step.seat))
    return [*(move_of("support", card) for card in dict.fromkeys(side.hand)), *ability, *from_gauges, PASS]


def why_not_in_support_step(game: LbxGame, step: Step, move: Move) -> Refusal | None:
    side = game.sides[step.seat]
    if move == PASS:
        return None
    if move == ABILITY:
        return why_no_ability(game, step.seat)
    if move.kind == "assist":
        return why_no_assist(game, step.seat, move.args[0])
    if move.args[0] not in side.hand:
        return Refusal("L10", "not_in_hand")
    return why_not_use_support(game, step.seat, game.cards[move.args[0]])


def ability_of(game: LbxGame, seat: Seat, move: Move) -> Ability | None:
    """The ability that a move uses, if any: that of the LBX in battle, or of a card in a gauge."""
    if move.kind == "assist":
        return gauge_abilities(game, seat).get(move.args[0])
    lbx = game.sides[seat].battle
    return lbx.ability if lbx and move == ABILITY else None


def has_secret_cost(game: LbxGame, seat: Seat, move: Move) -> bool:
    """Whether a move is that of an ability that asks for a certain kind of card from the hand."""
    ability = ability_of(game, seat, move)
    return ability is not None and any(cost.is_secret for cost in ability.pay)
