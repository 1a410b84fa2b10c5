"""Players that choose from a view, and games between them."""
