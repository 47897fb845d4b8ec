"""Internal. The window and the command line of Dragon Table."""
