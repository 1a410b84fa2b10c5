"""One session at the table: whose eyes are on the screen, history, undo and autosave."""
