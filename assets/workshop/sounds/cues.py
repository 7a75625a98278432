"""One recipe for each cue. Every tune is in D, so cues that overlap agree."""

from numpy.random import Generator

from assets.workshop.sounds.instruments import (
    BAR,
    BELL,
    SKIN,
    STEEL,
    WOOD,
    Wave,
    burst,
    horn,
    mix,
    pluck,
    room,
    strike,
    whoosh,
)

D3, A3, D4, F_SHARP4, A4, D5 = 146.83, 220.0, 293.66, 369.99, 440.0, 587.33


def click(rng: Generator) -> Wave:
    """A wooden counter, tapped."""
    return room(rng, strike(rng, WOOD, 1050, 0.05), 0.04)


def select(rng: Generator) -> Wave:
    """A miniature lifted from the table."""
    lift = mix((0, 0.6, strike(rng, WOOD, D5, 0.06)), (0.05, 1, strike(rng, BAR, 2 * A4, 0.16)))
    return room(rng, lift, 0.08)


def refuse(rng: Generator) -> Wave:
    """Two dull knocks, falling."""
    knocks = mix((0, 1, strike(rng, WOOD, 233, 0.11)), (0.11, 1, strike(rng, WOOD, 175, 0.16)))
    return room(rng, knocks, 0.08)


def dice(rng: Generator) -> Wave:
    """Three dice on a board, each bounce sooner and softer than the last."""
    bounces = []
    for at, pitch in ((0, 1500), (0.035, 1850), (0.085, 1280)):
        for bounce in range(8):
            force = 0.8**bounce * rng.uniform(0.7, 1)
            bounces.append((at, force, strike(rng, WOOD, pitch * rng.uniform(0.9, 1.1), 0.035)))
            bounces.append((at, force**2 / 2, strike(rng, WOOD, 260, 0.07)))
            at += 0.125 * 0.76**bounce * rng.uniform(0.8, 1.2)
    return room(rng, mix(*bounces), 0.1)


def step(rng: Generator) -> Wave:
    """A boot on gritty ground: heel, then toe."""
    return mix(
        (0, 1, strike(rng, SKIN, rng.uniform(120, 150), 0.08)),
        (0, 0.6, burst(rng, 0.08, 700)),
        (0.035, 0.25, burst(rng, 0.09, 2400)),
    )


def charge(rng: Generator) -> Wave:
    """A rising horn call over war drums."""
    drums = [(at, 0.8, strike(rng, SKIN, 98, 0.3)) for at in (0, 0.15, 0.3)]
    return room(rng, mix((0, 0.8, horn(rng, D3, 0.18)), (0.15, 1, horn(rng, A3, 0.5)), *drums), 0.3)


def flee(rng: Generator) -> Wave:
    """A cloak's swirl, and running feet that fade."""
    feet = [(0.04 + 0.1 * pace, 0.74**pace, step(rng)) for pace in range(5)]
    return mix((0, 0.6, whoosh(rng, 0.36, 2400, 600)), *feet)


def blow(rng: Generator) -> Wave:
    """A blade swung through the air."""
    return mix((0, 1, whoosh(rng, 0.22, 450, 2200)), (0.04, 0.25, whoosh(rng, 0.17, 3000, 5500)))


def parry(rng: Generator) -> Wave:
    """Two blades meet and slide apart."""
    clash = mix(
        (0, 1, strike(rng, STEEL, 1130, 0.5)),
        (0.006, 0.7, strike(rng, STEEL, 790, 0.3)),
        (0, 0.7, burst(rng, 0.07, 3500)),
        (0.02, 0.15, whoosh(rng, 0.2, 4000, 7000)),
    )
    return room(rng, clash, 0.15)


def shot(rng: Generator) -> Wave:
    """A bowstring, and the arrow going away."""
    return mix(
        (0, 1, pluck(rng, D3, 0.24)),
        (0, 0.6, strike(rng, WOOD, 520, 0.05)),
        (0.02, 0.4, whoosh(rng, 0.3, 4200, 1500)),
    )


def hit(rng: Generator) -> Wave:
    """A blow that lands on leather and mail."""
    impact = mix(
        (0, 1, strike(rng, SKIN, 105, 0.2)),
        (0, 1.2, burst(rng, 0.16, 650, 1.2)),
        (0.004, 0.6, burst(rng, 0.07, 2200)),
        (0.02, 0.15, strike(rng, STEEL, 1700, 0.12)),
    )
    return room(rng, impact, 0.1)


def fall(rng: Generator) -> Wave:
    """Knees, then body, then a clatter of dropped gear."""
    gear = [
        (0.22 + at, 0.3 - 0.7 * at, strike(rng, STEEL, rng.uniform(600, 1100), 0.14))
        for at in (0, 0.11, 0.19, 0.25, 0.29)
    ]
    body = mix((0, 1, strike(rng, SKIN, 78, 0.4)), (0, 0.9, burst(rng, 0.3, 420, 1.3)))
    return room(rng, mix((0, 0.6, step(rng)), (0.16, 1, body), *gear), 0.15)


def skill(rng: Generator) -> Wave:
    """A breath of air and a run of small chimes."""
    chimes = [
        (0.05 + 0.055 * index, 0.6, strike(rng, BAR, 2 * pitch, 0.45))
        for index, pitch in enumerate((A4, D5, 2 * F_SHARP4, 2 * A4))
    ]
    return room(rng, mix((0, 0.35, whoosh(rng, 0.4, 900, 6000)), *chimes), 0.3, wet=0.5)


def capture(rng: Generator) -> Wave:
    """A flagstaff driven home, and a strummed chord."""
    chord = [
        (0.08 + 0.05 * index, 0.5, pluck(rng, pitch, 0.65))
        for index, pitch in enumerate((D4, F_SHARP4, A4, D5))
    ]
    return room(rng, mix((0, 1, strike(rng, WOOD, D3, 0.16)), *chord), 0.2)


def turn(rng: Generator) -> Wave:
    """Two notes on a lute."""
    return room(rng, mix((0, 0.8, pluck(rng, A3, 0.35)), (0.11, 1, pluck(rng, D4, 0.45))), 0.15)


def new_round(rng: Generator) -> Wave:
    """The town bell."""
    return room(rng, strike(rng, BELL, D4, 1.3), 0.25)


def victory(rng: Generator) -> Wave:
    """A fanfare that ends on a chord, with drum and bell."""
    call = [(0.15 * beat, 0.9, horn(rng, note, 0.16)) for beat, note in enumerate((A3, D4, A4))]
    chord = [(0.48, 0.5, horn(rng, note, 1.15)) for note in (D3, A3, F_SHARP4, D5)]
    drums = [(at, 0.8, strike(rng, SKIN, D3 / 2, 0.5)) for at in (0, 0.3, 0.48)]
    bell = (0.48, 0.5, strike(rng, BELL, D5, 1.2))
    return room(rng, mix(*call, *chord, *drums, bell), 0.45, wet=0.4)


# Loudness in dB below full scale: what is heard most often is quietest.
QUIET, ACTION, HERALD = -29.0, -23.0, -21.0
RECIPES = {
    "click": (click, QUIET),
    "select": (select, QUIET),
    "refuse": (refuse, QUIET),
    "step": (step, QUIET),
    "turn": (turn, QUIET),
    "dice": (dice, ACTION),
    "flee": (flee, ACTION),
    "blow": (blow, ACTION),
    "parry": (parry, ACTION),
    "shot": (shot, ACTION),
    "hit": (hit, ACTION),
    "fall": (fall, ACTION),
    "skill": (skill, ACTION),
    "charge": (charge, HERALD),
    "capture": (capture, HERALD),
    "round": (new_round, HERALD),
    "victory": (victory, HERALD),
}
