"""Real-time runs in the window: their time, their controls, and their replay."""
