"""Deck lists, and the installed decks."""
