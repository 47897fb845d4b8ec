"""The Princess & The Dragon."""
