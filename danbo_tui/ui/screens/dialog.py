"""The base of the pages that have only a little to say."""

from typing import TypeVar

from danbo_tui.ui.art.diorama import DioramaModel
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.diorama import Diorama

T = TypeVar("T")

TALL = 42


class Dialog(Page[T]):
    """On a tall terminal, the diorama takes the room that its words don't need. Enter closes the page."""

    def __init__(self, *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.compose_add_child(Diorama(DioramaModel("DANBO")))

    def commands(self) -> list[PageCommand]:
        return [PageCommand("enter", self.say("app.back"), self.back, shown=False)]

    def on_resize(self) -> None:
        self.set_class(self.app.size.height >= TALL, "-tall")
