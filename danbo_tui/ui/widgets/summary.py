"""The result screen's picture of the winner's machine, and its table of both players' numbers."""

from collections.abc import Mapping

from rich.cells import cell_len
from textual.content import Content
from textual.strip import Strip

from danbo_tui.core.cards import Card
from danbo_tui.core.seats import P1, P2, Seat
from danbo_tui.present.performance import Figure
from danbo_tui.ui.art.diorama import DioramaModel
from danbo_tui.ui.art.looks import look_of
from danbo_tui.ui.art.victory import Machines, paint_victory
from danbo_tui.ui.protocols import services
from danbo_tui.ui.widgets.diorama import Diorama, half_blocks
from danbo_tui.ui.widgets.drawing import Drawing
from danbo_tui.ui.widgets.lines import Lines, centered, fit

SHORTEST_BAR = 4


class VictoryPicture(Diorama):
    """With no machine to show, the title picture's two robots stand in."""

    def __init__(self, model: DioramaModel, machines: Mapping[Seat, Card]) -> None:
        super().__init__(model)
        looks = {seat: look_of(card) for seat, card in machines.items()}
        self.machines: Machines = looks.get(P1), looks.get(P2)
        self._painted: tuple[object, list[Strip]] = None, []

    def strips(self, width: int, height: int) -> list[Strip]:
        if not any(self.machines):
            return super().strips(width, height)
        if self._painted[0] != (key := (self.model, width, height)):
            self._painted = key, half_blocks(paint_victory(self.machines, self.model, width, 2 * height), width, height)
        return self._painted[1]


class FigureTable(Drawing):
    """Each number's name stands between the two players' values, with bars that grow outwards if there is room."""

    def __init__(self, names: tuple[str, str], figures: list[tuple[Figure, Figure]]) -> None:
        super().__init__()
        self._names, self._figures = names, figures

    def draw(self, width: int, height: int) -> Lines:
        say = services(self).say
        labels = [say(f"result.figure.{left.name}") for left, _ in self._figures]
        middle = max(map(cell_len, labels), default=0) + (4 if width > 40 else 2)
        side = max(1, (width - middle) // 2)
        digits = max((len(figure.written) for pair in self._figures for figure in pair), default=0)
        longest = side - digits - 1
        rows = [self._heading(side, middle)]
        for label, (left, right) in zip(labels, self._figures, strict=True):
            one, two = _value(left, right, "$p1", longest), _value(right, left, "$p2", longest)
            cells = _to_the_right(one, side), centered(label, middle), fit(Content(" ").join(two[::-1]), side)
            rows.append(Content.assemble(*cells))
        spaced = height >= 2 * len(rows) - 1
        return [line for row in rows for line in ([row, Content("")] if spaced else [row])]

    def _heading(self, side: int, middle: int) -> Content:
        """A name that is longer than its column runs on towards the middle."""
        one, two = (Content.styled(name, f"bold $p{seat}") for seat, name in enumerate(self._names, 1))
        width = min(max(side, one.cell_length, two.cell_length), side + middle // 2 - 1)
        return Content.assemble(_to_the_right([one], width), " " * (2 * (side - width) + middle), fit(two, width))


def _value(figure: Figure, rival: Figure, color: str, longest: int) -> list[Content]:
    """The number and then its bar. The greater of the two numbers is bold."""
    number = Content.styled(figure.written, f"bold {color}" if figure.amount > rival.amount else "")
    if longest < SHORTEST_BAR or not figure.amount:
        return [number]
    return [number, Content.styled("■" * max(1, longest * figure.amount // max(figure.amount, rival.amount)), color)]


def _to_the_right(parts: list[Content], width: int) -> Content:
    line = Content(" ").join(parts)
    return fit(line.pad_left(max(0, width - line.cell_length)), width)
