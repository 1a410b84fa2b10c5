"""Text on the screen that is never read as markup."""

from textual.content import Content
from textual.widgets import Static


class Words(Static):
    """A `Static` that is safe for users' text, and is left alone when told what it already says."""

    def __init__(self, text: str | Content = "", *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(text, markup=False, id=id, classes=classes)

    def show(self, text: str | Content, *, layout: bool = True) -> None:
        """Pass `layout=False` where the stylesheet fixes the size."""
        if not (isinstance(text, str) and isinstance(self.content, str) and text == self.content):
            self.update(text, layout=layout)
