"""Fluss der Drachen: blow a ship to your dragon while the others race to roll it to a stop."""
