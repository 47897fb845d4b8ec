"""Computers at the sliders. They see what a person sees, and work the same controls."""
