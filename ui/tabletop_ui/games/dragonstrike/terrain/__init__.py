"""Any DragonStrike board, painted as a place."""
