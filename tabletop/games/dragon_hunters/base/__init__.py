"""Carcassonne itself: the turn that every expansion hooks into."""
