"""Weighing the order of play and the deployment."""

from contextlib import suppress

import numpy as np
import shapely

from game.analysis.bots.option import Option
from game.analysis.bots.outlook import Outlook
from game.analysis.bots.spots import on_table, point
from game.rules.answers import Deploy, First, Second
from game.rules.core.deployment import Deployment
from game.rules.core.round import ChooseOrder
from game.rules.ids import Refusal
from game.rules.position import base_of
from game.table import regions

ZONE_SPOTS = 72
"""How many spots are tried round the edge of a zone."""


def orders(outlook: Outlook, decision: ChooseOrder) -> list[Option]:
    """Going first strikes the first blow; in round 1 there is none to strike."""
    side, value = decision.side, outlook.value(decision.side)
    edge = 0.1 if decision.position.state.round > 1 else -0.1
    return [Option(value + edge, (First(side),)), Option(value - edge, (Second(side),))]


def deployments(outlook: Outlook, decision: Deployment) -> list[Option]:
    """A deployment in each open zone."""
    return [
        _deploy(outlook, decision, offer.zone)
        for offer in decision.offers
        if isinstance(offer, Deploy)
    ]


def _deploy(before: Outlook, decision: Deployment, zone: int) -> Option:
    """Start from the usual line, and give each miniature in turn its best spot."""
    position, spots = decision.position, decision.default_spots(zone)
    outlook = before.of(position.after(decision.plan(Deploy(decision.side, zone))))
    value, outline = outlook.value(decision.side), position.state.layout.zones[zone]
    for who in decision.warband:
        area = regions.deployable(position.table, base_of(position[who], spots[who]), outline)
        shares = np.arange(ZONE_SPOTS) / ZONE_SPOTS
        edge = shapely.line_interpolate_point(area.buffer(-0.01).boundary, shares, normalized=True)
        tried = on_table(outlook, who, shapely.get_coordinates(edge) @ np.array([1, 1j]))
        sketches = outlook.sketches(len(tried))
        for other, spot in spots.items():
            sketches.at[:, outlook.column[other]] = complex(*spot)
        sketches.at[:, outlook.column[who]] = tried
        values = outlook.values(sketches, decision.side)
        for index in np.argsort(-values, kind="stable")[: int((values > value).sum())]:
            with suppress(Refusal):
                table = decision.table_with(zone, spots | {who: point(tried[index])})
                if not table.touching(who):
                    value, spots[who] = float(values[index]), point(tried[index])
                    break
    return Option(value, (Deploy(decision.side, zone, tuple(spots.items())),))
