"""What every game draws with: theme, painting, the keyed scene, the board view and controls."""
