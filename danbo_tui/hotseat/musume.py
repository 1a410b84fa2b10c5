"""Soukou Musume at one keyboard."""

from collections.abc import Iterable, Iterator

from danbo_tui.core.events import TurnStarted
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import PLACES, Move
from danbo_tui.core.seats import SEAT_NAMES, Seat, Winner, other
from danbo_tui.hotseat import musume_gains
from danbo_tui.hotseat.game_rules import DOES_NOTHING, Caution, HotseatRules, try_out
from danbo_tui.musume.events import JudgementEnded, JudgementStarted, SkillUsed
from danbo_tui.musume.legality import END
from danbo_tui.musume.state import MAIN
from danbo_tui.musume.view import MusumeView, SideView

TRIALS = 6
"""A move is tried in several deals, because a judgement can go either way."""


class MusumeHotseat(HotseatRules[SideView]):
    both_watch = (SkillUsed, JudgementStarted)
    pauses = {JudgementEnded: "judgement"}
    idle_move = END
    ending_kinds = ("skill", "end")
    whole_turns = True

    def gain(self, view: MusumeView, seat: Seat, move: Move, matchup: Matchup) -> int:
        return max(musume_gains.gain(view, seat, move, matchup), self.is_by_hand(view, move, matchup))

    def cards_used(self, view: MusumeView, seat: Seat, move: Move) -> Iterable[str]:
        if move.kind in ("skill", "activate"):
            user = view.sides[seat].units[MAIN if move.kind == "skill" else PLACES.index(move.args[0])]
            return user.card, *user.uniforms
        return move.args[:1] if move.kind in ("lead", "deploy", "use", "equip") else ()

    def obvious_choice(self, view: MusumeView, matchup: Matchup) -> Move | None:
        return musume_gains.only_sensible_target(view, matchup)

    def cautions(self, view: MusumeView, seat: Seat, move: Move, matchup: Matchup) -> Iterator[Caution]:
        if move.kind == "charge" and not view.sides[seat].deck_size:
            yield Caution("empty_charge")
        is_enforced = move.kind in ("use", "activate") and not self.is_by_hand(view, move, matchup)
        if is_enforced and musume_gains.does_nothing(view, seat, move, matchup):
            yield DOES_NOTHING
        if move.kind in ("use", "activate", "accept", "skill", "adjust"):
            winners = {_winner_this_turn(view, move, matchup, seed) for seed in range(TRIALS)}
            if SEAT_NAMES[other(seat)] in winners:
                yield Caution("loses")
            if None not in winners:
                return
        if move.kind in self.ending_kinds:
            yield from _left_undone(view, view.sides[seat], move)


def _winner_this_turn(view: MusumeView, move: Move, matchup: Matchup, seed: int) -> Winner | None:
    frames, after = try_out(view, move, matchup, seed)
    return None if any(isinstance(frame.event(None), TurnStarted) for frame in frames) else after.winner


def _left_undone(view: MusumeView, side: SideView, move: Move) -> Iterator[Caution]:
    """Reminders before a move that ends the turn."""
    kinds = {each.kind for each in view.legal}
    if "charge" in kinds and side.deck_size:
        yield Caution("charge_unused", reminder=True)
    if "skill" in kinds and move.kind == "end":
        yield Caution("skill_unused", reminder=True)
    if "deploy" in kinds and all(unit.state == "wrecked" for unit in side.units[1:]):
        yield Caution("empty_reserve", reminder=True)
