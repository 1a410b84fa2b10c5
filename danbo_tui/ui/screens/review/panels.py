"""The review's boxes: one for each player, and one for the sentences about whatever is marked."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.message import Message

from danbo_tui.present.review import Detail, ReportRow, Topic
from danbo_tui.present.styled import Styled
from danbo_tui.ui.protocols import services
from danbo_tui.ui.widgets.drawing import Drawing
from danbo_tui.ui.widgets.lines import Lines, cut_short, fit, spread, under_cursor, wrap, wrap_all
from danbo_tui.ui.widgets.styled import to_content


class TopicClicked(Message):
    def __init__(self, topic: Topic) -> None:
        super().__init__()
        self.topic = topic


class PlayerPanel(Drawing):
    """Not a `Menu`: one mark serves both players and the graph, and a row may take two lines."""

    DEFAULT_CLASSES = "box"

    def __init__(self, *, id: str) -> None:
        super().__init__(id=id)
        self._report: Sequence[ReportRow] = ()
        self._marked: Topic | None = None
        self._topics: list[Topic | None] = []
        """That of each line on show."""

    def show(self, name: str, rows: Sequence[ReportRow], marked: Topic | None) -> None:
        self.border_title = Content(name)
        self._report, self._marked = rows, marked
        self.redraw()

    def draw(self, width: int, height: int) -> Lines:
        roomy = len(self._report) + sum(bool(row.under) for row in self._report) <= height
        lines: list[tuple[Topic | None, Content]] = []
        for row in self._report:
            marked = row.topic is not None and row.topic == self._marked
            label = Content.assemble("▸" if marked else " ", to_content(row.label))
            number, aside = to_content(row.number).pad(1, 1), Content.styled(f"  {row.aside}", "$muted")
            has_room = label.cell_length + aside.cell_length + number.cell_length <= width
            line = spread(label + aside if has_room else label, number, width)
            lines.append((row.topic, under_cursor(line) if marked else line))
            if roomy and row.under:
                lines.append((row.topic, fit(to_content(row.under).pad_left(1), width)))
        self._topics = [topic for topic, _ in lines]
        return [line for _, line in lines]

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and offset.y < len(self._topics) and (topic := self._topics[offset.y]):
            self.post_message(TopicClicked(topic))


class DetailPanel(Drawing):
    DEFAULT_CLASSES = "box"

    def __init__(self) -> None:
        super().__init__()
        self._detail = Detail(Styled(), [])

    def show(self, detail: Detail, footnote: str) -> None:
        self._detail = detail
        self.border_title, self.border_subtitle = to_content(detail.title), Content(footnote)
        self.redraw()

    def draw(self, width: int, height: int) -> Lines:
        lines = wrap_all(map(to_content, self._detail.lines), width)
        return cut_short([*lines, *self._story(width, height - len(lines))], width, height)

    def _story(self, width: int, height: int) -> Lines:
        """As many of the last sentences as fit whole."""
        story, space, lines = self._detail.story, services(self).say("word.space"), Lines()
        for first in range(len(story)):
            lines = wrap(space.join(["…"] * bool(first) + list(story[first:])), width)
            if len(lines) <= height:
                break
        return lines
