"""One player's record, drawn as small charts."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from statistics import fmean

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from danbo_tui.score.history import History
from danbo_tui.score.records import PlayerRecord, Reviewed, Tally
from danbo_tui.score.report import Breakdown, breakdowns, error_rate_text, streak_text, total_text
from danbo_tui.teach.review.grades import GRADES
from danbo_tui.text.translator import Translator
from danbo_tui.ui.protocols import services
from danbo_tui.ui.screens.builder.charts import Bar, Chart, chart_lines, percent
from danbo_tui.ui.widgets.lines import BLANK, Lines, beside, fit, spread, wrap, wrap_all

NARROWEST, WIDEST, GAP = 40, 64, 3
"""Of a column of charts, and between two."""
RECENT_GAMES = 10
WIDEST_LABEL = 20
EIGHTHS = " ▁▂▃▄▅▆▇█"
WIDEST_REVIEW = 4
TALL = 28
"""The window's height from which the error rate gets more lines."""
COLORS = {"win": "bold $success", "loss": "$error", "draw": "$muted"}


class RecordCharts(Widget):
    """In as many columns as there is room for, each chart going under the shortest."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[PlayerRecord, History] | None = None

    def show(self, record: PlayerRecord, history: History) -> None:
        self._shown = record, history
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Content:
        return Content("\n").join(self._lines(self.size.width))

    def _lines(self, width: int) -> Lines:
        if self._shown is None or width < NARROWEST // 2:
            return []
        (record, history), say = self._shown, services(self).say
        count = max(1, (width + GAP) // (NARROWEST + GAP))
        each = min((width + GAP) // count - GAP, WIDEST)
        tables = breakdowns(record, history, say)
        first, *others = _bar_charts(tables, each)
        errors = _error_rates(record, say, each, height=4 if self.app.size.height >= TALL else 3)
        columns: list[Lines] = [[] for _ in range(count)]
        for chart in (first, errors, *others) if record.reviews else (first, *others, errors):
            min(columns, key=len).extend([BLANK, *chart])
        charts = beside(*((column, each + GAP * (column is not columns[-1])) for column in columns))
        return [*_summary(record, history, say, width), *charts]


def tally_figure(tally: Tally) -> str:
    figure = f"{tally['win']}-{tally['loss']}"
    return f"{figure}-{tally['draw']}" if tally["draw"] else figure


def _summary(record: PlayerRecord, history: History, say: Translator, width: int) -> Lines:
    recent = record.outcomes[-RECENT_GAMES:]
    letters = Content(" ").join(Content.styled(say(f"score.letter.{each}"), COLORS[each]) for each in recent)
    aliases = [wrong for wrong in history.merges.pairs if history.person(wrong) == record.identity]
    lines = (
        Content.styled(total_text(record.total, say), "bold"),
        streak_text(record, say),
        Content.assemble(say("score.recent", count=len(recent)), say("word.space"), letters) if recent[1:] else "",
        Content.styled(say("score.merge.also", names=", ".join(aliases)), "$muted") if aliases else "",
    )
    return wrap_all(lines, width)


def _bar_charts(tables: Sequence[Breakdown], width: int) -> list[Lines]:
    """Labels and figures are padded alike in every chart, so that all bars have one scale."""
    rows = [row for table in tables for row in table.rows]
    labels = min(WIDEST_LABEL, max(cell_len(label) for label, _ in rows))
    figures = max(len(tally_figure(tally)) for _, tally in rows)

    def bar(label: str, tally: Tally) -> Bar:
        share = Fraction(tally["win"], tally.total())
        return Bar(fit(label, labels), share, f"{tally_figure(tally):>{figures}} {percent(share):>4}", "$success")

    return [chart_lines(Chart(title, [bar(*row) for row in rows]), width) for title, rows in tables]


def _error_rates(record: PlayerRecord, say: Translator, width: int, height: int) -> Lines:
    title = Content.styled(say("score.errors.title"), "bold $primary")
    if not record.reviews:
        return [title, *wrap(Content.styled(say("score.errors.none"), "$muted"), width)]
    return [title, *_columns(record.reviews, width, height), *wrap(error_rate_text(record, say), width)]


def _columns(reviews: Sequence[Reviewed], width: int, height: int) -> Lines:
    """A column for each review, the earliest first. Where there are too many, neighbours share one."""
    margin = len("10.0% ")
    room = width - margin - 1
    count = min(len(reviews), room)
    edges = (len(reviews) * index // count for index in range(count + 1))
    rates = [fmean(review.error_rate for review in reviews[start:end]) for start, end in pairwise(edges)]
    top, pitch = max(*rates, GRADES["shaky"]), min(room // count, WIDEST_REVIEW)
    eighths = [max(1, round(rate / top * height * 8)) for rate in rates]
    lines = []
    for row in reversed(range(height)):
        scale = f"{top:.1%}" if row == height - 1 else "" if row else "0%"
        blocks = (EIGHTHS[max(0, min(8, each - row * 8))] * max(1, pitch - 1) for each in eighths)
        drawn = "".join(block.ljust(pitch) for block in blocks)
        lines.append(Content.assemble((f"{scale:>{margin}}│", "$muted"), (drawn, "$cardboard")))
    first, last = (reviews[index].started.date().isoformat() for index in (0, -1))
    dates = (
        spread(first, last, max(count * pitch - (pitch > 1), 2 * len(first) + 2)) if first != last else Content(first)
    )
    return [*lines, dates.pad_left(margin + 1).stylize("$muted")]
