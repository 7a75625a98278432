"""Part 3 of the rulebook: Fight or Flight, which replaces Wounds."""

from game.rules.fight_or_flight.hooks import FightOrFlight

__all__ = ["FightOrFlight"]
