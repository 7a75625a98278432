"""Exact odds on any answer before it is given, worked out by asking the rules."""

from game.analysis.odds.answers import forecast
from game.analysis.odds.charges import charge_forecasts
from game.analysis.odds.exchanges import exchange_forecast
from game.analysis.odds.outcomes import Contingency, Fate, Forecast, RedirectRisk, Risk
from game.analysis.odds.safe_spots import FlightAreas, flight_areas, pursuit_at

__all__ = [
    "Contingency",
    "Fate",
    "FlightAreas",
    "Forecast",
    "RedirectRisk",
    "Risk",
    "charge_forecasts",
    "exchange_forecast",
    "flight_areas",
    "forecast",
    "pursuit_at",
]
