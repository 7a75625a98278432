"""Weighing an activation. Every candidate is guessed at; the best few are put to the rules."""

import math
from collections import Counter
from dataclasses import replace
from functools import partial

import numpy as np

from game.analysis.bots.bans import is_banned
from game.analysis.bots.candidates import Candidate, candidate_actions
from game.analysis.bots.casting import (
    cast_guesses,
    cast_options,
    casts_from,
    legal_casts,
    ready_skills,
    spots_to_cast_from,
    value_after_casting,
)
from game.analysis.bots.charging import best_side, charge_option
from game.analysis.bots.combat_value import CombatValue, acts_when_cast, free_attack_price
from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.lookahead import Lookahead, activated, moment_gain
from game.analysis.bots.mission_actions import mission_options
from game.analysis.bots.option import ScoredOption
from game.analysis.bots.reactions import reaction_options_from
from game.analysis.odds.running import moved
from game.rules.answers import Activate, Attack, Cast, Charge, Done, Move, Pass, Shoot
from game.rules.core.activation import ChooseAction, perform
from game.rules.core.charge_route import ChargePlan
from game.rules.core.combat import Combat
from game.rules.core.defence import attack_triggers
from game.rules.core.move import MovePlan, ReactToMove
from game.rules.core.skills import Casting
from game.rules.core.turn import ChooseMiniature
from game.rules.ids import Refusal, Rule
from game.rules.parts.when import When
from game.rules.position import Position
from game.rules.skill_totals import is_attack
from game.rules.state import Id
from game.rules.triggers import Trigger, triggered
from game.rules.withdrawal.free_attack import Leaving

TRIES_PER_OPTION = 25
MOST_REFUSED_CHARGES = 6
"""In a crowd most are blocked, and finding that out takes a search of every way round."""
_ON_THE_ATTACK = When.CHARGING, When.CATCHING, When.ATTACKING, When.WOUNDING, When.FELLING
MOST_CONSIDERED, MOST_IN_A_CROWD = 8, 4
"""How many miniatures are looked at for one turn."""
BREADTH_IN_A_CROWD = 2
TRIES_PER_SHOT, SPOTS_PER_KIND = 80, 5
"""From how many spots a thorough bot tries one target, and how many legal spots it compares."""


def turn_options(
    evaluator: Evaluator, decision: ChooseMiniature, breadth: int, margin: float = math.inf
) -> list[ScoredOption]:
    """The best few activations, or else each miniature that could be readied."""
    position, side = decision.position, decision.side
    if fresh := position.state.aggressive(side):
        activations = [ChooseAction(position, m.id) for m in fresh]
        foremost = _foremost(evaluator, activations)
        options = _best(evaluator, foremost, breadth, margin)
        options += [
            cast for each in foremost for cast in _opening_casts(evaluator, each, options, margin)
        ]
        for each in activations:
            options += mission_options(evaluator, each, evaluator.value(side))
        return [o._replace(answers=(Activate(o.answers[0].who), *o.answers)) for o in options]
    variations = evaluator.variations(len(decision.offers))
    for row, offer in enumerate(decision.offers):
        if not isinstance(offer, Pass):
            variations.fresh[row, evaluator.column[offer.who]] = 1
    values = evaluator.values(variations, side).tolist()
    return [
        ScoredOption(value, (offer,)) for value, offer in zip(values, decision.offers, strict=True)
    ]


def _foremost(evaluator: Evaluator, activations: list[ChooseAction]) -> list[ChooseAction]:
    """In a large warband, only those nearest to an enemy. The rest get their turn later."""
    enemies = evaluator.at[evaluator.fighters.of_side[activations[0].side.other]]
    most = MOST_IN_A_CROWD if evaluator.crowded else MOST_CONSIDERED
    if len(activations) <= most:
        return activations

    def gap(activation: ChooseAction) -> float:
        here = evaluator.at[evaluator.column[activation.who]]
        return float(np.abs(enemies - here).min(initial=math.inf))

    return sorted(activations, key=gap)[:most]


def action_options(
    evaluator: Evaluator,
    decision: ChooseAction,
    breadth: int,
    margin: float = math.inf,
    intended: ScoredOption | None = None,
) -> list[ScoredOption]:
    """The best few things for the active miniature to do, and each skill to cast first.

    If it was activated with something `intended`, and has no skill to fit in, that is its best.
    """
    if intended is None or ready_skills(evaluator, decision.who):
        options = _best(evaluator, [decision], breadth, margin)
    else:
        options = [intended]
    after_moving = _casts_after_moving(evaluator, decision, options)
    best = max(option.value for option in options)
    options += [*after_moving, *mission_options(evaluator, decision, best)]
    return options + _casts_first(evaluator, decision, best, breadth, margin)


def _casts_first(
    evaluator: Evaluator, decision: ChooseAction, best: float, breadth: int, margin: float
) -> list[ScoredOption]:
    """Each skill cast here, with the action that would follow. Without one, that is `best`."""
    options = []
    for guess in cast_options(evaluator, decision):
        value = best + guess.gain
        if not guess.aids_only:
            acting = partial(action_value, breadth=breadth, margin=margin)
            value = value_after_casting(evaluator, decision, guess.casting, acting)
        options.append(ScoredOption(value, (guess.answer,)))
    return options


def action_value(
    evaluator: Evaluator, decision: ChooseAction, breadth: int, margin: float = math.inf
) -> float:
    """What the best thing that the active miniature can do is worth, skills aside."""
    return max(option.value for option in _best(evaluator, [decision], breadth, margin))


def _opening_casts(
    evaluator: Evaluator, decision: ChooseAction, weighed: list[ScoredOption], margin: float
) -> list[ScoredOption]:
    """Activations with a skill, as one that helps others is best cast early.

    Unless it is thorough, it only guesses at the best that can be cast without a Move.
    """
    its = [option for option in weighed if option.answers[0].who == decision.who]
    if evaluator.thorough and ready_skills(evaluator, decision.who):
        its = its or _best(evaluator, [decision], 1, 0)
        first = _casts_first(evaluator, decision, max(o.value for o in its), 1, margin)
        return first + _casts_after_moving(evaluator, decision, its)
    guesses = cast_options(evaluator, decision)
    if not guesses or guesses[0].gain <= 0:
        return []
    then = max(its or _best(evaluator, [decision], 1, math.inf), key=lambda option: option.value)
    return [ScoredOption(then.value + guesses[0].gain, (guesses[0].answer,))]


def _casts_after_moving(
    evaluator: Evaluator, decision: ChooseAction, weighed: list[ScoredOption]
) -> list[ScoredOption]:
    """The best Move that opens up a cast: one that is weighed already, or one made to that end."""
    who = decision.who
    if decision.destinations is None or not ready_skills(evaluator, who):
        return []
    moves = [option for option in weighed if isinstance(option.answers[0], Move)]
    for quiet, spot in spots_to_cast_from(evaluator, decision):
        moves += filter(None, [weigh(evaluator, decision, Candidate(quiet, who, quiet, spot))])
    here, casts, ways = legal_casts(evaluator, decision), {}, {}
    for option in sorted(moves, key=lambda option: option.value):
        move = option.answers[0]
        assert isinstance(move, Move) and move.to is not None
        for casting, answer in casts_from(evaluator, decision, move.to).items():
            if casting not in here:
                casts[casting], ways[casting] = answer, option
    options = [
        ScoredOption(way.value + guess.gain, (way.answers[0], guess.answer, *way.answers[1:]))
        for guess in cast_guesses(evaluator, casts)
        if guess.gain > 0 and (way := ways[guess.casting])
    ]
    return sorted(options, key=lambda option: -option.value)[:1]


def _best(
    evaluator: Evaluator, decisions: list[ChooseAction], breadth: int, margin: float
) -> list[ScoredOption]:
    """So many legal options, no two of them alike. There is always one, since Done is legal.

    It stops early once the guesses are a `margin` behind the best that it has. A crowd gets fewer
    options, and a wary bot up to twice as many.
    """
    if evaluator.crowded:
        breadth = min(breadth, BREADTH_IN_A_CROWD)
    asked = {decision.who: decision for decision in decisions}
    guesses = sorted(
        (
            _hopeful(evaluator, candidate)
            for decision in decisions
            for candidate in candidate_actions(evaluator, decision)
        ),
        key=lambda candidate: -candidate.guess,
    )
    if evaluator.thorough:
        return _best_of_each_kind(evaluator, asked, guesses, margin)
    options: dict[object, ScoredOption] = {}
    tries, refused_charges, best = TRIES_PER_OPTION * breadth, 0, -math.inf
    for candidate in guesses:
        # A wary bot finds many attacks worse than their guesses, so it may have to look further.
        looks_on = evaluator.wary and candidate.guess > best
        if candidate.guess + margin < best or len(options) >= breadth * (2 if looks_on else 1):
            break
        if candidate.kind in options or (tries <= 0 and (candidate.spot or candidate.target)):
            continue
        if candidate.charge and refused_charges >= MOST_REFUSED_CHARGES:
            continue
        tries -= 1
        if (option := weigh(evaluator, asked[candidate.who], candidate, best)) is not None:
            options[candidate.kind], best = option, max(best, option.value)
        else:
            refused_charges += candidate.charge
    return list(options.values())


def _best_of_each_kind(
    evaluator: Evaluator, asked: dict[Id, ChooseAction], guesses: list[Candidate], margin: float
) -> list[ScoredOption]:
    """Every option within the margin, each from the best of several spots."""
    options: dict[object, ScoredOption] = {}
    tried, legal, best = Counter[object](), Counter[object](), -math.inf
    for candidate in guesses:
        if candidate.guess + margin < best:
            break
        kind, known = candidate.kind, options.get(candidate.kind)
        if candidate.target is None:  # A Move is seldom worth more than its guess.
            if known is not None and candidate.guess <= known.value:
                continue
        elif tried[kind] == TRIES_PER_SHOT:
            continue
        if legal[kind] == SPOTS_PER_KIND:
            continue
        tried[kind] += 1
        # A search may choose any option within the margin, so each must be weighed in full.
        option = weigh(evaluator, asked[candidate.who], candidate, best - margin)
        if option is not None:
            legal[kind] += 1
            best = max(best, option.value)
            if known is None or option.value > known.value:
                options[kind] = option
    return list(options.values())


def _hopeful(evaluator: Evaluator, candidate: Candidate) -> Candidate:
    """An attack with its guess raised, if it may set off skills that the guess knows nothing of."""
    skills = evaluator.position[candidate.who].profile.skills
    if candidate.target is None or not any(skill.when in _ON_THE_ATTACK for skill in skills):
        return candidate
    return candidate._replace(guess=candidate.guess + evaluator.worth.wounds)


def weigh(
    evaluator: Evaluator, decision: ChooseAction, candidate: Candidate, to_beat: float = -math.inf
) -> ScoredOption | None:
    """A candidate as the rules and the odds judge it, or None if it is illegal."""
    who = candidate.who
    if candidate.charge:
        return _charge(evaluator, decision, candidate, to_beat)
    if candidate.spot is None:
        if candidate.target is None:
            return ScoredOption(candidate.quiet, (Done(who),))
        return _attack(evaluator, decision, candidate.target)
    move = Move(who, candidate.spot)
    plan = decision.check(move)
    if not isinstance(plan, MovePlan):
        return None
    option = ScoredOption(candidate.quiet, ())
    if candidate.target is not None:
        there = ChooseAction(moved(decision.position, who, candidate.spot), who, True)
        attack = None if decision.only_moves else _attack(evaluator, there, candidate.target)
        if attack is None:
            return None
        option = attack
    return ScoredOption(
        _after_reactions(evaluator, plan, option.value, candidate.quiet), (move, *option.answers)
    )


def _after_reactions(evaluator: Evaluator, plan: MovePlan, value: float, quiet: float) -> float:
    """The value of a Move with the skills that it sets off, less free attacks and reactions."""
    position, who = evaluator.position, plan.mover.id
    price, stands = free_attack_price(evaluator, Leaving(who, Rule.WITHDRAW_LEAVE))
    if stands < 1:
        value = stands * value + (1 - stands) * evaluator.value(position[who].side)
    arrival = Trigger(When.MOVE_END, who)
    if When.MOVE_END in position.holders.waiting and triggered(
        there := moved(position, who, plan.route.end), arrival
    ):
        value += stands * moment_gain(evaluator.of(there), arrival)
    if not plan.resumed:
        replies = reaction_options_from(evaluator, ReactToMove(position, who, plan), -quiet)
        price += max(reply.value for reply in replies) + quiet
    return value - price


def _charge(
    evaluator: Evaluator, decision: ChooseAction, candidate: Candidate, to_beat: float
) -> ScoredOption | None:
    assert candidate.target is not None
    plan = decision.check(Charge(candidate.who, candidate.target))
    if not isinstance(plan, ChargePlan):
        return None
    side = best_side(evaluator, candidate.who, candidate.target, plan.route.end)
    return charge_option(evaluator, replace(plan, named_side=side), to_beat)


def _attack(evaluator: Evaluator, decision: ChooseAction, target: Id) -> ScoredOption | None:
    """The best way to attack an enemy from where the miniature stands."""
    position, who = decision.position, decision.who
    profile = position.profile(who)
    ways: list[Attack | Shoot | Cast] = [(Shoot if profile.ranged else Attack)(who, target)]
    ways += [Cast(who, skill.id, target) for skill in profile.skills if is_attack(skill)]
    combat_value, options = None, []
    for way in ways:
        if is_banned(evaluator.ban, decision, way):
            continue
        plan = decision.check(way)
        combat = plan.combat if isinstance(plan, Casting) else plan
        if isinstance(plan, Refusal) or not isinstance(combat, Combat):
            continue
        if _sets_off_skills(position, combat):
            line = activated(position, who, partial(perform, action=plan))
            value, _, ensoul, _ = Lookahead(evaluator, decision.side, may_ensoul=True).follow(line)
        else:
            combat_value = combat_value or CombatValue(
                evaluator, who, target, {who: position[who].centre}
            )
            value, ensoul = combat_value.attack(position, combat)
        options.append(ScoredOption(value, (way.ensouled(ensoul),)))
    return max(options, key=lambda option: option.value, default=None)


def _sets_off_skills(position: Position, combat: Combat) -> bool:
    """Whether anything happens between declaring an attack and its answer."""
    if combat.skill is not None and acts_when_cast(combat.skill):
        return True
    return any(triggered(position, trigger) for trigger in attack_triggers(combat))
