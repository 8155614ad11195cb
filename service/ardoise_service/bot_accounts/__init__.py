"""Bots by other people: their directory, and their ladder."""
