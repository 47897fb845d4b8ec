"""Geometry: who can step, see and shoot where. It reads only what the heroes know."""
