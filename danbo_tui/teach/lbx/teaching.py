"""LBX's entry in the table of `teach/games.py`."""

from danbo_tui.lbx.engine import LbxEngine
from danbo_tui.lbx.events import ActionTaken, BattleDecided
from danbo_tui.lbx.legality import ACTION
from danbo_tui.teach.game_teaching import GameTeaching
from danbo_tui.teach.lbx.deck_stats import unsupported
from danbo_tui.teach.lbx.notes import rules_at_stake
from danbo_tui.teach.lbx.odds import action_sentence
from danbo_tui.teach.lbx.reasons import facts
from danbo_tui.teach.proposal import Previewer

LBX_TEACHING = GameTeaching(
    previewer=Previewer(LbxEngine, gamble=ActionTaken, next_step=BattleDecided),
    odds=lambda proposal: action_sentence(proposal) if proposal.move == ACTION else None,
    reasons=facts,
    rules_at_stake=rules_at_stake,
    zones=("steps", "deck", "hand", "level", "chance", "battle", "action", "trash"),
    unsupported=unsupported,
    attacking_turn=lambda position, seat: position.turn,
)
