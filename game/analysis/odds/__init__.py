"""Exact odds on any answer before it is given, worked out by asking the rules."""

from game.analysis.odds.answers import forecast
from game.analysis.odds.charges import charge_forecasts
from game.analysis.odds.exchanges import exchange_forecast
from game.analysis.odds.outcomes import Fate, Forecast, Hinge, Opening, Risk
from game.analysis.odds.refuge import Ground, ground, pursuit_at

__all__ = [
    "Fate",
    "Forecast",
    "Ground",
    "Hinge",
    "Opening",
    "Risk",
    "charge_forecasts",
    "exchange_forecast",
    "forecast",
    "ground",
    "pursuit_at",
]
