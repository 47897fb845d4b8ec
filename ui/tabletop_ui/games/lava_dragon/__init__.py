"""How Lava Dragon looks: a volcano of bricks, its pieces, and the unfolded die."""
