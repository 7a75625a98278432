"""The evaluation that is learned from self-play. See docs/bots.md."""
