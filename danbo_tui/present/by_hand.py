"""The table's prompts for playing by hand: the stop for a card's text, and the menus of adjustments."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from danbo_tui.core.moves import DONE, Move
from danbo_tui.present.adjust_menus import AdjustMenu, Entry
from danbo_tui.present.card_text import on_one_line
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.options import card_words
from danbo_tui.present.prompt import Option, Prompt
from danbo_tui.present.styled import Styled, assemble
from danbo_tui.present.table_model import TableModel

ADJUST_KEY = "z"
_JUST_PLAYED = ("L5", "L10", "M5", "M7", "M8")
"""The rules of the stops that follow the playing of a card."""


def cards_to_carry_out(model: TableModel) -> list[str]:
    """The card that the game has stopped for. Unless that was just played, its player's others with text too."""
    stop = model.question
    others = () if stop.rule in _JUST_PLAYED else PRESENTERS[model.view.game].in_play(model, stop.seat)
    return [card for card in dict.fromkeys((stop.card, *others)) if card and model.card(card).text]


def reminders(model: TableModel) -> list[Styled]:
    say, cards = model.say, map(model.card, cards_to_carry_out(model))
    return [
        assemble((say("card.passage", heading=card.name, body=""), "bold $secondary"), on_one_line(card, say))
        for card in cards
    ]


def stop_prompt(model: TableModel) -> Prompt:
    go_on = Option(model.narrator.move(DONE, model.view), DONE, "x")
    return Prompt(model.narrator.question(model.view), model.decider, buttons=[go_on], notes=reminders(model))


def with_adjust_button(stop: Prompt, model: TableModel, open_menu: Callable[[], Prompt], adjusted: bool) -> Prompt:
    """The cursor starts on it for a card that has just been played, until the table has been `adjusted`."""
    adjust = Option(model.say("by_hand.adjust"), open_menu, ADJUST_KEY)
    is_due = model.question.rule in _JUST_PLAYED and not adjusted
    return replace(stop, buttons=[adjust, *stop.buttons], start=0 if is_due else 1)


def menu_prompt(menu: AdjustMenu, model: TableModel, look: Callable[[], None]) -> Prompt:
    """`look` asks to see the hand."""

    def row(entry: Entry, key: str) -> Option:
        does = entry.does
        detail: Sequence[Styled] = [card_words(model, entry.card)] if entry.card else ()
        label = assemble((f"{key:2}", "bold $accent"), entry.label)
        if does is None or isinstance(does, Move):
            return Option(label, does or look, key, detail=detail, brief=entry.label)
        return Option(label, lambda: menu_prompt(does(), model, look), key, brief=entry.label)

    rows = [row(entry, str(number) if number < 10 else "") for number, entry in enumerate(menu.entries, 1)]
    return Prompt(menu.title, model.decider, rows=rows, notes=reminders(model))
