"""Dragon Hunters, on Carcassonne with The Princess & The Dragon."""
