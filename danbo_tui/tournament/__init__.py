"""The tournament: eight rivals in each game, for one player."""
