"""The review of a game: how much of each move of the chart was choice, and how much was luck."""
