"""What a tap means in each phase of a turn."""
