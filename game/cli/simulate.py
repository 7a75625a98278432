"""`stand-or-flee simulate`."""


def simulate() -> None:
    """Play games between bots. Needs no display."""
