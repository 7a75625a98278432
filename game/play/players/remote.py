"""Somebody at another computer."""

from game.play.players.player import Player
from game.rules.controller import Controller


class RemotePlayer(Player):
    """It keeps a seat from being prompted. Its answers come as signed lines: see `play/network`."""

    def answer(self, game: Controller) -> None:
        return None
