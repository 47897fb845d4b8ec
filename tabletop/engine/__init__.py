"""Internal. What every game shares: the contract, chance, the history tree and the table."""
