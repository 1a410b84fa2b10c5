"""The LBX Battle Card Game, put together."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Self

from pydantic import JsonValue

from danbo_tui.core import by_hand, options, positions, transfers
from danbo_tui.core.game import Game, Question, settle_first
from danbo_tui.core.moves import Move
from danbo_tui.core.positions import Fault
from danbo_tui.core.seats import SEAT_NAMES, Seat
from danbo_tui.lbx import adjustments, legality, passive, steps
from danbo_tui.lbx.cards import LbxCard, WrittenCard
from danbo_tui.lbx.position import Position, SidePosition
from danbo_tui.lbx.resolve import resolve
from danbo_tui.lbx.state import LbxGame, Side
from danbo_tui.lbx.view import SideView, sample_side, view_side

MOST_COPIES = 3

QUESTIONS: dict[str, Question[LbxGame]] = {
    "attack": Question(
        ("play", "pass"),
        legality.legal_attacks,
        legality.why_not_attack,
        steps.answer_attack,
        legality.attack_candidates,
    ),
    "function": Question(
        ("function", "pass"),
        legality.legal_functions,
        legality.why_not_function,
        steps.answer_function,
        shortlist=partial(legality.legal_functions, shortlist=True),
    ),
    "action": Question(("action", "pass"), legality.legal_actions, legality.why_not_action, steps.answer_action),
    "support": Question(
        ("support", "ability", "assist", "pass"),
        legality.legal_supports,
        legality.why_not_in_support_step,
        steps.answer_support,
        legality.support_candidates,
    ),
    "option": options.question(),
    "choose": Question(("choose", "done"), transfers.legal, transfers.why_not, transfers.answer, transfers.candidates),
    "by_hand": by_hand.STOP_QUESTION,
}

STEPS = {
    "by_hand": by_hand.ask,
    "deal": steps.deal,
    "toss": settle_first,
    "first": settle_first,
    "turn": steps.turn,
    "attack": steps.attack,
    "function": steps.function,
    "order_actions": steps.order_actions,
    "action": steps.action,
    "support": steps.support,
    "before_check": adjustments.before_check,
    "check": steps.check,
    "clean_up": steps.clean_up,
    "effect": resolve,
}


class LbxEngine(Game[LbxCard, Side, SideView]):
    __slots__ = ()

    name = "lbx"
    deck_size = 30
    setup_rule = "L2"
    winning_rule = "L13"
    written_card = WrittenCard
    written_position = Position
    steps = STEPS
    questions = QUESTIONS
    adjusting = by_hand.adjusting(adjustments.RULES)
    side_type = Side
    _read_side = staticmethod(SidePosition.as_side)
    _sample_side = staticmethod(sample_side)
    _view_side = view_side
    hand_moves = ("support",)

    @classmethod
    def deck_faults(cls, deck: Mapping[str, int], pool: Mapping[str, LbxCard]) -> Iterator[Fault]:
        if (size := sum(deck.values())) != cls.deck_size:
            yield Fault("deck_size", {"count": size, "size": cls.deck_size, "rule": "L1"})
        for card, count in deck.items():
            if count > MOST_COPIES:
                yield Fault(
                    "copies_of_number", {"card": card, "name": pool[card].name, "count": count, "limit": MOST_COPIES}
                )

    @classmethod
    def from_position(cls, pool: Mapping[str, LbxCard], position: positions.Position, seed: int = 0) -> Self:
        assert isinstance(position, Position)
        game = super().from_position(pool, position, seed)
        game.extra_turn = position.extra_turn
        return game

    def run(self) -> None:
        """`Game.run`, written out because it is the hottest loop, with standing bonuses kept up to date."""
        if self.matchup.passives:
            passive.run(self)
            return
        agenda, steps = self.agenda, self.steps
        while self.question is None and agenda:
            step = agenda.pop()
            steps[step.name](self, step)

    def snapshot(self) -> Self:
        twin = self.clone()
        if self.matchup.passives:
            passive.settle(twin)
        return twin

    def needs_hand(self, move: Move) -> bool:
        asked = self.question
        return super().needs_hand(move) or (asked is not None and legality.has_secret_cost(self, asked.seat, move))

    def position(self) -> Position:
        p1, p2 = map(SidePosition.of, self.sides)
        return Position.model_construct(
            turn=self.turn, first=SEAT_NAMES[self.first], extra_turn=self.extra_turn, p1=p1, p2=p2
        )

    def _side_outcome(self, seat: Seat) -> dict[str, JsonValue]:
        side = self.sides[seat]
        piles: dict[str, JsonValue] = {
            zone: list(side.pile(zone)) for zone in ("deck", "hand", "level", "chance", "trash")
        }
        battle = side.battle.id if side.battle else None
        return {**piles, "battle": battle, "action": side.action, "support": side.support, "ap": side.ap()}
