"""Internal. Computer players at a table, whatever the game; and many games at once."""
