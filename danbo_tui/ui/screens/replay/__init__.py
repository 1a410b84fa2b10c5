"""Watching a saved game. `replay cursor` and `exports` need no Textual, so the command shares them."""
