"""The arithmetic behind the deck builder's charts, a module a game. A deck here is its cards, one entry a copy."""
