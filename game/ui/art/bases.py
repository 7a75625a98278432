"""The round base under a figure: white spikes when Aggressive, dark plates when Defensive."""

import math
from functools import cache

import pygame

from game.ui.art.relief import blurred, coverage, rendered, shadow
from game.ui.art.sculpts import SIDE_COLOURS
from game.ui.kit import cached_pictures, palette, vector

_CANVAS = 168  # units, of which the base is 100 across
_SIZES = (84, 126, 168, 252, 336, 504, 672)  # pixels: the sizes that the others are scaled from
_INK = 'stroke="#17120F" stroke-linejoin="round"'
_GRIT = ("#4E4934", "#3E482E", "#1C1A16", "#5A5644", "#2C3323")


def base(side: str, diameter: float, aggressive: bool) -> pygame.Surface:
    """A base `diameter` pixels across, with its shadow. Copy it before changing it."""
    return _scaled(side, 2 * round(diameter * _CANVAS / 200), aggressive)


@cached_pictures(megabytes=1)
def role_token(side: str, icon: str, diameter: int, aggressive: bool) -> pygame.Surface:
    """What lies on a base that is too small for its figure: bright if Aggressive, or else dark."""
    light, main, shade = SIDE_COLOURS[side]
    fill = (light, main) if aggressive else (shade, palette.mix(shade, palette.INK, 0.5))
    disc = vector.shape(vector.circle(50, 50, 45), fill)
    token = vector.rasterise(disc, (100, 100), (diameter, diameter)).copy()
    size = diameter - 2 * round(0.13 * diameter)
    sign = vector.icon_picture(icon, size, palette.INK if aggressive else light)
    token.blit(sign, sign.get_rect(center=token.get_rect().center))
    return token


@cached_pictures(megabytes=2)
def _scaled(side: str, size: int, aggressive: bool) -> pygame.Surface:
    source = next((s for s in _SIZES if s >= size), _SIZES[-1])
    return pygame.transform.smoothscale(_painted(side, source, aggressive), (size, size))


@cached_pictures(megabytes=8)
def _painted(side: str, size: int, aggressive: bool) -> pygame.Surface:
    surface = pygame.transform.smoothscale(_shadow(aggressive), (size, size))
    surface.blit(rendered(_svg(side, aggressive), size), (0, 0))
    return surface


@cache
def _shadow(aggressive: bool) -> pygame.Surface:
    moved = pygame.Surface((_CANVAS, _CANVAS), pygame.SRCALPHA)
    moved.blit(rendered(_svg("red", aggressive), _CANVAS), (6, 6))
    return shadow(0.65 * blurred(coverage(moved), 5))


def _svg(side: str, aggressive: bool) -> str:
    light, main, shade = SIDE_COLOURS[side]
    slant = 'x1="15%" y1="15%" x2="85%" y2="85%"'
    return f"""<svg width="{_CANVAS}" height="{_CANVAS}"><defs>
    <linearGradient id="rim" {slant}><stop offset="0" stop-color="{light}"/>
    <stop offset=".35" stop-color="{main}"/><stop offset="1" stop-color="{shade}"/></linearGradient>
    <linearGradient id="top" {slant}><stop offset="0" stop-color="#1E1E1C"/>
    <stop offset="1" stop-color="#3F3D32"/></linearGradient></defs>
    <g transform="translate({_CANVAS / 2} {_CANVAS / 2})">
    {_spikes() if aggressive else _plates()}
    <circle r="49.5" fill="url(#rim)" {_INK} stroke-width="2"/>
    <path d="M-44.6 13A46.5 46.5 0 0 1 13-44.6" fill="none" stroke="#FFFFFF" stroke-opacity=".45"
     stroke-width="1.6" stroke-linecap="round"/>
    <circle r="42.5" fill="url(#top)" {_INK} stroke-width="1.4"/>{_grit()}</g></svg>"""


def _spikes() -> str:
    """White for either side: it is lightness and outline that say "ready", and never hue."""
    backing = '<circle r="70" fill="#0E1218" fill-opacity=".6"/>'
    return backing + "".join(
        f'<g transform="rotate({angle})">'
        f'<path d="M-16-45L0-74L16-45Z" fill="#FFFFFF" {_INK} stroke-width="3"/>'
        f'<path d="M0-45V-70L{-13.5 if 135 < angle < 315 else 13.5}-45Z" fill="#E4DCC8"/></g>'
        for angle in range(18, 360, 36)
    )


def _plates() -> str:
    steel = {45: "#39424C", 135: "#2A313A", 225: "#39424C", 315: "#4B5661"}
    return "".join(
        f'<g transform="rotate({angle})">'
        f'<path d="M-27-40L-33-52Q0-72 33-52L27-40Z" fill="{colour}" {_INK} stroke-width="2.2"/>'
        '<path d="M-30-51.5Q0-69 30-51.5" fill="none" stroke="#6F7B87" stroke-width="2"/>'
        f'<g fill="#939FAA" {_INK} stroke-width=".7"><circle cx="-21" cy="-49.6" r="1.6"/>'
        '<circle cy="-54.4" r="1.6"/><circle cx="21" cy="-49.6" r="1.6"/></g></g>'
        for angle, colour in steel.items()
    )


def _grit() -> str:
    """Sand glued to the top, spread evenly along a sunflower spiral."""
    return "".join(
        f'<circle transform="rotate({n * 137.5})" cx="{40 * math.sqrt(n / 110):.1f}"'
        f' r="{0.7 + n * 7 % 11 / 10:.1f}" fill="{_GRIT[n * n % 7 % len(_GRIT)]}"/>'
        for n in range(110)
    )
