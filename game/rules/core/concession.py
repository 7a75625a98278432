"""Giving a game up, by choice or on the clock. It may interrupt any Decision of the battle."""

from game.rules.answers import Concede
from game.rules.game import Game
from game.rules.ids import Refusal, Rule
from game.rules.sides import Side
from game.rules.state import Ending, Outcome


def concede(game: Game, concession: Concede) -> None:
    """End the game as it stands, with a win for the other side. Raises Refusal."""
    if game.over:
        raise Refusal(Rule.GAME_CONCEDE, "The battle is already over.")
    if concession.who not in list(Side):
        raise Refusal(Rule.GAME_CONCEDE, "Only a side can concede.")
    winner = Side(concession.who).other
    if concession.out_of_time:
        game.end(Outcome(winner, Ending.OUT_OF_TIME), Rule.GAME_CLOCK)
    else:
        game.end(Outcome(winner, Ending.CONCEDED), Rule.GAME_CONCEDE)
