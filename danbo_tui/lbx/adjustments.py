"""Where an LBX game stops for a card's `text`, and the adjustments that can be made."""

from collections.abc import Sequence

from danbo_tui.core import by_hand
from danbo_tui.core.adjust_cards import CardMover, looks, shuffle, why_no_deck
from danbo_tui.core.by_hand import Adjustment, AdjustmentRule
from danbo_tui.core.moves import Refusal
from danbo_tui.core.seats import other
from danbo_tui.core.steps import Step
from danbo_tui.lbx import verbs
from danbo_tui.lbx.effects import GAUGES
from danbo_tui.lbx.resolve import LbxEffect
from danbo_tui.lbx.state import LbxGame
from danbo_tui.lbx.transfers import Look

_PILES = (*GAUGES, "trash")
_AREAS = ("battle", "action", "support")


def before_check(game: LbxGame, step: Step) -> None:
    for seat in (other(game.first), game.first):
        if (lbx := game.sides[seat].battle) and lbx.text:
            by_hand.stop(game, seat, "L11", lbx.id)


def stop_after_damage(game: LbxGame) -> None:
    for seat in (other(game.first), game.first):
        side = game.sides[seat]
        in_play = filter(None, (side.battle, game.cards.get(side.support or "")))
        if card := next((each for each in in_play if each.text), None):
            by_hand.stop(game, seat, "L12", card.id)


def _effect(adjustment: Adjustment) -> LbxEffect:
    word = adjustment.args[0] if adjustment.args else ""
    turn = "next" if adjustment.verb.startswith("next_") else "this"
    match adjustment.verb.removeprefix("next_"):
        case "draw":
            return verbs.Draw(do="draw", amount=int(word))
        case "mill":
            return verbs.Mill(do="mill", amount=int(word))
        case "ap":
            return verbs.ApBonus.model_validate({"do": "ap_bonus", "amount": word, "turn": turn})
        case "bonus":
            return verbs.DamageBonus.model_validate({"do": "damage_bonus", "amount": word, "turn": turn})
        case "seal":
            return verbs.Seal.model_validate({"do": "seal", "target": "you", "what": word})
    return verbs.SureAction(do="sure_action")


def _use_verb(game: LbxGame, adjustment: Adjustment) -> None:
    game.queue([_effect(adjustment)], adjustment.owner, adjustment.source, adjustment.rule)


def _why_too_late(game: LbxGame, adjustment: Adjustment) -> Refusal | None:
    return Refusal("L11", "battle_decided") if game.phase == "check" else None


class LbxCardMover(CardMover[LbxGame]):
    sources = ("hand", "top", "deck", "trash", *GAUGES, *_AREAS, "bottom", "random")
    destinations = ("hand", "trash", "top", "bottom", "deck", *GAUGES, "battle")
    move_verb = verbs.MoveCards
    choosable = _PILES

    def cards_there(self) -> Sequence[str]:
        side = self.game.sides[self.owner]
        if self.source in _PILES:
            return side.pile(self.source)
        card = {"battle": side.battle and side.battle.id, "action": side.action, "support": side.support}[self.source]
        return [card] if card else []

    def why_not_these_zones(self, card: str | None) -> Refusal | None:
        game = self.game
        if self.to == "battle":
            steps = (self.adjustment.question, *game.agenda)
            if any(step.name == "attack" and step.seat == self.owner for step in steps):
                return Refusal("L5", "attack_to_come")
            if game.sides[self.owner].battle:
                return Refusal("L5", "battle_taken")
        if self.to not in (*GAUGES, "battle"):
            return None
        if card is None:
            return Refusal(self.rule, "unseen_card")
        return None if game.cards[card].kind == "lbx" else Refusal(self.rule, "lbx_only", card)

    def take(self, card: str, openly: bool) -> None:
        side = self.game.sides[self.owner]
        if self.source in _PILES:
            side.pile(self.source).remove(card)
        elif self.source == "battle":
            side.battle, side.declared, side.used_function, side.bound_for = None, 0, False, None
        elif self.source == "action":
            side.action, side.action_hit = None, False
        else:
            side.support = None

    def put(self, card: str, is_known: bool) -> None:
        side, lbx = self.game.sides[self.owner], self.game.cards[card]
        if self.to == "battle":
            assert lbx.kind == "lbx"
            side.battle, side.declared = lbx, lbx.level_at(len(side.level))
        else:
            side.put(card, self.to)


RULES: dict[str, AdjustmentRule[LbxGame]] = {
    "draw": AdjustmentRule(_use_verb, why_no_deck),
    "move": LbxCardMover.as_rule(),
    "ap": AdjustmentRule(_use_verb, _why_too_late),
    "bonus": AdjustmentRule(_use_verb, _why_too_late),
    "mill": AdjustmentRule(_use_verb, why_no_deck),
    **looks(Look),
    "shuffle": AdjustmentRule(shuffle, why_no_deck),
    "seal": AdjustmentRule(_use_verb, _why_too_late),
    "sure_action": AdjustmentRule(_use_verb, _why_too_late),
    "next_ap": AdjustmentRule(_use_verb),
    "next_bonus": AdjustmentRule(_use_verb),
}
"""In the order of a menu."""
