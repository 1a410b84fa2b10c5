"""Text on the screen that is never read as markup, and that wraps well in Japanese."""

from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import Static

from danbo_tui.ui.widgets.lines import wrap


class Words(Static):
    """A `Static` that is safe for users' text, and is left alone when told what it already says."""

    def __init__(self, text: str | Content = "", *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(text, markup=False, id=id, classes=classes)

    def show(self, text: str | Content, *, layout: bool = True) -> None:
        """Pass `layout=False` where the stylesheet fixes the size."""
        if not (isinstance(text, str) and isinstance(self.content, str) and text == self.content):
            self.update(text, layout=layout)

    def render(self) -> Visual:
        text = self.visual
        return _Wrapped(text) if isinstance(text, Content) and not text.plain.isascii() else text


class _Wrapped(Visual):
    """Textual breaks lines only at spaces, so one space in a Japanese sentence would leave a line half empty."""

    def __init__(self, text: Content) -> None:
        self._text = text

    def _at(self, width: int, rules: RulesMap) -> Content:
        if rules.get("text_wrap") == "nowrap":
            return self._text
        return Content("\n").join(line for part in self._text.split(allow_blank=True) for line in wrap(part, width))

    def render_strips(self, width: int, height: int | None, style: Style, options: RenderOptions) -> list[Strip]:
        return self._at(width, options.rules).render_strips(width, height, style, options)

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return self._text.get_optimal_width(rules, container_width)

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._at(width, rules).get_height(rules, width)
