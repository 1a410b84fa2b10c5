"""Pixel art for cards, in half-blocks. The drawings, and who wears which colours, are the files in `data/`."""

from danbo_tui.ui.art.blocks import COLUMNS, ROWS, picture, shows_art

__all__ = ["COLUMNS", "ROWS", "picture", "shows_art"]
