"""The stop for a card's text and the menus of adjustments, in lines of text."""

from collections.abc import Callable
from functools import partial

from danbo_tui.core.moves import DONE, Move
from danbo_tui.plain.menus import Answer, MakeMove, NumberedMenu
from danbo_tui.present.adjust_menus import AdjustMenu, Entry
from danbo_tui.present.by_hand import reminders
from danbo_tui.present.table_model import TableModel
from danbo_tui.text.translator import Translator


def stop_menu(model: TableModel, make: MakeMove) -> NumberedMenu:
    go_on = Answer(model.narrator.move(DONE, model.view), partial(make, DONE))
    return NumberedMenu(model.narrator.question(model.view), [go_on], [str(line) for line in reminders(model)])


def numbered(menu: AdjustMenu, say: Translator, make: MakeMove, look: Callable[[], None]) -> NumberedMenu:
    """`look` asks to see the hand."""

    def answer(entry: Entry) -> Answer:
        does = entry.does
        if does is None:
            return Answer(entry.label, look)
        if isinstance(does, Move):
            return Answer(entry.label, partial(make, does))
        return Answer(entry.label, lambda: numbered(does(), say, make, look))

    return NumberedMenu(menu.title, [answer(entry) for entry in menu.entries], back=say("app.back"))
