"""A draft for two: cards picked in turn, face up, until each has a deck."""
