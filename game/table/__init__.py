"""Bases, terrain, contact, routes and sight, in inches."""

from game.table.bases import Base
from game.table.layout import (
    CONTROL_POINT_RADIUS,
    EMPTY_TABLE,
    STANDARD_SIZE,
    TOKEN_RADIUS,
    ZONE_DEPTH,
    Landmark,
    Layout,
    Outline,
    Piece,
    Point,
    Terrain,
    Value,
    rectangle,
    standard_zones,
)
from game.table.measure import GRAZE, SLACK, TOUCH, rounded
from game.table.moves import DIFFICULT_LIMIT, OBSTACLE_COST, Mover, Route
from game.table.sight import Sight
from game.table.static_table import Blocked
from game.table.table import Table

__all__ = [
    "CONTROL_POINT_RADIUS",
    "DIFFICULT_LIMIT",
    "EMPTY_TABLE",
    "GRAZE",
    "OBSTACLE_COST",
    "SLACK",
    "STANDARD_SIZE",
    "TOKEN_RADIUS",
    "TOUCH",
    "ZONE_DEPTH",
    "Base",
    "Blocked",
    "Landmark",
    "Layout",
    "Mover",
    "Outline",
    "Piece",
    "Point",
    "Route",
    "Sight",
    "Table",
    "Terrain",
    "Value",
    "rectangle",
    "rounded",
    "standard_zones",
]
