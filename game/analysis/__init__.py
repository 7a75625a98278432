"""Odds, bots and simulation."""
