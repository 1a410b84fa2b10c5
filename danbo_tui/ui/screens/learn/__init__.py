"""Lessons and puzzles: their list, and the tables that they are played on."""

from danbo_tui.ui.screens.learn.contents import LearnScreen

__all__ = ["LearnScreen"]
