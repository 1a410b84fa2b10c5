"""Card sets, and the pool of installed cards."""
