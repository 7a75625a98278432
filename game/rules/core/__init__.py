"""Part 1 of the rulebook, a file to a section."""
