"""Helpers that tests share: toy games, scripted chance, random play and re-deals."""
