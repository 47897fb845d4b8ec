"""How Fluss der Drachen looks: an island with a river, and a mat for each player."""
