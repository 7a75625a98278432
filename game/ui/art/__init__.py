"""Pictures of the things on the table, made from the SVG files in `assets`."""
