"""How Dragon Hunters looks."""
