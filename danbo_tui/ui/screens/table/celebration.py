"""The picture at the end of a lesson: a band that opens, confetti, and a star for each finished lesson."""

from zlib import crc32

from textual.content import Content

from danbo_tui.present.prompt import Celebration
from danbo_tui.text.translator import Translator
from danbo_tui.ui.widgets.lines import BLANK, Lines, centered, middled

FRAMES = 12
SECONDS_A_FRAME = 0.07
_SCRAPS = (("*", "$accent"), ("+", "$slash"), ("•", "$impact"), ("*", "$success"), ("•", "$pierce"))
_CELLS_A_SCRAP = 9
_STARS = {True: Content.styled("★", "$accent"), False: Content.styled("☆", "$muted")}


def celebration(picture: Celebration, say: Translator, width: int, height: int) -> Lines:
    frame = picture.frame
    reach = min(width, 44) * (frame + 1) // (FRAMES + 1)
    band = middled([say("lesson.complete")], reach, 3 if height > 8 else 1)
    stars = Content(" ").join(_STARS[done] for done in picture.finished)
    middle = [*(centered(line.stylize("bold reverse $success"), width) for line in band), centered(stars, width)]
    confetti = [_confetti(row - frame, width) if row <= 2 * frame else BLANK for row in range(height - len(middle))]
    return [*confetti[: len(confetti) // 2], *middle, *confetti[len(confetti) // 2 :]]


def _confetti(row: int, width: int) -> Content:
    """A line of scraps that looks random, and is the same every time."""
    draws = (crc32(f"{column * column} {row} {column}".encode()) >> 4 for column in range(width))
    return Content.assemble(*(" " if draw % _CELLS_A_SCRAP else _SCRAPS[draw % len(_SCRAPS)] for draw in draws))
