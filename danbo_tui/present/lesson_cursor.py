"""Where the cursor starts during a lesson's task: on the kind of move that the coach has asked for."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from danbo_tui.core.moves import Move
from danbo_tui.present.prompt import Option, Prompt
from danbo_tui.teach.lessons.model import matches


def led_to(prompt: Prompt, pattern: str) -> Prompt:
    """Which card or skill is the right one stays for the learner to find, and so does a right pass."""
    kind = pattern.split()[0]
    if kind in ("pass", "end"):
        return prompt

    def leading(option: Option) -> Option:
        if not callable(option.does) or not _reaches(option, kind):
            return option
        return replace(option, does=partial(_opened, option.does, pattern))

    cards, buttons = [*map(leading, prompt.cards)], [*map(leading, prompt.buttons)]
    return _starting_on(replace(prompt, cards=cards, buttons=buttons), kind)


def _opened(open_choice: Callable[[], Prompt | None], pattern: str) -> Prompt | None:
    """Once a card is chosen, the cursor goes all the way to the lesson's move."""
    choice = open_choice()
    return choice and _starting_on(led_to(choice, pattern), pattern)


def _starting_on(prompt: Prompt, pattern: str) -> Prompt:
    fitting = [index for index, option in enumerate(prompt.options) if _reaches(option, pattern)]
    return prompt if not fitting or prompt.start in fitting else replace(prompt, start=fitting[0])


def _reaches(option: Option, pattern: str) -> bool:
    moves = [option.does] if isinstance(option.does, Move) else option.leads_to
    return not option.refusal and any(matches(pattern, move) for move in moves)
