"""What the new-game, result and campaign screens are made of."""
