"""Taking a game away from the table: as a replay, a transcript, a picture or an animation."""
