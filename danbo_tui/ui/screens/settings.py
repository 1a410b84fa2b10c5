"""The settings. Each takes effect at once, and is remembered."""

from textual.app import ComposeResult
from textual.containers import Center, Vertical

from danbo_tui.core.seats import SEATS
from danbo_tui.ui.art.diorama import DioramaModel
from danbo_tui.ui.screens.names import name_line, player_name
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.diorama import Diorama
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words

_SWITCHES = ("motion", "ascii", "reminders")


class SettingsScreen(Page[None]):
    def __init__(self) -> None:
        super().__init__()
        self._menu = Menu()

    def compose(self) -> ComposeResult:
        yield Diorama(DioramaModel("DANBO"))
        yield Words(classes="heading")
        with Center(), Vertical(id="form"):
            yield self._menu
            yield Words(id="detail")
            yield Words(classes="trouble")

    def about(self) -> str:
        return self.say("settings.about")

    def commands(self) -> list[PageCommand]:
        return [PageCommand("enter", self.say("app.change"), self._menu.choose), *self._menu.commands()[:-1]]

    def update_text(self) -> None:
        trouble = self.danbo.settings_trouble
        self.query_one(".heading", Words).show(self.say("settings.title"))
        self.query_one(".trouble", Words).show(trouble.text(self.say) if trouble else "")
        self.query_one(".trouble").display = bool(trouble)
        self._menu.show([*self._rows(), Choice(self.say("app.back"), self.back)])

    def _rows(self) -> list[Choice]:
        say, app = self.say, self.danbo
        theme_detail = say("settings.theme.few_colors" if app.few_colors else "settings.theme.detail")
        return [
            Choice(
                say("settings.language.label"),
                note=say("settings.language.name"),
                detail=say("settings.language.detail"),
                turn=lambda _: app.switch_language(),
            ),
            Choice(
                say("settings.theme.label"),
                note=say(f"settings.theme.{app.settings.theme}"),
                detail=theme_detail,
                turn=app.turn_theme,
            ),
            *map(self._switch, _SWITCHES),
            *(name_line(self, seat, player_name(app, seat)) for seat in SEATS),
        ]

    def _switch(self, name: str) -> Choice:
        is_on = getattr(self.danbo.settings, name)
        return Choice(
            self.say(f"settings.{name}.label"),
            note=self.say("settings.on" if is_on else "settings.off"),
            detail=self.say(f"settings.{name}.detail"),
            turn=lambda _: self.danbo.change(**{name: not is_on}),
        )

    def on_menu_moved(self) -> None:
        self.query_one("#detail", Words).show(self._menu.detail, layout=False)

    def on_resize(self) -> None:
        self._menu.space_out(self.app.size.height >= 40)
