"""Reading and writing card sets, decks, scenarios, saves and settings."""
