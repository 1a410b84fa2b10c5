"""danbo: two Japanese trading card games, for two people at one terminal."""
