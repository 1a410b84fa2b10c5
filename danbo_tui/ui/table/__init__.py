"""The table: the board that both players see, and the desk at which they decide."""
