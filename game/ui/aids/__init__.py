"""Aids to play. They need only a Position, so they serve a replay as they do a match."""
