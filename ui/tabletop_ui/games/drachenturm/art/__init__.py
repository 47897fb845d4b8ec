"""Drachenturm's drawings. None of them knows the state of a game."""
