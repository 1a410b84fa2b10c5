"""The Textual app, and the plain line mode."""
