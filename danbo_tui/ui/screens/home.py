"""The home screen."""

from danbo_tui.ui.page import Page


class HomeScreen(Page[None]):
    def __init__(self, welcome: bool = False) -> None:
        super().__init__()

    def back(self) -> None:
        pass
