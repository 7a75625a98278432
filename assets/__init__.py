"""Miniatures, sounds, warbands, scenarios and lessons."""
