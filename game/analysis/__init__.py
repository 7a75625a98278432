"""Odds, bots, and what a finished game adds up to."""
