"""Matches, scripts, lessons and campaigns, with no display."""
