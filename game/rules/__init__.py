"""The rules of play and the controller that enforces them."""
