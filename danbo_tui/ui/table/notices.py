"""The words above the prompt: warnings, a hint, and the notes of a teaching game."""

from textual.content import Content

from danbo_tui.bots.thinker import Thinker
from danbo_tui.core.moves import Move
from danbo_tui.hotseat.sitting import Sitting
from danbo_tui.teach import hints
from danbo_tui.teach.notes import Notes
from danbo_tui.text.catalogue import Voice
from danbo_tui.text.narrator import Narrator


class Notices:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._moves_on_sitting_down = len(sitting.record.moves)
        self._hint: Content | None = None
        self.hint_is_coming = False
        self.notes = Notes()

    def follow(self) -> None:
        """The sitting has moved on, and a hint goes with the question that it was for."""
        self._hint = None
        self.hint_is_coming = False
        if self._sitting.record.options.teaching:
            self.notes.follow(self._sitting)

    def lines(self, say: Voice) -> list[Content]:
        sitting, lines = self._sitting, []
        if error := sitting.save_error:
            reason = error.strerror or type(error).__name__
            lines.append(Content.styled(say("sitting.not_saved", reason=reason), "bold $error"))
        if sitting.mended and len(sitting.record.moves) == self._moves_on_sitting_down:
            lines.append(Content.styled(say("sitting.mended"), "$warning"))
        if self.hint_is_coming:
            lines.append(Content.styled(say("table.hint_coming"), "$secondary"))
        elif self._hint:
            lines.append(self._hint)
        elif self.notes.waiting:
            lines.append(Content.styled(self.notes.text(say), "$secondary"))
        return lines

    async def find_hint(self, thinker: Thinker, narrator: Narrator) -> Move:
        record, view = self._sitting.record, self._sitting.view
        move = await thinker.think("hard", view, record.matchup, record.thinking_seed)
        advice = narrator.say("table.hint_is", move=narrator.move(move, view))
        why = hints.why(view, move, record.matchup, narrator)
        self._hint = Content.assemble((advice, "bold"), why).stylize("$secondary")
        self.hint_is_coming = False
        return move
