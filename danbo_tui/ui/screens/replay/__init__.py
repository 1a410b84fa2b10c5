"""Watching a saved game on the table."""
