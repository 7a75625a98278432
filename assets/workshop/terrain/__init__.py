"""Paints the tilesets and lays out the built-in maps."""
