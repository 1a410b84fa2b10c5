"""The table: the board that both players see, and the prompt panel at which they decide."""
