"""Reviewing a game: key moments, variations, notes and winning chances."""
