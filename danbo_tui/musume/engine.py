"""The Soukou Musume TCG, put together."""

from collections.abc import Iterator, Mapping

from pydantic import JsonValue

from danbo_tui.core import by_hand, options, transfers
from danbo_tui.core.game import Game, Question
from danbo_tui.core.moves import Move
from danbo_tui.core.positions import Fault
from danbo_tui.core.seats import SEAT_NAMES, Seat
from danbo_tui.core.view import Forecast
from danbo_tui.musume import adjustments, legality, picks, resolve, setup, steps, triggers
from danbo_tui.musume.cards import MusumeCard, WrittenCard, counts_as_unit
from danbo_tui.musume.forecast import forecast
from danbo_tui.musume.position import Position, SidePosition
from danbo_tui.musume.state import MusumeGame, Side, Unit
from danbo_tui.musume.view import SideView, sample_side, view_side

MOST_COPIES = 4

QUESTIONS: dict[str, Question[MusumeGame]] = {
    "lead": Question(
        ("lead",), legality.legal_leads, legality.why_not_lead, setup.answer_lead, legality.lead_candidates
    ),
    "extra": Question(("extra",), legality.legal_extras, legality.why_not_extra, setup.answer_extra),
    "main": Question(
        steps.MAIN_MOVES, legality.legal_main, legality.why_not_main, steps.answer_main, legality.main_candidates
    ),
    "pick": Question(("choose", "done"), picks.legal, picks.why_not, picks.answer, picks.candidates),
    "promote": Question(("promote",), legality.legal_promotions, legality.why_not_promote, steps.answer_promote),
    "option": options.question(),
    "trigger": Question(("accept", "decline"), triggers.legal, triggers.why_not, triggers.answer),
    "choose": Question(
        ("choose", "done"),
        resolve.legal_choices,
        resolve.why_not_choose,
        resolve.answer_choice,
        resolve.choice_candidates,
    ),
    "by_hand": by_hand.STOP_QUESTION,
}

STEPS = {
    "by_hand": by_hand.ask,
    "deal": setup.deal,
    "lead": setup.lead,
    "extra": setup.extra,
    "toss": setup.turn_face_up,
    "first": setup.turn_face_up,
    "turn": steps.turn,
    "main": steps.main,
    "effect": resolve.resolve,
    "choose": transfers.resume,
    "strike": steps.strike,
    "check_wrecks": steps.check_wrecks,
    "promote": steps.promote,
    "trigger": triggers.happen,
    "end_turn": steps.end_turn,
    "ailments": steps.suffer_ailments,
    "next_turn": steps.next_turn,
}


class MusumeEngine(Game[MusumeCard, Side, SideView]):
    __slots__ = ()

    name = "musume"
    deck_size = 50
    setup_rule = "M2"
    winning_rule = "M15"
    written_card = WrittenCard
    written_position = Position
    steps = STEPS
    questions = QUESTIONS
    adjusting = by_hand.adjusting(adjustments.RULES, adjustments.check_afterwards)
    side_type = Side
    _read_side = staticmethod(SidePosition.as_side)
    _sample_side = staticmethod(sample_side)
    _view_side = view_side

    @classmethod
    def deck_faults(cls, deck: Mapping[str, int], pool: Mapping[str, MusumeCard]) -> Iterator[Fault]:
        if (size := sum(deck.values())) != cls.deck_size:
            yield Fault("deck_size", {"count": size, "size": cls.deck_size, "rule": "M1"})
        cards = [pool[card] for card, count in deck.items() if count]
        if not any(map(counts_as_unit, cards)):
            yield Fault("no_unit", {})
        for card in cards:
            namesakes = [each.id for each in cards if each.kind == card.kind and each.name.matches(card.name)]
            count = sum(deck[each] for each in namesakes)
            if count > MOST_COPIES and card.id == namesakes[0]:
                yield Fault(
                    "copies_of_name",
                    {"card": ", ".join(namesakes), "name": card.name, "count": count, "limit": MOST_COPIES},
                )

    def finish(self, winner: Seat | None, ending: str) -> None:
        steps.discard_commands(self)
        super().finish(winner, ending)

    def forecast(self, move: Move) -> Forecast | None:
        return forecast(self, self.question.seat, int(move.args[0])) if self.question and move.kind == "skill" else None

    def position(self) -> Position:
        p1, p2 = map(SidePosition.of, self.sides)
        return Position.model_construct(turn=self.turn, first=SEAT_NAMES[self.first], p1=p1, p2=p2)

    def _side_outcome(self, seat: Seat) -> dict[str, JsonValue]:
        side = self.sides[seat]
        units: list[JsonValue] = [_unit_outcome(unit) for unit in side.units]
        piles: dict[str, JsonValue] = {zone: list(side.pile(zone)) for zone in ("deck", "hand", "discard")}
        using = {key: card for key, card in (("using", side.using), ("in_play", side.in_play)) if card}
        return {**piles, "main": units[0] if units else None, "reserve": units[1:], **using}


def _unit_outcome(unit: Unit) -> dict[str, JsonValue]:
    return {
        "unit": unit.card.id,
        "damage": unit.damage,
        "state": unit.state,
        "energy": list(unit.energy),
        "uniforms": [uniform.id for uniform in unit.uniforms],
        "hp": unit.hp(),
        **({"ailments": [each.do for each in unit.ailments()]} if unit.ailments() else {}),
    }
