"""Weighing the order of play and the deployment."""

from contextlib import suppress

import numpy as np
import shapely

from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.option import ScoredOption
from game.analysis.bots.spots import on_table, point
from game.analysis.bots.terrain_estimate import Spots
from game.rules.answers import Deploy, First, Second
from game.rules.core.deployment import Deployment
from game.rules.core.round import ChooseOrder
from game.rules.ids import Refusal
from game.rules.position import Position, base_of
from game.rules.state import Id
from game.table import Point
from game.table.default_deployment import deployment_area

ZONE_SPOTS = 72
"""How many spots are tried round the edge of a zone."""


def order_options(evaluator: Evaluator, decision: ChooseOrder) -> list[ScoredOption]:
    """Going first strikes the first blow; in round 1 there is none to strike."""
    side, value = decision.side, evaluator.value(decision.side)
    edge = 0.1 if decision.position.state.round > 1 else -0.1
    return [ScoredOption(value + edge, (First(side),)), ScoredOption(value - edge, (Second(side),))]


def deployment_options(evaluator: Evaluator, decision: Deployment) -> list[ScoredOption]:
    """A deployment in each open zone."""
    return [
        _deploy(evaluator, decision, offer.zone)
        for offer in decision.offers
        if isinstance(offer, Deploy)
    ]


def _deploy(before: Evaluator, decision: Deployment, zone: int) -> ScoredOption:
    """Start from the usual line, and give each miniature in turn its best spot."""
    position, spots = decision.position, decision.default_spots(zone)
    evaluator = before.of(position.after(decision.plan(Deploy(decision.side, zone))))
    value, outline = evaluator.value(decision.side), position.state.layout.zones[zone]
    for who in decision.warband:
        area = deployment_area(position.table, base_of(position[who], spots[who]), outline)
        shares = np.arange(ZONE_SPOTS) / ZONE_SPOTS
        edge = shapely.line_interpolate_point(area.buffer(-0.01).boundary, shares, normalized=True)
        tried = on_table(evaluator, who, shapely.get_coordinates(edge) @ np.array([1, 1j]))
        tried = _clear_of_comrades(position, who, tried, spots)
        if not len(tried):
            continue
        variations = evaluator.variations(len(tried))
        for other, spot in spots.items():
            variations.at[:, evaluator.column[other]] = complex(*spot)
        variations.at[:, evaluator.column[who]] = tried
        values = evaluator.values(variations, decision.side)
        for index in np.argsort(-values, kind="stable")[: int((values > value).sum())]:
            with suppress(Refusal):
                table = decision.table_with(zone, spots | {who: point(tried[index])})
                if not table.touching(who):
                    value, spots[who] = float(values[index]), point(tried[index])
                    break
    return ScoredOption(value, (Deploy(decision.side, zone, tuple(spots.items())),))


def _clear_of_comrades(position: Position, who: Id, tried: Spots, spots: dict[Id, Point]) -> Spots:
    """The spots that are not plainly taken, since the rules judge a whole warband for each."""
    others = [other for other in spots if other != who]
    taken = np.array([complex(*spots[other]) for other in others], complex)
    apart = np.array([position[other].radius for other in others]) + position[who].radius
    return np.asarray(tried[(np.abs(tried[:, None] - taken) > apart).all(1)])
