"""What miniatures cost in points, and which lists are legal. See docs/points.md."""
