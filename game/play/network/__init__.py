"""A game between two computers, with no display. See docs/network.md."""
