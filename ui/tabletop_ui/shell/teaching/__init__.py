"""The first game: how to play, and tips."""
