"""Part 3 of the rulebook: Fight or Flight, which replaces Wounds."""

from game.rules.fight_or_flight.seams import FightOrFlight

__all__ = ["FightOrFlight"]
