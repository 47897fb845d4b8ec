"""The sound process. It draws nothing, and knows no game."""
