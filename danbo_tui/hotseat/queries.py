"""The yes-or-no questions that the session asks, beside those of the rules."""

from collections.abc import Callable
from typing import NamedTuple

from danbo_tui.core.moves import Move
from danbo_tui.core.seats import Seat
from danbo_tui.core.view import View
from danbo_tui.hotseat.game_rules import Caution
from danbo_tui.hotseat.undo import WayBack
from danbo_tui.text.narrator import Narrator


class YesOrNo(NamedTuple):
    question: str
    reasons: list[str]
    yes: str
    no: str
    advice: str = ""


class Sure(NamedTuple):
    """Does `seat` really mean to make `move`?"""

    seat: Seat
    move: Move
    cautions: tuple[Caution, ...]

    def wording(self, narrator: Narrator) -> YesOrNo:
        say = narrator.say
        reasons = [say(f"session.caution.{caution.reason}") for caution in self.cautions]
        question = say("session.sure", player=narrator.players[self.seat])
        return YesOrNo(question, reasons, say("session.go_ahead"), say("session.go_back"))


class Stop(NamedTuple):
    """The coach has stopped a slip. Will `seat`, whose view this is, make it anyway?"""

    seat: Seat
    move: Move
    view: View
    explain: Callable[[Narrator], tuple[list[str], str]]
    """What is wrong with the move, and what is better."""

    def wording(self, narrator: Narrator) -> YesOrNo:
        say, (reasons, advice) = narrator.say, self.explain(narrator)
        question = say("coach.stop", move=narrator.move(self.move, self.view))
        return YesOrNo(question, reasons, say("coach.play_anyway"), say("coach.think_again"), advice)


class TakeBack(NamedTuple):
    """Will `seat` let the opponent go back?"""

    seat: Seat
    way: WayBack

    def wording(self, narrator: Narrator) -> YesOrNo:
        say, undo = narrator.say, self.way.undo
        player, asker = narrator.players[self.seat], narrator.players[undo.seat]
        reasons = [
            say("session.seen_since", player=asker, count=undo.seen[undo.seat]),
            say("session.back_to_turn" if self.way.turn else "session.back_to_setup", turn=self.way.turn, asker=asker),
        ]
        if self.way.opposing_moves:
            reasons.append(say("session.yours_too", player=player, count=self.way.opposing_moves))
        question = say("session.take_back", player=player, asker=asker)
        return YesOrNo(question, reasons, say("session.allow"), say("session.refuse"))


Query = Sure | Stop | TakeBack
