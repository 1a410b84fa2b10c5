"""One session at the table: whose eyes are on the screen, the record, cautions, undo and the log."""
