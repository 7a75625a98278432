"""How miniatures move in an animation: each motion gives poses for a share of the way through."""

from collections.abc import Callable, Mapping
from math import dist, pi, sin

from game.rules.events.movement import Moved
from game.rules.game import heading
from game.rules.kinds import MoveKind
from game.rules.state import Id, Miniature, State
from game.table import Point
from game.ui.board import paths
from game.ui.board.miniatures import Pose
from game.ui.board.visual_effects import eased

Motion = Callable[[float], Mapping[Id, Pose]]


def still(share: float) -> Mapping[Id, Pose]:
    """Nobody moves."""
    return {}


def travel(who: Miniature, move: Moved) -> Motion:
    """Along a path, facing the way it goes, unless it is backing away."""
    long = paths.length(move.path)

    def poses(share: float) -> Mapping[Id, Pose]:
        gone = long * share * share * (3 - 2 * share)
        stride = paths.stretch(move.path, max(0, gone - 0.4), gone + 0.4)
        forwards = move.kind is not MoveKind.FALL_BACK and stride[0] != stride[-1]
        bearing = heading(stride[0], stride[-1]) if forwards else move.heading
        bearing = _turned(who.heading, bearing, min(1, 6 * share))
        hop = 0.7 if move.flying else 0.02 + 0.1 * abs(sin(gone * pi / 1.6))
        return {who.id: Pose(paths.along(move.path, gone), bearing, lift=hop * sin(pi * share))}

    return poses


def turn(who: Miniature, bearing: float) -> Motion:
    """On the spot."""
    return lambda share: {who.id: Pose(who.centre, _turned(who.heading, bearing, eased(share)))}


def hop(who: Miniature) -> Motion:
    """Up and down once."""
    return lambda share: {who.id: Pose(who.centre, who.heading, lift=0.22 * sin(pi * share))}


def topple(who: Miniature) -> Motion:
    """From standing to lying."""
    return lambda share: {who.id: Pose(who.centre, who.heading, toppled=share * share)}


def blow(by: Miniature, who: Miniature, impact: float, *, lunge: bool, hurt: bool) -> Motion:
    """One strikes or shoots; at the `impact` the other reels, or else sways aside."""
    bearing = heading(by.centre, who.centre)

    def poses(share: float) -> Mapping[Id, Pose]:
        after = max(0.0, (share - impact) / (1 - impact))
        thrust = (share / impact) ** 3 if share < impact else 1 - eased(after)
        lean = paths.ahead((0, 0), bearing, (0.4 if lunge else -0.1) * thrust)
        sway = paths.ahead((0, 0), bearing + (0 if hurt else 90), 0.3 * sin(pi * eased(after)))
        return {
            by.id: Pose(by.centre, by.heading, lean, lift=0.001),
            who.id: Pose(who.centre, who.heading, sway),
        }

    return poses


def set_down(spots: Mapping[Id, Point], bearing: float) -> Motion:
    """One after another, from above."""

    def poses(share: float) -> Mapping[Id, Pose]:
        shares = (min(1, 2 * share - n / len(spots)) for n in range(len(spots)))
        return {
            id: Pose(at, bearing, lift=1 - eased(own), opacity=min(1, 2 * own))
            for (id, at), own in zip(spots.items(), shares, strict=True)
            if own > 0
        }

    return poses


def lift_off(gone: list[Miniature]) -> Motion:
    """Off the table."""
    return lambda share: {m.id: Pose(m.centre, m.heading, opacity=1 - share) for m in gone}


def slide(state: State, places: Mapping[Id, tuple[Point, float]]) -> Motion:
    """Straight to other places."""

    def poses(share: float) -> Mapping[Id, Pose]:
        return {
            id: Pose(paths.along((start, at), dist(start, at) * eased(share)), bearing)
            for id, (at, bearing) in places.items()
            if (start := state[id].at)
        }

    return poses


def _turned(start: float, end: float, share: float) -> float:
    return (start + ((end - start + 180) % 360 - 180) * share) % 360
