"""The files that danbo writes: saves, settings and progress."""
