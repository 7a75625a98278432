"""Which kind of player takes each seat."""

from collections.abc import Callable, Mapping

from game.analysis.bots import BOTS, Bot
from game.play.bot_process import BotProcess
from game.play.players.bots import BackgroundBot, BotPlayer
from game.play.players.person import Person
from game.play.players.player import Player
from game.play.players.players import Players
from game.play.players.remote import RemotePlayer
from game.recording.lines import Header
from game.rules.sides import Side

INSTANT = "random"
"""The bot that does not think, and so needs no process."""


def seat_players(header: Header, process: BotProcess, warn: Callable[[str], None]) -> Players:
    """The players of a game in the window. A seat whose bot this version lacks is a person's."""

    def player(side: Side, seed: int) -> Player:
        name = header.seat(side).bot
        if name is None or name not in BOTS:
            return Person()
        if name == INSTANT:
            return BotPlayer(BOTS[name](seed))
        return BackgroundBot(side, name, seed, process, warn)

    return Players({side: player(side, seed) for seed, side in enumerate(Side)})


def seat_one_of_two(own: Side) -> Players:
    """The players at one of two computers. Its person neither answers for the other nor rolls."""
    remote = RemotePlayer()
    return Players({own: Person(), own.other: remote}, remote)


def seat_bots(bots: Mapping[Side, Bot]) -> Players:
    """The players of a game that nobody watches."""
    return Players({side: BotPlayer(bot) for side, bot in bots.items()})
