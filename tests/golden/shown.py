"""What a player sees of a stored game, in terms that no change of format touches."""

from hashlib import sha256
from pathlib import Path

import pygame

from game.rules.sides import Side
from game.ui.board.ground import ground_picture

STORED_GAMES = Path(__file__).parent / "stored-games"
THUMBNAIL = (8, 8)


def shown(recording):
    return {"course": course(recording), "result": result(recording.state), "art": art(recording)}


def course(recording):
    """For each round, a digest of every answer and of the table after it."""
    rounds = {}
    for count, play in enumerate(recording.plays, 1):
        state = recording.state_after(count)
        answer = play.answer and (play.answer.verb, str(play.answer.who))
        miniatures = [
            (m.id, m.at, m.wounds, len(m.ff), str(m.mode), str(m.status))
            for m in state.miniatures.values()
        ]
        tallies = [(state.score[side], state.souls[side]) for side in Side]
        owners = [str(owner) for owner in state.owners]
        table = repr((answer, miniatures, tallies, owners, state.dice_rolled))
        rounds.setdefault(state.round, sha256()).update(table.encode())
    return [digest.hexdigest()[:12] for digest in rounds.values()]


def result(state):
    if state.outcome is None:
        return None
    return f"{state.outcome.winner}, {state.outcome.ending}, {state.score.red}-{state.score.blue}"


def art(recording):
    """The picture of the bare table, shrunk to a few pixels, in hexadecimal."""
    picture = ground_picture(recording.header.start.layout, recording.header.map)
    return pygame.image.tobytes(pygame.transform.smoothscale(picture, THUMBNAIL), "RGB").hex()
