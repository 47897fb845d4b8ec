"""Playing without a pointer or without sight."""
