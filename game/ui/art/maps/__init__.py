"""Pictures of maps: as Tiled draws them, or from their geometry alone."""
