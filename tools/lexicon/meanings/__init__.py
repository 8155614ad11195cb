"""Builds the one-line meanings of the words."""
