"""Fingers and palms: from a window's raw touches to taps, drags and holds."""
