"""Dragon Hunters: bait, the lure and the shots."""
