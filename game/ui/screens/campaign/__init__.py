"""The campaign's screens: the saved ones, a new one, and the camp between encounters."""
