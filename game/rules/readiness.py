"""Who has an activation to come."""

from game.rules.durations import after_turn
from game.rules.events.rounds import ModeChanged
from game.rules.game import Game
from game.rules.modules import position_of
from game.rules.state import Id, Mode, State


def still_to_act(state: State, who: Id) -> bool:
    """Whether a miniature is Aggressive, and not just for a flight or for this turn."""
    miniature = state[who]
    if not miniature.aggressive or miniature.fleeing:
        return False
    if not any(skill.undo for skill in miniature.active_skills):
        return True
    game = Game(position_of(state))
    after_turn(game)
    return game[who].aggressive


def briefly_aggressive(change: ModeChanged, before: State) -> bool:
    """Whether a change makes a miniature Aggressive with no activation to come."""
    return change.mode is Mode.AGGRESSIVE and not still_to_act(change.apply(before), change.who)
