"""Watching a saved game. `reel` and `exports` need no Textual, so the command shares them."""
