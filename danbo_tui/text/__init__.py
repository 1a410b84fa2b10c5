"""Everything that the player reads, in English and Japanese."""
