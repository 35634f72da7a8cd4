"""Saved games and options, in one SQLite file."""
