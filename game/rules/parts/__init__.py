"""The parts of a skill besides its effects: when, if, whom and how long. See docs/warbands.md."""
