"""The players' records, worked out from the saved games."""
