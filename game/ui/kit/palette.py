"""The colours of the interface."""

from functools import lru_cache
from typing import NamedTuple

import pygame

Colour = str
"""`#RRGGBB`, or `#RRGGBBAA` to let the background through."""

INK = "#0E1218"
PANEL = "#171D26"
RAISED = "#242F3D"
EDGE = "#3B4656"
TEXT = "#F3EBD8"
MUTED = "#A3ADBA"
FAINT = "#737E8C"
GOLD = "#C9A85C"
WARNING = "#FFD166"
GOOD = "#9BD48A"
BAD = "#FF8A7A"
WHITE = "#FFFFFF"
PARCHMENT = "#EADFC4"
PARCHMENT_TEXT = "#221C14"
PARCHMENT_MUTED = "#675B45"
SAFE = "#A9E0FF"
DANGER = "#FF7A3C"
UNHURT = "#E6EEF2"
WOUNDED = "#D9A441"
SLAIN = "#A03A68"


class Team(NamedTuple):
    """A side's three colours, and the name of its emblem's icon."""

    light: Colour
    main: Colour
    shade: Colour
    emblem: str


RED = Team("#FF9A62", "#E8551F", "#8F2A10", "triangle")
BLUE = Team("#B5E4FF", "#56B4E9", "#1D5E94", "crescent")
NEUTRAL = Team("#FFFAEC", "#E2D7BC", "#8A7F66", "flag")


def team(side: str | None) -> Team:
    """The colours of `red`, of `blue`, or of nobody."""
    return NEUTRAL if side is None else {"red": RED, "blue": BLUE}[side]


def fade(colour: Colour, opacity: float) -> Colour:
    """The colour at an opacity from 0 to 1."""
    return f"{colour[:7]}{round(255 * max(0, min(1, opacity))):02X}"


@lru_cache(maxsize=512)
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """The opaque colour that lies `share` of the way to the other."""
    red, green, blue, _ = pygame.Color(colour).lerp(other, share)
    return f"#{red:02X}{green:02X}{blue:02X}"


def legible_on(background: Colour) -> Colour:
    """Dark or light text, whichever reads better on the background."""
    return INK if pygame.Color(background).grayscale().r > 120 else TEXT
