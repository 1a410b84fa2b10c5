"""The form for one card, beside the card that it makes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from danbo_tui.core.cards import Card
from danbo_tui.present.workshop import options
from danbo_tui.present.workshop.editing import Editing
from danbo_tui.present.workshop.form import LINE_BREAK
from danbo_tui.present.workshop.options import Option
from danbo_tui.present.workshop.rows import PICTURE, Row
from danbo_tui.present.workshop.values import is_blank
from danbo_tui.ui.art.gallery import subjects
from danbo_tui.ui.screens.ask import TextBox, offer
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.screens.workshop.finishing import Finisher, attempt, reason
from danbo_tui.ui.screens.workshop.form_view import FormView
from danbo_tui.ui.screens.workshop.preview import PickScreen, Preview
from danbo_tui.ui.widgets.keys import available
from danbo_tui.ui.widgets.words import Words

PAGE = 10


class Finished(NamedTuple):
    card: Card
    kept: Path | None
    """Where the set's old file is kept."""
    another: bool
    """Whether the player goes straight on to a new card."""


class FormScreen(Page[Finished | None]):
    """The page deals with every key itself, in the order of pressing: a letter that was still on its way to the text
    box would otherwise land in the next field."""

    AUTO_FOCUS = ""

    def __init__(self, editing: Editing) -> None:
        super().__init__(classes="workshop")
        self._editing, self._form, self._pictures = editing, editing.form, list(subjects())
        self._heading, self._status = Words(classes="heading"), Words(id="status")
        self._view, self._preview = FormView(self._form, self._pictures, self._clicked), Preview()
        self._box = self._view.box
        self._typed = ""
        """What the box held when the form last heard of it."""

    def compose(self) -> ComposeResult:
        yield self._heading
        yield Horizontal(self._view, self._preview, id="panes")
        yield self._status

    @property
    def is_typing(self) -> bool:
        return super().is_typing or self._is_on_heading

    @property
    def _is_on_heading(self) -> bool:
        """Whether the cursor is on a heading, such as a skill's, where typing goes to the field just below."""
        index = self._view.rows.index
        return [row.role for row in self._form.rows[index : index + 2]] == ["group", "type"]

    def about(self) -> str:
        return self.say("workshop.about.form")

    def would_lose_work(self) -> bool:
        return self._editing.trouble is not None

    def update_text(self) -> None:
        self._form.say = self.say
        self._form.refresh()
        self._heading.show(self._title)
        self._go_to(self._view.rows.index)

    def commands(self) -> list[PageCommand]:
        say, row, form = self.say, self._view.row, self._form
        removal, turns = self._removal, row and options.turns(row)
        up, down = (options.shift(form, row, by) if row else None for by in (-1, 1))
        enter = "done" if row is None else "next" if row.role == "type" else "add" if row.role == "add" else "choose"
        return available(
            (True, PageCommand("enter", say(f"workshop.form.{enter}"), self._enter)),
            (removal, PageCommand("ctrl+d", say("workshop.form.remove"), partial(self._take, removal))),
            (True, PageCommand("ctrl+n", say("workshop.form.another"), partial(self._finish, another=True))),
            (form.can_undo, PageCommand("ctrl+z", say("builder.undo"), self._undo)),
            (self._box.multiline, self._hidden("ctrl+j", "new_line", partial(self._insert, LINE_BREAK))),
            (turns, self._hidden("right", "next_choice", partial(self._turn, 1))),
            (turns, self._hidden("left", "previous_choice", partial(self._turn, -1))),
            (up, self._hidden("shift+up", "move_up", partial(self._take, up))),
            (down, self._hidden("shift+down", "move_down", partial(self._take, down))),
            (True, self._hidden("ctrl+s", "done", self._finish)),
            (True, PageCommand("ctrl+r", say("workshop.form.discard"), self._ask_to_discard)),
            (True, self._hidden("shift+pagedown", "read_on", self._preview.scroll_page_down)),
            (True, self._hidden("shift+pageup", "read_back", self._preview.scroll_page_up)),
            (True, PageCommand("escape", say("workshop.form.close" if form.card else "app.back"), self.back)),
        )

    def run_command(self, event: events.Key) -> bool:
        self._hear_box()
        if not super().run_command(event):
            if (action := self._plain_keys().get(event.key)) is not None:
                action()
            elif self.is_typing and event.is_printable and event.character:
                if self._is_on_heading:
                    self._go_to(self._view.rows.index + 1)
                self._insert(event.character)
            else:
                return False
        self._hear_box()
        return True

    def back(self) -> None:
        """Saves the card if it can be. If not, it stays a draft."""
        if self._form.card:
            self._finish()
        else:
            self._leave()

    def on_descendant_focus(self) -> None:
        """A click on a card that scrolls would take the keys from the text box."""
        self._view.focus_box()

    def on_input_changed(self) -> None:
        self._hear_box()

    def on_text_box_refused(self, refused: TextBox.Refused) -> None:
        self._status.show(Content.styled(self.say("app.control_character", character=refused.character), "$warning"))

    def on_mouse_scroll_down(self) -> None:
        self._go_to(self._view.rows.index + 1)

    def on_mouse_scroll_up(self) -> None:
        self._go_to(self._view.rows.index - 1)

    # Moving and typing

    def _hidden(self, key: str, message: str, run: Callable[[], object]) -> PageCommand:
        return PageCommand(key, self.say(f"workshop.form.{message}"), run, shown=False)

    def _plain_keys(self) -> dict[str, Callable[[], object]]:
        """Those that need no line of help."""
        box, index, count = self._box, self._view.rows.index, len(self._form.rows) + 1
        above, below = (index - 1) % count, (index + 1) % count
        places = {"up": above, "shift+tab": above, "down": below, "tab": below, "home": 0, "end": count}
        places |= {"pageup": index - PAGE, "pagedown": index + PAGE}
        keys: dict[str, Callable[[], object]] = {key: partial(self._go_to, place) for key, place in places.items()}
        if not self._box.display:
            remove = partial(self._take, self._removal)
            return keys | {"backspace": remove, "delete": remove}
        return keys | {
            "left": box.action_cursor_left, "right": box.action_cursor_right, "home": box.action_home,
            "end": box.action_end, "backspace": box.action_delete_left, "delete": box.action_delete_right,
        }  # fmt: skip

    def _insert(self, text: str) -> None:
        self._box.replace(text, *self._box.selection)

    def _hear_box(self) -> None:
        if (row := self._view.row) and row.role == "type" and self._box.value != self._typed:
            self._typed = self._box.value
            self._form.type(row, self._typed)
            # Blanking a name can take away the row for its other half.
            if self._view.row is None or self._view.row.path != row.path:
                self._go_to(self._form.row_at(row.path))
            self._show()

    def _go_to(self, index: int) -> None:
        self._view.go_to(index)
        self._typed = self._box.value
        self._show()

    def _clicked(self, index: int, choice: int | None) -> None:
        self._go_to(index)
        if (row := self._view.row) and choice is not None:
            self._take(options.choices(self._form, row)[choice]._replace(onward=False))
        elif row is None or row.role != "type":
            self._enter()

    # Changing

    @property
    def _removal(self) -> Option | None:
        return options.removal(self._form, self._view.row) if self._view.row else None

    def _enter(self) -> None:
        if (row := self._view.row) is None:
            self._finish()
            return
        offered = options.menu(self._form, row, self._pictures)
        if row.role == "add" and len(offered) == 1:
            self._take(offered[0])
        elif offered:
            self.app.push_screen(
                PickScreen(self._title, row.label, self._form, offered, row.key == PICTURE), self._take
            )
        elif row.in_list and is_blank(row.value):
            self._take(self._removal)
        else:
            rows = enumerate(self._form.rows)
            fields = (index for index, each in rows if index > self._view.rows.index and each.role != "group")
            self._go_to(next(fields, len(self._form.rows)))

    def _turn(self, by: int) -> None:
        if row := self._view.row:
            self._take(options.turn(self._form, row, by, self._pictures))

    def _take(self, option: Option | None) -> None:
        if option:
            self._form.change(option.data)
            still_there = any(row.path[: len(option.path)] == option.path for row in self._form.rows)
            self._go_to(self._form.row_at(option.path) + option.onward if still_there else self._view.rows.index)

    def _undo(self) -> None:
        self._form.undo()
        self._go_to(self._view.rows.index)

    # Leaving

    def _finish(self, *, another: bool = False) -> None:
        self._editing.look_again()
        if self._form.card:
            Finisher(self, self._editing, partial(self._close, another), self._leave).begin()
        else:
            self._go_to(min(self._form.complaints))

    def _close(self, another: bool, kept: Path | None) -> None:
        assert self._form.card is not None
        self.dismiss(Finished(self._form.card, kept, another))

    def _leave(self) -> None:
        """Without putting the card in its set."""
        self._editing.keep()
        if trouble := self._editing.trouble:
            answers = [(self.say("builder.leave.stay"), None), (self.say("builder.leave.leave"), self.dismiss)]
            offer(self, self.say("builder.leave.question"), answers, reason(trouble))
        else:
            self.dismiss()

    def _ask_to_discard(self) -> None:
        def discard() -> None:
            self._editing.draft.delete()
            self.dismiss()

        say = self.say
        answers = [
            (say("workshop.form.stay"), None),
            (say("workshop.form.discard"), partial(attempt, self, "delete", discard)),
        ]
        offer(self, say("workshop.form.discard_question"), answers)

    # Showing

    @property
    def _title(self) -> str:
        return (
            f"{self.say('workshop.title')}  ·  {self._editing.draft.own_set.title.name.in_language(self.say.language)}"
        )

    def _show(self) -> None:
        self._editing.keep()
        row = self._view.row
        self._view.border_title = self._state()
        self._view.redraw()
        self._preview.picture_first = row is not None and row.key == PICTURE
        self._preview.show(self._form.preview)
        if trouble := self._editing.trouble:
            self._status.show(Content.styled(self.say("builder.unsaved", reason=reason(trouble)), "bold $error"))
        else:
            self._status.show(self._hint(row), layout=False)
        self.refresh_commands()

    def _state(self) -> Content:
        if self._form.card:
            return Content.styled(self.say("workshop.form.ready"), "$success")
        return Content.styled(self.say("workshop.form.unfinished", count=len(self._form.complaints)), "$warning")

    def _hint(self, row: Row | None) -> str:
        say = self.say
        if row is None:
            return say("workshop.hint.done")
        role = "turn" if row.role == "pick" and options.turns(row) else row.role
        own = [f"workshop.hint.field.{row.key}"] if row.depth == 0 else []
        return say(say.first_known(*own, f"workshop.hint.{role}"))
