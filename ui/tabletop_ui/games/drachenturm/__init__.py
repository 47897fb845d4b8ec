"""How Drachenturm looks, and what a touch on it means."""
