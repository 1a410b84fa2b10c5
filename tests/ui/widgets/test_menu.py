from danbo_tui.ui.screens.page import Page
from danbo_tui.ui.widgets.menu import Choice, Menu
from tests.support.app import running, ui_test


class Grouped(Page):
    def compose(self):
        self.menu = Menu()
        yield self.menu

    def update_text(self):
        self.menu.show(Choice(label, heading=label.isupper()) for label in ("UNITS", "Joker", "TACTICS", "Rally"))


@ui_test
async def test_the_mark_never_rests_on_a_heading():
    async with running(Grouped) as user:
        menu = user.page.menu
        marked = [menu.current.label]
        for key in ("down", "down", "up", "up", "end", "home", "pagedown", "pageup"):
            await user.press(key)
            marked.append(menu.current.label)
        assert marked == ["Joker", "Rally", "Joker", "Rally", "Joker", "Rally", "Joker", "Rally", "Joker"]
        await user.click("TACTICS")
        assert menu.current.label == "Joker"
