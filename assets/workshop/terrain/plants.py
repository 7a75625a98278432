"""Trees, hedges and the foliage that other props borrow."""

import math

import shapely

from .fields import mix, ramp
from .pen import Pen, polar

GRASS = ("#6F8640", "#63773A", "#7C8A45")
OAK = ("#1F371F", "#86A548")
LIME = ("#2F3F1C", "#ABB04A")
AUTUMN = ("#45381A", "#C4AA4A")
WILLOW = ("#1F3A2C", "#9AB070")
BOX = ("#24401F", "#8CAC52")


def footing(pen: Pen, shape: shapely.Polygon, spread: float = 0.3, weeds: float = 0.3) -> None:
    """Bare earth and weeds that seat a prop on any ground."""
    canvas = pen.canvas
    ragged = canvas.noise(0.3, 4)
    earth = mix("#54452E", "#7D6845", ramp(-2, 2, canvas.noise(0.2, 3)))
    canvas.wash(earth, ramp(-spread, 0, pen.depth(shape) + ragged * spread * 0.22) * 0.8)
    for spot in pen.along(shape.exterior, weeds):
        spot.at(pen.vary(0.15), pen.vary(0.05)).tuft(pen.dice.uniform(0.08, 0.2), GRASS)
        spot.at(pen.vary(0.2), pen.vary(spread * 0.6)).rock(pen.dice.uniform(0.015, 0.04))
        spot.at(pen.vary(0.2), pen.vary(spread)).tuft(0.12, GRASS, 0.05, 10)


def foliage(pen: Pen, clumps, leaf: float = 0.07) -> None:
    """Leaves over clumps, each given as (pen, radius, height, palette, brightness)."""
    leaves = []
    for clump, radius, z, palette, brightness in clumps:
        upright = Pen(pen.canvas, pen.dice, clump.x, clump.y)
        upright.disc(radius * 0.9, palette[0], z * 0.9)
        for _ in range(round(4.2 * (radius / leaf) ** 2)):
            out, bearing = math.sqrt(pen.dice.random()), pen.vary(180)
            x, y = polar(out, bearing)
            light = min(1, max(0, brightness - (x + y) * 0.2 + pen.vary(0.1)))
            spot = upright.at(x * radius, y * radius, bearing + pen.vary(40))
            leaves.append((z + radius * 0.8 * math.sqrt(1 - out**2), spot, mix(*palette, light)))
    for z, spot, colour in sorted(leaves, key=lambda entry: entry[0]):
        spot.leaf(leaf, colour, z)


def bush(pen: Pen, radius: float, z: float = 0.1, palette=OAK) -> None:
    """A small shrub, or ivy on a wall."""
    spots = [pen.at(*polar(radius * 0.55, a + pen.vary(25))) for a in range(0, 360, 72)]
    clumps = [(spot, radius * 0.5, z + pen.vary(0.04), palette, 0.55) for spot in spots]
    foliage(pen, [*clumps, (pen, radius * 0.55, z + radius * 0.3, palette, 0.68)], 0.05)


def _crowns(pen: Pen, shape: shapely.Polygon) -> list[tuple[shapely.Point, float]]:
    """Circles that together cover the shape: the largest first, then smaller in what is left."""
    crowns, bare = [], shape
    while len(crowns) < 14:
        gap = shapely.maximum_inscribed_circle(bare, 0.05)
        if gap.length < 0.16:
            break
        centre = shapely.Point(gap.coords[0])
        if not crowns:
            centre = shapely.Point(
                centre.x + pen.dice.choice([-0.5, 0.5]), centre.y + pen.vary(0.4)
            )
        room = shape.exterior.distance(centre) + 0.06
        crowns.append((centre, min(room, pen.dice.uniform(1.15, 1.45))))
        bare -= centre.buffer(crowns[-1][1] * 0.92)
    return crowns


def trees(pen: Pen, shape: shapely.Polygon, palettes=(OAK, OAK, LIME)) -> None:
    """A stand of trees, with undergrowth that fills the shape to its edge."""
    footing(pen, shape, 0.3)
    pen.polygon(shape.buffer(-0.15).exterior.coords, "#1C301C", 0.8)
    rim = pen.along(shape.buffer(-0.24).exterior, 0.36)
    clumps = [(spot, 0.28 + pen.vary(0.06), 0.8 + pen.vary(0.1), OAK, 0.42) for spot in rim]
    for index, (centre, radius) in enumerate(_crowns(pen, shape)):
        trunk, palette = pen.at(centre.x, centre.y, -pen.angle), palettes[index % len(palettes)]
        count = round(3 + 17 * radius**2)
        for step in range(count):
            out = math.sqrt((step + 0.3) / count)
            x, y = polar(out * (radius - 0.2), step * 137.5 + pen.vary(12))
            z = 0.75 + radius * (0.55 + 0.7 * math.sqrt(1 - out**2)) + pen.vary(0.09)
            light = 0.7 - out * 0.16 - (x + y) / radius * 0.2 + pen.vary(0.06)
            clumps.append((trunk.at(x, y), 0.31 + pen.vary(0.07), z, palette, light))
    foliage(pen, clumps, 0.062)


def hedge(pen: Pen, shape: shapely.Polygon) -> None:
    """A low hedge in flower."""
    footing(pen, shape, 0.22)
    pen.polygon(shape.exterior.coords, BOX[0], 0.25)
    spots = pen.along(shape.buffer(-0.14).exterior, 0.15)
    clumps = [(s, 0.17 + pen.vary(0.04), 0.42 + pen.vary(0.08), BOX, 0.62) for s in spots]
    foliage(pen, clumps, 0.045)
    for spot in pen.scatter(shape.buffer(-0.05), 22):
        spot.disc(0.02, pen.tone("#EFE6D2"), 0.6)
