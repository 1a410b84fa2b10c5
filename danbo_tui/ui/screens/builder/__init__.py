"""The deck builder and the card browser. `decks.DecksScreen` is the way in."""
