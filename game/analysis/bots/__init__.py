"""Computer players. They answer the same Decisions as people, and never see the seed."""

from game.analysis.bots.bot import Bot, BotMaker
from game.analysis.bots.easy import EasyBot
from game.analysis.bots.greedy import GreedyBot
from game.analysis.bots.random_bot import RandomBot
from game.analysis.bots.strong import StrongBot

BOTS: dict[str, BotMaker] = {
    "random": RandomBot,
    "easy": EasyBot,
    "greedy": GreedyBot,
    "strong": StrongBot,
}
"""Each bot by name."""

__all__ = ["BOTS", "Bot"]
