"""What a bot is."""

from typing import Protocol

from game.rules.answers import Answer
from game.rules.controller import Controller


class Bot(Protocol):
    """Something that can take a seat."""

    def choose(self, game: Controller) -> Answer:
        """A legal answer to the game's Decision. It may fork the game, with dice of its own."""
