"""LBX's entry in the table of `teach/games.py`."""

from collections.abc import Iterator

from danbo_tui.core.positions import Position
from danbo_tui.core.seats import Seat
from danbo_tui.lbx.cards import LbxCard
from danbo_tui.lbx.engine import LbxEngine
from danbo_tui.lbx.events import ActionTaken, BattleDecided, FunctionUsed, GaugeFilled, Played
from danbo_tui.lbx.legality import ACTION
from danbo_tui.lbx.view import SideView
from danbo_tui.teach.game_teaching import GameTeaching
from danbo_tui.teach.lbx.odds import LbxProposal, action_sentence
from danbo_tui.teach.lbx.reasons import facts
from danbo_tui.teach.proposal import Horizon


class LbxTeaching(GameTeaching[LbxCard, SideView]):
    engine = LbxEngine
    horizon = Horizon(gamble=ActionTaken, next_step=BattleDecided)
    zones = ("steps", "deck", "hand", "level", "chance", "battle", "action", "trash")
    also_shows = {Played: "L6", FunctionUsed: "L8", GaugeFilled: "L3"}

    def odds(self, proposal: LbxProposal) -> str | None:
        return action_sentence(proposal) if proposal.move == ACTION else None

    def reasons(self, proposal: LbxProposal) -> Iterator[str]:
        return facts(proposal)

    def attacking_turn(self, position: Position, seat: Seat) -> int:
        return position.turn
