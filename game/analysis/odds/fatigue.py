"""The odds of the march home from a campaign's encounter."""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

from game.analysis.odds.chance import NEVER
from game.analysis.odds.running import run
from game.rules.campaign.carry import will_sit_out
from game.rules.campaign.fatigue import take_fatigue, work_out_fatigue
from game.rules.events.fight_or_flight import Fatigued
from game.rules.position import Position
from game.rules.state import Id, Status


class FatigueForecast(NamedTuple):
    """What fatigue will do to one survivor."""

    fatigue: Fatigued
    dies: Fraction
    sits_out: Fraction
    """The chance that it lives, and misses the next encounter."""


def fatigue_forecast(
    position: Position, who: Id, carrying: Id | None = None, *, rests: bool = True
) -> FatigueForecast:
    """The toll on a miniature that carries a comrade or nobody, and then rests or does not."""
    dies = sits_out = NEVER
    for end, chance in run(position, partial(take_fatigue, who=who, carrying=carrying)).items():
        if end[who].status is Status.DEAD:
            dies += chance
        elif will_sit_out(end[who], rests):
            sits_out += chance
    return FatigueForecast(work_out_fatigue(position.state, who, carrying), dies, sits_out)
