"""The system's own message box, for when there is neither a window nor a terminal."""

from contextlib import suppress

import pygame


def alert(title: str, words: str) -> None:
    """Show some words until they are dismissed. With no display, nothing happens."""
    with suppress(pygame.error):
        pygame.display.message_box(title, words, "error")
