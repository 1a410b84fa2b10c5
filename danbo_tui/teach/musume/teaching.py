"""Soukou Musume's entry in the table of `teach/games.py`."""

from collections.abc import Iterator

from danbo_tui.core.events import TurnStarted
from danbo_tui.core.positions import Position
from danbo_tui.core.seats import Seat, seat_named
from danbo_tui.musume.cards import MusumeCard
from danbo_tui.musume.engine import MusumeEngine
from danbo_tui.musume.events import JudgementStarted, LeadRevealed
from danbo_tui.musume.state import whose_turn
from danbo_tui.musume.view import SideView
from danbo_tui.teach.game_teaching import GameTeaching
from danbo_tui.teach.musume.odds import MusumeProposal, judgement_sentence
from danbo_tui.teach.musume.reasons import facts
from danbo_tui.teach.proposal import Horizon


class MusumeTeaching(GameTeaching[MusumeCard, SideView]):
    engine = MusumeEngine
    horizon = Horizon(gamble=JudgementStarted, next_step=TurnStarted)
    zones = ("steps", "deck", "hand", "main", "reserve", "discard")
    also_shows = {LeadRevealed: "M3"}

    def odds(self, proposal: MusumeProposal) -> str | None:
        return judgement_sentence(proposal)

    def reasons(self, proposal: MusumeProposal) -> Iterator[str]:
        return facts(proposal)

    def attacking_turn(self, position: Position, seat: Seat) -> int:
        return position.turn + (whose_turn(position.turn, seat_named(position.first)) != seat)
