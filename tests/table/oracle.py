"""A slow second opinion on routes that shares no code with the game.

It joins every pair of many points round everything on the table, using shapely alone.
"""

from math import inf

import numpy as np
import shapely

from game.table import Terrain

GIVE = 0.002


class Oracle:
    def __init__(self, table, id):
        self.base = base = table.bases[id]
        self.layout = table.layout
        start = shapely.Point(base.at)
        shapes = {kind: [] for kind in Terrain}
        for piece in table.layout.terrain:
            polygon = shapely.Polygon(piece.polygon)
            if piece.kind is not Terrain.DIFFICULT or polygon.distance(start) > base.radius - GIVE:
                shapes[piece.kind].append((polygon, base.radius))
        shapes[Terrain.IMPASSABLE] += [
            (shapely.Point(other.at), base.radius + other.radius)
            for other in table.bases.values()
            if other.standing and other.id != id
        ]

        def grown(kind, extra, segments=32):
            area = shapely.union_all([s.buffer(r + extra, segments) for s, r in shapes[kind]])
            shapely.prepare(area)
            return area

        self.solid, self.fences, self.marsh = (grown(kind, -GIVE) for kind in Terrain)
        self.fence_edges = shapely.union_all([p.boundary for p in shapely.get_parts(self.fences)])
        outlines = [grown(kind, 0.003, 10) for kind in Terrain]
        inside_fences = grown(Terrain.OBSTACLE, -0.005, 1)
        self.marsh_rim = grown(Terrain.DIFFICULT, 0).segmentize(0.01)
        self.nodes = self.usable(shapely.get_coordinates([start, *outlines, inside_fences]))
        self.nodes = np.vstack([[base.at], np.unique(self.nodes, axis=0)])
        self.lengths, self.costs, self.dry = self.join(self.nodes, self.nodes)
        self.from_start = spread(np.where(self.dry, self.costs, inf), 0)

    def usable(self, points):
        edge = self.base.radius - GIVE
        far = (self.layout.width - edge, self.layout.height - edge)
        on_table = ((points >= edge) & (points <= far)).all(axis=1)
        return points[on_table & ~shapely.contains_xy(self.solid, *points.T)]

    def join(self, starts, ends):
        """The length, cost and dryness of the segment from each start to each end."""
        pairs = np.stack(np.broadcast_arrays(starts[:, None], ends[None]), axis=2)
        lines = shapely.linestrings(pairs)
        lengths = np.where(shapely.intersects(self.solid, lines), inf, shapely.length(lines))
        costs = lengths.copy()
        fenced = shapely.intersects(self.fences, lines) & (lengths < inf) & (lengths > 0)
        if fenced.any():
            crossings = self.crossings(pairs[fenced])
            began, ended = (
                shapely.contains_xy(self.fences, *pairs[fenced][:, i].T) for i in (0, 1)
            )
            costs[fenced] += crossings - began + ended
        return lengths, costs, ~shapely.intersects(self.marsh, lines)

    def crossings(self, pairs):
        count = np.zeros(len(pairs), dtype=int)
        (x, y), (dx, dy) = pairs[:, 0].T, (pairs[:, 1] - pairs[:, 0]).T
        for ring in shapely.get_parts(self.fence_edges):
            points = shapely.get_coordinates(ring)
            left = (
                np.outer(dx, points[:, 1]) - np.outer(dy, points[:, 0]) > (dx * y - dy * x)[:, None]
            )
            line, edge = np.nonzero(left[:, 1:] != left[:, :-1])
            (ax, ay), (ex, ey) = points[edge].T, (points[edge + 1] - points[edge]).T
            along = ((ax - x[line]) * ey - (ay - y[line]) * ex) / (dx[line] * ey - dy[line] * ex)
            count += np.bincount(line[(along >= 0) & (along <= 1)], minlength=len(pairs))
        return count

    def dry_costs(self, points):
        _, costs, dry = self.join(self.nodes, points)
        return (self.from_start[:, None] + np.where(dry, costs, inf)).min(axis=0)

    def cost(self, to):
        """The least cost to a spot: dry all the way, or dry to a rim and then at most 2 more."""
        goal = np.array([to])
        best = self.dry_costs(goal)[0]
        gates = self.usable(shapely.get_coordinates(self.marsh_rim))
        gates = gates[np.hypot(*(gates - goal).T) <= 2]
        if not len(gates):
            return best
        last = np.vstack([goal, self.nodes[np.hypot(*(self.nodes - goal).T) <= 2]])
        lengths, costs, _ = self.join(last, last)
        length_left, cost_left = spread(lengths.T, 0, costs.T)
        lengths, costs, _ = self.join(gates, last)
        onward = np.where(lengths + length_left <= 2, costs + cost_left, inf).min(axis=1)
        if (onward < inf).any():
            best = min(best, (self.dry_costs(gates[onward < inf]) + onward[onward < inf]).min())
        return best


def spread(weights, source, carried=None):
    """Dijkstra's least total weight to every node, and the total of `carried` along the way."""
    least, extra = np.full(len(weights), inf), np.full(len(weights), inf)
    least[source] = extra[source] = 0
    waiting = np.ones(len(weights), dtype=bool)
    while (open_ := np.where(waiting, least, inf)).min() < inf:
        node = open_.argmin()
        waiting[node] = False
        better = least[node] + weights[node] < least
        least[better] = least[node] + weights[node][better]
        if carried is not None:
            extra[better] = extra[node] + carried[node][better]
    return least if carried is None else (least, extra)
