"""The window and its screens. Nothing here knows any one game."""
