"""The two remembered names, for the set-up and the settings alike."""

from functools import partial

from textual.content import Content
from textual.widget import Widget

from danbo_tui.core.seats import Seat, other
from danbo_tui.core.words import fold
from danbo_tui.storage.settings import name_fault
from danbo_tui.ui.protocols import AppServices, services
from danbo_tui.ui.screens.ask import AskTextScreen
from danbo_tui.ui.widgets.menu import Choice


def player_name(app: AppServices, seat: Seat) -> str:
    return app.settings.names[seat] or _default_name(app, seat)


def _default_name(app: AppServices, seat: Seat) -> str:
    return app.say("settings.name.default", number=seat + 1)


def name_line(page: Widget, seat: Seat, name: str) -> Choice:
    """The menu line that shows a seat's name, and asks for another."""
    say, note = services(page).say, Content.styled(f"  {name}", f"$p{seat + 1}")
    label = say("settings.name.label", number=seat + 1)
    return Choice(label, partial(_ask_name, page, seat), note, say("settings.name.detail"))


def _ask_name(page: Widget, seat: Seat) -> None:
    """Asks for one seat's name, and remembers it."""
    app = services(page)

    def fault(name: str) -> str | None:
        if fold(name or _default_name(app, seat)) == fold(player_name(app, other(seat))):
            return app.say("settings.name.same")
        return name_fault(name, app.say)

    def remember(name: str | None) -> None:
        if name is not None:
            names = app.settings.names
            app.change(names=(names[0], name) if seat else (name, names[1]))

    question = app.say("settings.name.label", number=seat + 1)
    detail = app.say("settings.name.empty", name=_default_name(app, seat))
    page.app.push_screen(AskTextScreen(question, app.settings.names[seat], fault, detail), remember)
