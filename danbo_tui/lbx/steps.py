"""The LBX turn, step by step (L2 to L13), and what each answer does."""

from danbo_tui.core import by_hand
from danbo_tui.core.events import CardMoved, Dealt, Event, Passed, TurnStarted
from danbo_tui.core.game import OPENING_HAND, TURN
from danbo_tui.core.moves import Move
from danbo_tui.core.payments import pay
from danbo_tui.core.seats import P1, P2, SEATS, Seat, other
from danbo_tui.core.steps import Step
from danbo_tui.core.sums import Term
from danbo_tui.lbx import adjustments, events, passive
from danbo_tui.lbx.effects import GAUGES, Gauge
from danbo_tui.lbx.legality import ability_of, can_use_function, has_usable_ability, why_no_support
from danbo_tui.lbx.state import Change, LbxGame
from danbo_tui.lbx.verbs import draw


def _in_order(name: str, rule: str, first: Seat, private: bool = False) -> list[Step]:
    """A step for each player, stacked so that `first` goes first."""
    return [Step(name, other(first), rule, private), Step(name, first, rule, private)]


ORDER_ACTIONS = Step("order_actions")
# Indexed by who goes first.
_BATTLE = [
    [
        Step("check"),
        *_in_order("support", "L10", first),
        ORDER_ACTIONS,
        *_in_order("function", "L7", first),
        *_in_order("attack", "L5", first, private=True),
    ]
    for first in SEATS
]
_BATTLE_BY_HAND = [[check, Step("before_check"), *rest] for check, *rest in _BATTLE]
_ACTIONS = [_in_order("action", "L9", first) for first in SEATS]
_CLEAN_UP = [Step("clean_up", winner) for winner in SEATS]


def deal(game: LbxGame, step: Step) -> None:
    for seat, side in enumerate(game.sides):
        game.rng.shuffle(side.deck)
        drawn = side.draw(OPENING_HAND)
        game.tell(Dealt("L2", seat, drawn, len(drawn)))


def turn(game: LbxGame, step: Step) -> None:
    game.phase = "draw"
    if game.frames is not None:
        game.tell(TurnStarted("L13" if game.extra_turn else "L4", game.first, game.turn))
    draw(game, game.first, 1, "L4")
    draw(game, 1 - game.first, 1, "L4")
    game.agenda += (_BATTLE_BY_HAND if game.matchup.by_hand else _BATTLE)[game.first]


def attack(game: LbxGame, step: Step) -> None:
    game.phase = "attack"
    if game.sides[step.seat].hand:
        game.question = step
    else:
        game.tell(events.EmptyHand("L5", step.seat))


def answer_attack(game: LbxGame, step: Step, move: Move) -> None:
    if move.kind == "pass":
        _passed(game, step)
        return
    side, lbx = game.sides[step.seat], game.cards[move.args[0]]
    assert lbx.kind == "lbx"
    side.reveal(lbx.id)
    side.battle = lbx
    side.declared = lbx.level_at(len(side.level))
    if game.frames is not None:
        game.tell(events.Played("L5", step.seat, move.args, side.declared, lbx.ap[side.declared]))
    if lbx.text:
        by_hand.stop(game, step.seat, "L5", lbx.id)
    if lbx.triggers or game.matchup.passives:
        passive.fire(game, step.seat, "played", "L5")


def function(game: LbxGame, step: Step) -> None:
    game.phase = "function"
    if can_use_function(game, game.sides[step.seat]):
        game.question = step


def answer_function(game: LbxGame, step: Step, move: Move) -> None:
    if move.kind == "pass":
        _passed(game, step)
        return
    side = game.sides[step.seat]
    lbx = side.battle
    assert lbx is not None and lbx.function is not None
    for card in move.args:
        side.chance.remove(card)
    side.trash += sorted(move.args)
    side.used_function = side.every_attribute = True
    if game.frames is not None:
        game.tell(events.FunctionUsed("L7", step.seat, move.args, lbx.id, lbx.function.ap, source=lbx.id))
    game.queue(lbx.function.effects, step.seat, lbx.id, "L7")


def order_actions(game: LbxGame, step: Step) -> None:
    game.phase = "action"
    game.agenda += _ACTIONS[_ahead(game)]


def action(game: LbxGame, step: Step) -> None:
    side = game.sides[step.seat]
    if side.battle and side.deck and "action" not in side.sealed:
        game.question = step


def answer_action(game: LbxGame, step: Step, move: Move) -> None:
    if move.kind == "pass":
        _passed(game, step)
        return
    side = game.sides[step.seat]
    assert side.battle is not None
    turned = side.take_top(1)
    side.action = turned[0]
    card = game.cards[side.action]
    printed = card.action
    side.action_hit = side.every_attribute or side.battle.attribute in printed.attributes
    if side.action_hit:
        side.changes += (Change("ap", Term("action", printed.ap, "L9", side.action)),)
    if game.frames is not None:
        game.tell(events.ActionTaken("L9", step.seat, turned, printed.ap, side.action_hit))
    if side.battle.triggers or game.matchup.passives:
        passive.fire(game, step.seat, "acts", "L9")
    if card.triggers:
        game.fire(card.triggers, "turned_over", step.seat, card.id, "L9")


def support(game: LbxGame, step: Step) -> None:
    game.phase = "support"
    side = game.sides[step.seat]
    if (side.hand and not why_no_support(side)) or has_usable_ability(game, step.seat):
        game.question = step


def answer_support(game: LbxGame, step: Step, move: Move) -> None:
    if move.kind == "pass":
        _passed(game, step)
        return
    side = game.sides[step.seat]
    game.agenda.append(step)
    if move.kind != "support":
        _use_ability(game, step.seat, move)
    else:
        card = game.cards[move.args[0]]
        assert card.kind == "support"
        side.reveal(card.id)
        side.support = card.id
        if game.frames is not None:
            game.tell(events.SupportUsed("L10", step.seat, move.args))
        if card.text:
            by_hand.stop(game, step.seat, "L10", card.id)
        game.queue(card.effects, step.seat, card.id, "L10")
        if card.pay:
            pay(game, step.seat, card.pay, "L10", card.id)


def _use_ability(game: LbxGame, seat: Seat, move: Move) -> None:
    side, ability = game.sides[seat], ability_of(game, seat, move)
    assert ability is not None
    if move.kind == "assist":
        card = move.args[0]
        side.assisted += (card,)
    else:
        assert side.battle is not None
        card, side.used_ability = side.battle.id, True
    if game.frames is not None:
        game.tell(events.AbilityUsed("L10", seat, source=card))
    game.queue(ability.effects, seat, card, "L10")
    if ability.pay:
        pay(game, seat, ability.pay, "L10", card)


def check(game: LbxGame, step: Step) -> None:
    game.phase = "check"
    winner = battle_winner(game)
    if winner is None:
        game.tell(events.BattleDecided("L11", None, "draw"))
        _end_turn(game, None)
        return
    won, lost = game.sides[winner], game.sides[1 - winner]
    if game.frames is not None:
        tie = won.ap() == lost.ap()
        game.tell(events.BattleDecided("L11", winner, "alone" if not lost.battle else "tie" if tie else "higher"))
    trashed = lost.take_top(won.damage(lost))
    lost.trash += trashed
    if game.frames is not None:
        game.tell(events.DeckDamaged("L11", other(winner), trashed, won.damage_sum(lost)))
    game.agenda.append(_CLEAN_UP[winner])
    if game.matchup.by_hand:
        adjustments.stop_after_damage(game)
    # The first player's effects come first, so they go on the stack last.
    for seat in (1 - game.first, game.first):
        if (lbx := game.sides[seat].battle) and (lbx.triggers or game.matchup.passives):
            passive.fire(game, seat, "wins" if seat == winner else "loses", "L11")


def clean_up(game: LbxGame, step: Step) -> None:
    _end_turn(game, step.seat)


def _end_turn(game: LbxGame, winner: Seat | None) -> None:
    for seat, side in enumerate(game.sides):
        zone = side.bound_for or ("chance" if seat == winner else "level")
        if (lbx := side.battle) and side.bound_for:
            side.put(lbx.id, zone)
        elif lbx:
            (side.chance if seat == winner else side.level).append(lbx.id)
        spent = tuple(filter(None, (side.action, side.support)))
        side.trash += spent
        side.end_turn()
        if game.frames is not None:
            if lbx:
                game.tell(_left_battle(game, seat, lbx.id, zone))
            if spent:
                game.tell(events.Cleared("L12", seat, spent))
    if game.frames is not None:
        game.tell(events.TurnEnded("L12", winner))

    one, two = game.sides
    if game.extra_turn:
        game.finish(winner, "extra_turn")
    elif bool(one.deck) != bool(two.deck):
        game.finish(P1 if one.deck else P2, "deck")
    else:
        game.extra_turn = not one.deck
        game.turn += 1
        if winner is not None:
            game.first = winner
        game.agenda.append(TURN)


def _left_battle(game: LbxGame, seat: Seat, card: str, zone: str) -> Event:
    if zone not in GAUGES:
        return CardMoved("L12", seat, (card,), "battle", zone)
    gauge: Gauge = "level" if zone == "level" else "chance"
    return events.GaugeFilled("L12", seat, (card,), gauge, len(game.sides[seat].pile(zone)))


def battle_winner(game: LbxGame) -> Seat | None:
    """Who wins the battle as it stands (L11). None if neither player has an LBX in it."""
    one, two = game.sides
    if one.battle and two.battle:
        return _ahead(game)
    return P1 if one.battle else P2 if two.battle else None


def _ahead(game: LbxGame) -> Seat:
    """The player with the higher AP; on a tie, the first player (L9, L11)."""
    first = game.first
    return first if game.sides[first].ap() >= game.sides[1 - first].ap() else 1 - first


def _passed(game: LbxGame, step: Step) -> None:
    if game.frames is not None:
        game.tell(Passed(step.rule, step.seat, step.name))
