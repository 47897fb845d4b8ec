"""Internal. The command line. It imports Qt only when it has to draw."""
