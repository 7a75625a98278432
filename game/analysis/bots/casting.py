"""Weighing the skills that are cast as an action and make no attack."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from game.analysis.bots.bans import bans_skill, is_banned
from game.analysis.bots.combat_value import skill_price, wound_costs
from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.lookahead import ActionValue, Lookahead
from game.analysis.bots.prospects import lasting_gain, once_the_turn_ends
from game.analysis.bots.spots import point, spot_values, spots_within
from game.analysis.bots.typical_dice import after_middling_dice
from game.analysis.odds.running import changed, moved
from game.rules.answers import Cast
from game.rules.core.activation import ChooseAction
from game.rules.core.skills import Casting, action_casts, cast, castable_actions
from game.rules.dice import D10
from game.rules.game import Game, ask
from game.rules.position import Position
from game.rules.profile import Skill, Use
from game.rules.rerun import Rerun
from game.rules.skill_totals import is_attack, modifiers_of
from game.rules.state import Id
from game.table import Point

SPOTS_TO_CAST_FROM = 4


class CastGuess(NamedTuple):
    """A legal cast, with a quick guess at the points that it gains over its price."""

    gain: float
    answer: Cast
    casting: Casting
    aids_only: bool
    """Whether it touches only the caster's allies, and so leaves its own best action as it is."""


def ready_skills(evaluator: Evaluator, who: Id) -> list[Skill]:
    """The skills with no attack that a miniature could cast now, if it had somebody to aim at."""
    side, skills = evaluator.position[who].side, castable_actions(evaluator.position, who)
    return [s for s in skills if not (is_attack(s) or bans_skill(evaluator.ban, side, s))]


def legal_casts(evaluator: Evaluator, decision: ChooseAction) -> dict[Casting, Cast]:
    """Each cast of such a skill from where the miniature stands."""
    answers = action_casts(decision.position, decision.who)
    plans = ((decision.check(a), a) for a in answers if not is_banned(evaluator.ban, decision, a))
    return {plan: a for plan, a in plans if isinstance(plan, Casting) and plan.combat is None}


def cast_guesses(evaluator: Evaluator, casts: dict[Casting, Cast]) -> list[CastGuess]:
    """Some casts of one side, each run on middling dice, the best first."""
    if not casts:
        return []
    position = evaluator.position
    side = position[next(iter(casts)).caster].side
    ends = [after_middling_dice(position, partial(cast, casting=casting)) for casting in casts]
    variations = evaluator.variations(len(ends))
    for row, end in enumerate(map(once_the_turn_ends, ends)):
        for m in changed(position, end):
            if (column := evaluator.column.get(m.id)) is not None and m.at is not None:
                variations.at[row, column] = complex(*m.at)
                variations.left[row, column] = end.wounds_left(m.id)
                variations.fresh[row, column] = m.aggressive
    gains = evaluator.values(variations, side) - evaluator.value(side)
    guesses = []
    for (casting, answer), end, gain in zip(casts.items(), ends, gains.tolist(), strict=True):
        gain += lasting_gain(
            evaluator, end, side, active=casting.caster, unseen=True
        ) + _strain_gain(evaluator, casting)
        gain += _tallies(evaluator, end, casting.caster) - _tallies(
            evaluator, position, casting.caster
        )
        touched = [m for m in changed(position, end) if m.id != casting.caster]
        aids = casting.target != casting.caster and all(m.side is side for m in touched)
        guesses.append(CastGuess(gain, answer, casting, aids and bool(touched)))
    return sorted(guesses, key=lambda guess: -guess.gain)


def _tallies(evaluator: Evaluator, position: Position, who: Id) -> float:
    """What the score and the Soul dice of a position are worth to a miniature's side."""
    state, side = position.state, position[who].side
    ours, theirs = (
        state.score[s] + evaluator.worth.souls * evaluator.stock(s, state.souls[s])
        for s in (side, side.other)
    )
    return ours - theirs


def _strain_gain(evaluator: Evaluator, casting: Casting) -> float:
    """The risk of strain that a skill puts on its target, less that which its caster runs."""
    position, skill = evaluator.position, casting.skill
    side, target = position[casting.caster].side, position[casting.target]
    gain = evaluator.soul_price(side, skill.cost) - skill_price(evaluator, casting.caster, skill)
    strains_on = modifiers_of(skill).strains_on
    in_use = [s for s in position.profile(target.id).skills if s.use is not Use.PASSIVE]
    if strains_on and in_use and target.aggressive and position.state.souls[target.side]:
        gain += strains_on / D10 * float(wound_costs(evaluator, target.id)[1]) / 2
    return gain


def cast_options(evaluator: Evaluator, decision: ChooseAction) -> list[CastGuess]:
    """The likeliest use of each skill from where the miniature stands."""
    if not ready_skills(evaluator, decision.who):
        return []
    best: dict[str, CastGuess] = {}
    for guess in cast_guesses(evaluator, legal_casts(evaluator, decision)):
        best.setdefault(guess.answer.skill, guess)
    return list(best.values())


def value_after_casting(
    evaluator: Evaluator, decision: ChooseAction, casting: Casting, acting: ActionValue
) -> float:
    """The value of a cast, played out, and of the best action that its caster then has."""

    async def cast_and_act(game: Game) -> None:
        await cast(game, casting)
        if game[decision.who].standing:
            await ask(replace(decision, position=game.now))

    ahead = Lookahead(evaluator, decision.side, acting)
    foreseen = ahead.follow(Rerun.start(decision.position, cast_and_act))
    return foreseen.value + _strain_gain(evaluator, casting)


def spots_to_cast_from(
    evaluator: Evaluator, decision: ChooseAction
) -> Iterator[tuple[float, Point]]:
    """The best spot in range of each miniature that is now out of it, and its value."""
    position, who, destinations = decision.position, decision.who, decision.destinations
    reach = max((skill.range for skill in ready_skills(evaluator, who)), default=0.0)
    if destinations is None or not reach:
        return
    spots = spots_within(evaluator, who, destinations.mover.allowance)
    gaps = np.abs(spots[:, None] - evaluator.at) - evaluator.fighters.radius - position[who].radius
    in_range = (
        (gaps <= reach) & (gaps > 0) & (evaluator.terrain.clear(spots[:, None], evaluator.at) > 0.5)
    )
    wanted = in_range.any(0) & ~in_range[0]
    values, found = spot_values(evaluator, who, spots), 0
    for index in np.argsort(-values, kind="stable").tolist():
        if (in_range[index] & wanted).any() and destinations.allows(spot := point(spots[index])):
            yield float(values[index]), spot
            wanted, found = wanted & ~in_range[index], found + 1
            if found == SPOTS_TO_CAST_FROM:
                return


def casts_from(evaluator: Evaluator, decision: ChooseAction, spot: Point) -> dict[Casting, Cast]:
    """Each cast that a miniature would have after a Move to a spot."""
    there = moved(decision.position, decision.who, spot)
    return legal_casts(evaluator, ChooseAction(there, decision.who, True))
