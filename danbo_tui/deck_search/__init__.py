"""Finding better decks, by having `normal` play thousands of slightly different ones."""
