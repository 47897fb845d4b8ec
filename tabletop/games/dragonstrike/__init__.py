"""DragonStrike: heroes against the Dragon Master, his monsters and his secrets."""
