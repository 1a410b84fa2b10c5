"""Lessons and puzzles: their lists, and the table's modes for them."""
