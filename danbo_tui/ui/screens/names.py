"""The two remembered names, for the set-up and the settings alike."""

from functools import partial

from textual.content import Content
from textual.widget import Widget

from danbo_tui.core.seats import Seat, other
from danbo_tui.score.history import load_history
from danbo_tui.storage.merges import default_seat, load_merges
from danbo_tui.storage.settings import name_fault
from danbo_tui.text.players import default_name
from danbo_tui.ui.protocols import AppServices, services
from danbo_tui.ui.screens.ask import AskTextScreen, offer
from danbo_tui.ui.widgets.menu import Choice


def player_name(app: AppServices, seat: Seat) -> str:
    return app.settings.names[seat] or default_name(seat, app.say)


def name_line(page: Widget, seat: Seat, name: str) -> Choice:
    """The menu line that shows a seat's name, and asks for another."""
    say, note = services(page).say, Content.styled(f"  {name}", f"$p{seat + 1}")
    label = say("settings.name.label", number=seat + 1)
    return Choice(label, partial(_choose_name, page, seat), note, say("settings.name.detail"))


def _choose_name(page: Widget, seat: Seat) -> None:
    """Offers the names used before, the most recent first. Without any, it goes straight to typing."""
    app, history = services(page), load_history()
    names = (history.name(person, app.say) for person in history.people())
    usable = [name for name in names if name.strip() and default_seat(name) is None and not name_fault(name, app.say)]
    if not usable:
        _type_name(page, seat)
        return
    answers = [(name, partial(_remember, app, seat, name)) for name in usable]
    typing = app.say("settings.name.type"), partial(_type_name, page, seat)
    offer(page, app.say("settings.name.label", number=seat + 1), [typing, *answers])


def _type_name(page: Widget, seat: Seat) -> None:
    app = services(page)

    def fault(name: str) -> str | None:
        if _is_other_seats(app, seat, name or default_name(seat, app.say)):
            return app.say("settings.name.same")
        return name_fault(name, app.say)

    question = app.say("settings.name.label", number=seat + 1)
    detail = app.say("settings.name.empty", name=default_name(seat, app.say))
    screen = AskTextScreen(question, app.settings.names[seat], fault, detail)
    page.app.push_screen(screen, partial(_remember, app, seat))


def _is_other_seats(app: AppServices, seat: Seat, name: str) -> bool:
    return load_merges().are_one(name, player_name(app, other(seat)))


def _remember(app: AppServices, seat: Seat, name: str | None) -> None:
    """Picking the other seat's name swaps the two."""
    if name is not None:
        names = app.settings.names
        others = names[seat] if name and _is_other_seats(app, seat, name) else names[other(seat)]
        app.change(names=(others, name) if seat else (name, others))
