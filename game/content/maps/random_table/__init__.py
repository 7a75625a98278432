"""A fair table for any seed, from the built-in tilesets and props. See docs/maps.md."""
