"""Reads maps, warbands, scenarios and situations."""
