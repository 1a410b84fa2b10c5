"""Lessons: their file format, the coach who leads a learner through one, and each game's course."""
