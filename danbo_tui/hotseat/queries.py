"""The yes-or-no questions that the sitting asks, beside those of the rules."""

from typing import NamedTuple

from danbo_tui.core.moves import Move
from danbo_tui.core.seats import Seat
from danbo_tui.hotseat.cautions import Caution
from danbo_tui.hotseat.undo import WayBack
from danbo_tui.text.narrator import Narrator


class YesOrNo(NamedTuple):
    question: str
    reasons: list[str]
    yes: str
    no: str


class Sure(NamedTuple):
    """Does `seat` really mean to make `move`?"""

    seat: Seat
    move: Move
    cautions: tuple[Caution, ...]

    def wording(self, narrator: Narrator) -> YesOrNo:
        say = narrator.say
        reasons = [say(f"sitting.caution.{caution.reason}") for caution in self.cautions]
        question = say("sitting.sure", player=narrator.names[self.seat])
        return YesOrNo(question, reasons, say("sitting.go_ahead"), say("sitting.go_back"))


class TakeBack(NamedTuple):
    """Will `seat` let the opponent go back?"""

    seat: Seat
    way: WayBack

    def wording(self, narrator: Narrator) -> YesOrNo:
        say, undo = narrator.say, self.way.undo
        player, asker = narrator.names[self.seat], narrator.names[undo.seat]
        reasons = [
            say("sitting.seen_since", player=asker, count=undo.seen[undo.seat]),
            say("sitting.back_to_turn" if self.way.turn else "sitting.back_to_setup", turn=self.way.turn, asker=asker),
        ]
        if self.way.opposing_moves:
            reasons.append(say("sitting.yours_too", player=player, count=self.way.opposing_moves))
        question = say("sitting.take_back", player=player, asker=asker)
        return YesOrNo(question, reasons, say("sitting.allow"), say("sitting.refuse"))


Query = Sure | TakeBack
