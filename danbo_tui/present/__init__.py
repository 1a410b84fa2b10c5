"""What the table shows and asks, as data. The app and the plain mode both draw from it."""
