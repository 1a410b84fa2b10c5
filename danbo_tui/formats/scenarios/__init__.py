"""Scenarios, which tests, lessons and puzzles are written as."""
