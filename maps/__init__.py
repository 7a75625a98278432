"""The built-in Tiled maps and their tilesets."""
