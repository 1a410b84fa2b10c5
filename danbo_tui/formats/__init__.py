"""The files that people write: card sets, decks and scenarios."""
