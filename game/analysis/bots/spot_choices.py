"""Weighing where a flight, an Ambush or a skill's move ends."""

from collections.abc import Iterator
from functools import partial
from itertools import tee

import numpy as np

from game.analysis.bots.combat_value import CombatValue, value_if_placed
from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.option import ScoredOption
from game.analysis.bots.spots import legal, scattered, spot_values, spots_within, usual_spots
from game.analysis.odds.running import moved
from game.analysis.odds.safe_spots import cover_spots, full_distance_spots, is_safe, safe_spot
from game.rules.answers import GoTo, Stay
from game.rules.core.defence import AnswerAttack, can_go_on
from game.rules.core.shooting import in_cover
from game.rules.core.spot import ChooseSpot
from game.rules.kinds import SpotKind
from game.table import SLACK, Point

SPOTS_OFFERED = 4


def spot_options(evaluator: Evaluator, decision: ChooseSpot) -> list[ScoredOption]:
    """The best few spots for a movement that no charger follows."""
    who, destinations = decision.subject, decision.within
    stay = ScoredOption(value_if_placed(evaluator, decision.side, {}, who), (Stay(who),))
    if destinations.some_spot is None:
        return [stay]
    spots = spots_within(evaluator, who, destinations.mover.allowance + SLACK, _special(decision))
    allowed = legal(destinations, spots, spot_values(evaluator, who, spots))
    weigh = _weighed_spots if evaluator.thorough else _guessed_spots
    options = sorted(weigh(evaluator, decision, allowed), key=lambda option: -option.value)
    best = options[:SPOTS_OFFERED] or [
        ScoredOption(stay.value, (GoTo(who, destinations.some_spot),))
    ]
    return best + ([stay] if decision.optional else [])


def _guessed_spots(
    evaluator: Evaluator, decision: ChooseSpot, allowed: Iterator[tuple[float, Point]]
) -> list[ScoredOption]:
    """The best spots, with a guess at what each does for the shot that may follow."""
    bonus = 2 * evaluator.worth.wounds  # Cover or a full view is worth a wound or two.
    options: list[ScoredOption] = []
    for value, spot in allowed:
        if options and value + bonus < max(option.value for option in options):
            break
        answer = GoTo(decision.subject, spot)
        options.append(ScoredOption(value + bonus * _favoured(decision, spot), (answer,)))
    return options


def _weighed_spots(
    evaluator: Evaluator, decision: ChooseSpot, allowed: Iterator[tuple[float, Point]]
) -> list[ScoredOption]:
    """The best few spots that differ, with the exact odds of the shot that may follow."""
    who, options = decision.subject, []
    anywhere, again = tee(spot for _, spot in allowed)
    spots = scattered(anywhere, SPOTS_OFFERED)
    if decision.follow_up is not None:
        spots += scattered(filter(partial(_favoured, decision), again), SPOTS_OFFERED)
    for spot in dict.fromkeys(spots):
        there = moved(decision.position, who, spot)
        shot = None if decision.follow_up is None else decision.follow_up(there)
        if isinstance(shot, AnswerAttack) and can_go_on(shot.position, shot.combat):
            combat = shot.combat
            combat_value = CombatValue(evaluator, combat.attacker, combat.target, {who: spot})
            value = combat_value.answered(shot.position, combat)
            value = value if combat_value.side is decision.side else -value
        else:
            value = value_if_placed(evaluator, decision.side, {who: spot}, who)
        options.append(ScoredOption(value, (GoTo(who, spot),)))
    return options


def flight_spots(
    evaluator: Evaluator, decision: ChooseSpot, *, hiding: bool, most: int = 1
) -> list[Point]:
    """So many of the best spots out of a charger's reach, if there are any, and then of all.

    Unless it looks for `hiding` places, it counts only on outrunning the charger.
    """
    position, who = decision.position, decision.subject
    within, chaser = decision.within, decision.chaser
    assert chaser is not None
    refuge = safe_spot(within, chaser, thorough=hiding)
    also = [*full_distance_spots(within, position[chaser.id].centre), *filter(None, [refuge])]
    look = spots_within if hiding else usual_spots
    spots = look(evaluator, who, within.mover.allowance + SLACK, also)
    values = spot_values(evaluator, who, spots)
    best = scattered((spot for _, spot in legal(within, spots, values)), most)
    best, refuges = best or [*filter(None, [within.some_spot])], []
    if refuge is not None:
        gaps = np.abs(spots - complex(*position[chaser.id].centre))
        clear = gaps > chaser.allowance + position[who].radius + position[chaser.id].radius
        likely = clear | (np.abs(spots - complex(*refuge)) < SLACK) | hiding
        allowed = (spot for _, spot in legal(within, spots[likely], values[likely]))
        safe = (spot for spot in allowed if is_safe(position, chaser, who, spot))
        refuges = scattered(safe, most) or [refuge]
    return list(dict.fromkeys([*refuges, *best]))


def _special(decision: ChooseSpot) -> list[Point]:
    """Spots that the usual ones may miss: straight away, or in cover."""
    destinations, position = decision.within, decision.position
    spots = [destinations.some_spot]
    if decision.threat is not None:
        spots += full_distance_spots(destinations, position[decision.threat].centre)
    if decision.kind is SpotKind.UNDER_FIRE and decision.threat is not None:
        covers = cover_spots(destinations, decision.threat)
        spots += covers[:: len(covers) // 12 + 1]
    return [spot for spot in spots if spot is not None]


def _favoured(decision: ChooseSpot, spot: Point) -> bool:
    """Whether a spot is a good one for the combat that is about to follow."""
    position, who, threat = decision.position, decision.subject, decision.threat
    if threat is not None and decision.kind is SpotKind.UNDER_FIRE:
        return in_cover(position.supposing(who, at=spot), who, threat)
    if threat is not None and decision.kind is SpotKind.FIRING:
        return position.supposing(who, at=spot).table.full_view(who, threat)
    return False
