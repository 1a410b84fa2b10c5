"""`--ascii` in the app: one filter over all output."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from danbo_tui.text.ascii import to_ascii


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(to_ascii(text), style, control) for text, style, control in segments]
