"""The colour themes and the stylesheets."""

from pathlib import Path, PurePath

_FOLDER = Path(__file__).parent

BASE_SHEET = _FOLDER / "base.tcss"
OTHER_SHEETS: list[str | PurePath] = [
    _FOLDER / f"{name}.tcss"
    for name in ("screens", "builder", "workshop", "table", "board", "score", "draft", "tournament")
]
"""Read when the first screen opens on top of home. Reading them at the start would delay the first frame by 20 ms."""
