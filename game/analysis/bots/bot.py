"""What a bot is."""

from typing import Protocol

from game.analysis.bots.bans import Ban
from game.rules.answers import Answer
from game.rules.controller import Controller


class Bot(Protocol):
    """Something that can take a seat."""

    def choose(self, game: Controller) -> Answer:
        """A legal answer to the game's Decision. It may fork the game, with dice of its own."""


class BotMaker(Protocol):
    """A kind of bot."""

    def __call__(self, seed: int, *, ban: Ban | None = None) -> Bot:
        """A bot with a seed of its own, and perhaps a choice that it must do without."""
