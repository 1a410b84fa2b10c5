"""The rulebook, lessons, puzzles, odds and hints."""
