"""Lava Dragon: knights race up a volcano, on a die that they build as they go."""
