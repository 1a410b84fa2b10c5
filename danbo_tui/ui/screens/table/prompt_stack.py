"""The prompt that is open, the cursor on it, and the prompts that Esc goes back through."""

from collections.abc import Callable
from typing import NamedTuple

from danbo_tui.core.moves import Move
from danbo_tui.present.prompt import Option, Prompt
from danbo_tui.ui.screens.table.prompt_panel import PromptPanel


class OpenPrompt(NamedTuple):
    prompt: Prompt
    cursor: int | None


class PromptStack:
    """The top of the stack is read from the panel, where the mouse moves the cursor too."""

    def __init__(self, panel: PromptPanel, show: Callable[[Prompt, int | None], None]) -> None:
        self._panel, self._show = panel, show
        self._below: list[OpenPrompt] = []
        self._question: object = None
        self._has_moved = False
        """Whether a key has moved the cursor since the prompt opened."""
        self.suggested: Move | None = None

    @property
    def top(self) -> OpenPrompt:
        return OpenPrompt(self._panel.prompt, self._panel.cursor)

    @property
    def current(self) -> Option | None:
        """The option under the cursor."""
        return self._panel.current

    @property
    def in_a_choice(self) -> bool:
        return bool(self._below)

    def ask(self, prompt: Prompt, question: object) -> None:
        """Replaces the whole stack. If `question` is the same as last time, a cursor among the cards stays there."""
        before, cursor = self._below[0] if self._below else self.top
        if question == self._question and cursor is not None and cursor < len(before.cards) and prompt.cards:
            cursor = min(cursor, len(prompt.cards) - 1)
        else:
            cursor = prompt.start
        self._question = question
        self.reset(prompt, cursor)

    def reset(self, prompt: Prompt, cursor: int | None) -> None:
        self._below, self._has_moved = [], False
        self._show(prompt, cursor)

    def push(self, prompt: Prompt, back_label: str) -> None:
        """Goes one step into a choice. A prompt with the same name as the top one replaces it."""
        shown, cursor = self.top
        if prompt.name and prompt.name == shown.name:
            added_buttons = shown.buttons[len(prompt.buttons) :]
            self._show(prompt.with_buttons(*added_buttons), cursor)
        else:
            self._below.append(self.top)
            self._show(prompt.with_buttons(Option(back_label, self.pop)), prompt.way_to(self.suggested, prompt.start))

    def pop(self) -> None:
        self._show(*self._below.pop())

    def point_at(self, cursor: int | None) -> None:
        self._has_moved = True
        self._show(self.top.prompt, cursor)

    def move_cursor(self, across: int, down: int) -> None:
        prompt, cursor = self.top
        self.point_at(prompt.moved(cursor, across, down))

    def next_row(self) -> None:
        """The first press lands on the best row, even if the cursor started there, and later ones go round."""
        prompt, cursor = self.top
        row = prompt.row_at(cursor) if self._has_moved else None
        self.point_at(prompt.first_row + (prompt.best_row if row is None else (row + 1) % len(prompt.rows)))

    def suggest(self, move: Move) -> None:
        """Puts the cursor on the way to a move, here and in each choice that opens from here."""
        self.suggested = move
        while self.in_a_choice and self.top.prompt.way_to(move, None) is None:
            self.pop()
        self.point_at(self.top.prompt.way_to(move, self.top.cursor))
