"""Regenerates the pictures in docs/pictures from the real app: `python -m scripts.screenshots`."""

import asyncio
import os
import tempfile
from collections.abc import Callable, Iterator
from html import escape
from itertools import count, groupby
from pathlib import Path

from rich.segment import Segment
from textual.strip import Strip

from danbo_tui.bots.players import choose
from danbo_tui.core.game import Matchup
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import P1
from danbo_tui.core.view import View
from danbo_tui.core.words import GameName
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import starters
from danbo_tui.hotseat.record import Player, Record
from danbo_tui.lbx.view import SideView as LbxSide
from danbo_tui.musume.view import SideView as MusumeSide
from danbo_tui.ui.app import DanboApp
from danbo_tui.ui.screens.table.game_mode import game_table

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
CELL_WIDTH, CELL_HEIGHT = 9, 18
# Blocks are drawn as rectangles, because a font leaves gaps between them: top, height and opacity.
BLOCKS = {"█": (0, 1, 1), "▀": (0, 0.5, 1), "▄": (0.5, 0.5, 1), "░": (0, 1, 0.25), "▒": (0, 1, 0.5)}


def lbx_action(view: View) -> bool:
    """Van is behind, and wonders about an action."""
    van, kaz = (side for side in view.sides if isinstance(side, LbxSide))
    asked = view.viewer == P1 and view.question and view.question.name == "action"
    return bool(asked and kaz.used_function and van.ap.total < kaz.ap.total and van.hand_size == 5 and van.chance)


def musume_skill(view: View) -> bool:
    """Van can use a skill, on a field that has seen one wreck and a damage state."""
    states = [unit.state for side in view.sides if isinstance(side, MusumeSide) for unit in side.units]
    ready = any(move.kind == "skill" for move in view.legal) and view.viewer == P1 and view.sides[P1].hand_size > 3
    return ready and states.count("wrecked") == 1 and "light" in states and len(states) > 6


def game_until(game: GameName, wanted: Callable[[View], bool]) -> Record:
    """The first game between the starters that comes to such a moment, for Van to go on with against `hard`."""
    one, two = (deck.card_list() for deck in starters(game))
    for seed in count():
        record = Record(game, Matchup.of(load_pool(game), one, two), (Player("Van"), Player("Kaz", bot="hard")), seed)
        now, rng = record.begin().game, Rng(seed)
        while now.question:
            view = now.view(now.question.seat)
            if wanted(view):
                return record
            now = record.play(now, now.question.seat, choose("normal", view, record.matchup, rng)).game
    raise AssertionError


async def photograph(record: Record, size: tuple[int, int]) -> list[Strip]:
    app = DanboApp(lambda: game_table(record), "en")
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        return app.screen._compositor.render_strips()


def shapes(segment: Segment, x: int, y: int) -> Iterator[str]:
    style = segment.style
    assert style and style.bgcolor
    ink, paper = (style.color or style.bgcolor).get_truecolor().hex, style.bgcolor.get_truecolor().hex
    if style.reverse:
        ink, paper = paper, ink
    yield f'<rect x="{x}" y="{y}" width="{segment.cell_length * CELL_WIDTH}" height="{CELL_HEIGHT}" fill="{paper}"/>'
    for block, run in groupby(segment.text, lambda character: character if character in BLOCKS else ""):
        text = "".join(run)
        width = len(text) * CELL_WIDTH
        if block:
            top, height, opacity = BLOCKS[block]
            box = f'x="{x}" y="{y + top * CELL_HEIGHT:g}" width="{width}" height="{height * CELL_HEIGHT:g}"'
            yield f'<rect {box} fill="{ink}" opacity="{opacity}"/>'
        elif text.strip():
            weight = ' font-weight="bold"' if style.bold else ""
            yield f'<text x="{x}" y="{y + 14}" textLength="{width}" fill="{ink}"{weight}>{escape(text)}</text>'
        x += width


def as_svg(strips: list[Strip]) -> str:
    parts: list[str] = []
    for row, strip in enumerate(strips):
        column = 0
        for segment in strip.simplify():
            parts += shapes(segment, column * CELL_WIDTH, row * CELL_HEIGHT)
            column += segment.cell_length
    # Backgrounds first, so that none covers the edge of a letter.
    parts.sort(key=lambda part: part.startswith("<text"))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {strips[0].cell_length * CELL_WIDTH} '
        f'{len(strips) * CELL_HEIGHT}" shape-rendering="crispEdges" font-size="15" xml:space="preserve" '
        f'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" style="white-space:pre">{"".join(parts)}</svg>\n'
    )


def main(folder: Path = PICTURES) -> None:
    folder.mkdir(exist_ok=True)
    shots: dict[GameName, tuple[Callable[[View], bool], tuple[int, int]]] = {
        "lbx": (lbx_action, (140, 40)),
        "musume": (musume_skill, (80, 24)),
    }
    for game, (moment, size) in shots.items():
        strips = asyncio.run(photograph(game_until(game, moment), size))
        (folder / f"{game}.svg").write_text(as_svg(strips), encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("NO_COLOR", None)
        os.environ.update(DANBO_HOME=home, COLORTERM="truecolor")
        main()
