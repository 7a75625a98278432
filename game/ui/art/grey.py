"""Pictures with their colour taken out."""

import pygame


def greyscale(picture: pygame.Surface) -> pygame.Surface:
    """A grey copy of a picture that has an alpha channel."""
    grey = pygame.transform.grayscale(picture)
    # On ARM, pygame-ce 2.5.9 overwrites the alpha of every second pixel, which shows as stripes.
    pygame.surfarray.pixels_alpha(grey)[:] = pygame.surfarray.array_alpha(picture)
    return grey
