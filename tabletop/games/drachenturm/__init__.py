"""Drachenturm: build a scaffold from memory, then steer the princess down it against the clock."""
