"""DragonStrike on the table."""
