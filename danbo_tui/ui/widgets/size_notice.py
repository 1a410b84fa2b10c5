"""What covers a page while the window is too small for it."""

from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static

from danbo_tui.text.translator import Translator
from danbo_tui.ui.compat import SURVIVES_RECOMPOSE

SMALLEST = Size(80, 24)


def is_too_small(size: Size) -> bool:
    return size.width < SMALLEST.width or size.height < SMALLEST.height


class SizeNotice(Static):
    """A cover and not a screen, so that the page beneath keeps its place and its state."""

    DEFAULT_CLASSES = SURVIVES_RECOMPOSE

    def show(self, size: Size, say: Translator, leaving: bool) -> None:
        """`leaving`: it covers the question of whether to quit with work unsaved."""
        self.display = is_too_small(size)
        if self.display:
            needed = {"width": SMALLEST.width, "height": SMALLEST.height}
            words = say("app.too_small", columns=size.width, rows=size.height, **needed)
            self.update(Content(say("app.unsaved.small") if leaving else words))
