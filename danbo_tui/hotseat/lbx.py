"""LBX at one keyboard."""

from collections.abc import Iterator
from itertools import takewhile

from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import PASS, Move
from danbo_tui.core.seats import Seat
from danbo_tui.hotseat.game_rules import DOES_NOTHING, Caution, HotseatRules, does_nothing, try_out
from danbo_tui.lbx.events import ActionTaken, BattleDecided, FunctionUsed, TurnEnded
from danbo_tui.lbx.view import LbxView, SideView


class LbxHotseat(HotseatRules[SideView]):
    both_watch = (FunctionUsed, ActionTaken, BattleDecided)
    pauses = {TurnEnded: "check"}

    def cautions(self, view: LbxView, seat: Seat, move: Move, matchup: Matchup) -> Iterator[Caution]:
        if move == PASS:
            return
        frames, after = try_out(view, move, matchup)
        if move.kind in ("support", "ability") and does_nothing(frames, after):
            yield DOES_NOTHING
        # The battle's damage is not the move's doing.
        own = list(takewhile(lambda frame: not isinstance(frame.event(None), BattleDecided), frames))
        if own and view.sides[seat].deck_size and not own[-1].view(None).sides[seat].deck_size:
            yield Caution("last_card")
