"""Soukou Musume's entry in the table of `teach/games.py`."""

from danbo_tui.core.events import TurnStarted
from danbo_tui.core.seats import seat_named
from danbo_tui.musume.engine import MusumeEngine
from danbo_tui.musume.events import JudgementStarted
from danbo_tui.musume.state import whose_turn
from danbo_tui.teach.game_teaching import GameTeaching
from danbo_tui.teach.musume.deck_stats import unsupported
from danbo_tui.teach.musume.notes import rules_at_stake
from danbo_tui.teach.musume.odds import judgement_sentence
from danbo_tui.teach.musume.reasons import facts
from danbo_tui.teach.proposal import Previewer

MUSUME_TEACHING = GameTeaching(
    previewer=Previewer(MusumeEngine, gamble=JudgementStarted, next_step=TurnStarted),
    odds=judgement_sentence,
    reasons=facts,
    rules_at_stake=rules_at_stake,
    zones=("steps", "deck", "hand", "main", "reserve", "discard"),
    unsupported=unsupported,
    attacking_turn=lambda start, seat: start.turn + (whose_turn(start.turn, seat_named(start.first)) != seat),
)
