"""Choosing a game, setting one up, and the shelf of saved tables."""
