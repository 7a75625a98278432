"""Computer players. They answer the same Decisions as people, and never see the seed."""

from collections.abc import Callable

from game.analysis.bots.bot import Bot
from game.analysis.bots.greedy import GreedyBot
from game.analysis.bots.random_bot import RandomBot
from game.analysis.bots.strong import StrongBot

BOTS: dict[str, Callable[[int], Bot]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "strong": StrongBot,
}
"""Each bot by name, made from a seed of its own."""

__all__ = ["BOTS", "Bot"]
