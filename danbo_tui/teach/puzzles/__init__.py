"""Puzzles: their file format, the solver that proves and defends them, and each game's collection."""
