"""Whole games between bots."""

from collections.abc import Iterator, Mapping

from game.analysis.bots import Bot
from game.recording.lines import Play
from game.rules.controller import Controller
from game.rules.sides import Side


def play_out(game: Controller, bots: Mapping[Side, Bot]) -> Iterator[Play]:
    """Play a new game to its end, giving each play as a recording would hold it."""
    yield Play(None, game.opening)
    while (decision := game.decision) is not None:
        forced = decision.forced
        answer = bots[decision.side].choose(game) if forced is None else forced
        yield Play(answer, game.answer(answer), decision.side if forced is None else None)
