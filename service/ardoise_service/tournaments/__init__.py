"""Tournaments in a group: creating and entering one, starting its rounds, and reading its standings."""
