"""DragonStrike’s drawings, which know nothing of the state of a game."""
