"""What a combat is worth in points: each outcome's exact odds, times its evaluation."""

from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property, lru_cache, partial

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from game.analysis.bots.bans import is_banned
from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.option import with_souls
from game.analysis.bots.terrain_estimate import Numbers
from game.analysis.bots.typical_dice import after_middling_dice, likely_ends
from game.analysis.bots.under_fire import gain_by_cover, gains_by_running
from game.analysis.odds.attacks import strain_chance
from game.analysis.odds.wounds import ExchangeKey, dealt, strays
from game.rules.answers import FleeUnderFire
from game.rules.core.combat import SOUL, Combat, Exchange
from game.rules.core.defence import AnswerAttack, hit_triggers
from game.rules.core.skills import Casting, cast
from game.rules.effects.base import EffectMoment
from game.rules.hooks import Harm
from game.rules.ids import Refusal, Rule
from game.rules.kinds import DefenceKind
from game.rules.parts.when import When
from game.rules.position import Position
from game.rules.profile import Skill
from game.rules.rerun import ProcedureCall
from game.rules.sides import Side
from game.rules.state import Id, Miniature
from game.rules.triggers import Trigger, fire, triggered
from game.rules.withdrawal.free_attack import Leaving
from game.table import Point

MOST_WOUNDS = 12
"""More wounds than this from one roll are counted as this many."""
Counts = NDArray[np.intp]

_losses: dict[Hashable, Counts] = {}


@lru_cache(maxsize=4096)
def wound_table(shape: ExchangeKey) -> Numbers:
    """The chance of each number of wounds to the target (rows) and to the attacker (columns)."""
    table = np.zeros((MOST_WOUNDS + 1, MOST_WOUNDS + 1))
    for (there, back), chance in dealt(shape).items():
        table[min(there, MOST_WOUNDS), min(back, MOST_WOUNDS)] += float(chance)
    return table


def _anywhere(miniature: Miniature) -> Miniature:
    """All of a miniature but where it stands, so that a new rule cannot outgrow a cache key."""
    return structs.replace(miniature, at=None, heading=0.0)


@lru_cache(maxsize=256)
def losses(position: Position, victim: Id, by: Id, skill: Skill | None = None) -> Counts:
    """What a miniature would lose of all that it has left, for each number of wounds."""
    had = position.wounds_left(victim)
    key = position.hooks, _anywhere(position[victim]), _anywhere(position[by]), skill
    if key not in _losses:
        if len(_losses) > 4096:
            _losses.clear()
        lost = [0]
        while len(lost) <= MOST_WOUNDS and lost[-1] < had:
            harm = Harm(victim, by, len(lost), Rule.COMBAT_OPPOSED, skill)
            step = partial(position.hooks.apply_harm, harm=harm)
            after = after_middling_dice(position, step)[victim]
            lost.append(had - max(0, position.hooks.wounds_left(after)))
        _losses[key] = np.array(lost + lost[-1:] * (MOST_WOUNDS + 1 - len(lost)))
    return _losses[key]


@lru_cache(maxsize=64)
def wound_costs(evaluator: Evaluator, who: Id) -> Numbers:
    """The points that its own side gives up with each number of Wounds that a miniature loses."""
    column = evaluator.column[who]
    lost = np.arange(min(evaluator.left[column], MOST_WOUNDS) + 1)
    variations = evaluator.variations(len(lost))
    variations.left[:, column] -= lost
    values = evaluator.values(variations, evaluator.position[who].side)
    return np.asarray(values[0] - values)


def skill_price(
    evaluator: Evaluator, who: Id, skill: Skill | None, ensoul: bool = False, paid: bool = False
) -> float:
    """The points that a side gives up in Soul dice and in the risk of strain."""
    position = evaluator.position
    price = evaluator.soul_price(
        position[who].side, ensoul + (0 if skill is None or paid else skill.cost)
    )
    strain = strain_chance(position, who, skill)
    return price + float(strain * wound_costs(evaluator, who)[1]) if strain else price


def acts_when_cast(skill: Skill) -> bool:
    """Whether a skill does anything before the dice of its combat, beyond changing them."""
    return any(effect.moment(skill) is EffectMoment.CAST for effect in skill.effects)


class CombatValue:
    """The value to an attacker of each way in which it and its target can come out of a combat."""

    def __init__(
        self,
        evaluator: Evaluator,
        attacker: Id,
        target: Id,
        places: dict[Id, Point] | None = None,
        *,
        paid: bool = False,
    ) -> None:
        self._paid = paid
        """Whether a skill that makes the attack has been cast already."""
        self.evaluator, self.side = evaluator, evaluator.position[attacker].side
        self._fighters, self._places = (attacker, target), places or {}
        self._gains: dict[object, float] = {}
        ours, theirs = evaluator.column[attacker], evaluator.column[target]
        shape = [min(int(evaluator.left[column]), MOST_WOUNDS) + 1 for column in (theirs, ours)]
        variations = evaluator.variations(shape[0] * shape[1], attacker, target)
        for who, spot in self._places.items():
            variations.at[:, evaluator.column[who]] = complex(*spot)
        there, back = np.divmod(np.arange(len(variations.left)), shape[1])
        variations.left[:, theirs] -= there
        variations.left[:, ours] -= back
        self.values = evaluator.values(variations, self.side).reshape(shape)
        """By what the target loses, and then by what the attacker does."""

    def dice(self, exchange: Exchange) -> float:
        """The value once the wounds of an exchange have landed, on average."""
        return float(np.vdot(wound_table(ExchangeKey.of(exchange)), self._by_wounds(exchange)))

    def _by_wounds(self, exchange: Exchange) -> Numbers:
        """The value of each entry of a `wound_table`."""
        position, combat = self.evaluator.position, exchange.combat
        there = losses(position, combat.target, combat.attacker, combat.skill)
        back = losses(position, combat.attacker, combat.target, exchange.skill)
        return self.values[there][:, back]

    @cached_property
    def _there(self) -> Evaluator:
        """The position in which the combat is fought."""
        position = self.evaluator.position
        for who, spot in self._places.items():
            position = position.supposing(who, at=spot)
        return self.evaluator.of(position)

    def _gain(self, step: ProcedureCall) -> float:
        """What a step adds for the attacker, once the combat has left both miniatures spent."""
        there = self._there

        def worth(position: Position) -> float:
            evaluator = there.of(position)
            spent = [who for who in self._fighters if who in evaluator.column]
            return float(evaluator.values(evaluator.variations(1, *spent), self.side)[0])

        ends = likely_ends(there.position, step)
        return sum(chance * worth(end) for end, chance in ends) - worth(there.position)

    def _reaction_gain(self, skill: Skill, who: Id, attacker: Id) -> float:
        """What a reaction does besides its part in the dice. Its price is counted elsewhere."""
        if skill not in self._gains:
            gain = self._gain(partial(cast, casting=Casting(who, skill, who, other=attacker)))
            self._gains[skill] = gain - self.evaluator.soul_price(self.side.other, skill.cost)
        return self._gains[skill]

    def _hits(self, exchange: Exchange) -> float:
        """What the skills and effects that wait for a wound add."""
        position, value = self.evaluator.position, 0.0
        for index, hit in enumerate(hit_triggers(exchange)):
            victim = hit.other
            assert victim is not None
            suffers, fells = (
                Trigger(When.WOUNDED, victim, hit.who),
                Trigger(When.FELLING, hit.who, victim),
            )
            for trigger in (hit, suffers, fells):
                if trigger not in self._gains:
                    waits = triggered(position, trigger)
                    self._gains[trigger] = (
                        self._gain(partial(fire, trigger=trigger)) if waits else 0.0
                    )
                if self._gains[trigger]:
                    falls = losses(position, victim, hit.who, hit.cast) >= position.wounds_left(
                        victim
                    )
                    wounds = wound_table(ExchangeKey.of(exchange)).sum(1 - index)
                    chance = wounds[1:] @ (falls if trigger is fells else ~falls)[1:]
                    value += float(chance) * self._gains[trigger]
        return value

    def luck(self, exchange: Exchange, there: int, back: int) -> float:
        """What the attacker gains, beside the average, if an exchange deals so many wounds."""
        value = self._by_wounds(exchange)[min(there, MOST_WOUNDS), min(back, MOST_WOUNDS)]
        return float(value) - self.dice(exchange)

    def exchange(self, exchange: Exchange) -> float:
        """The value of an exchange, with its crossfire and what each side pays for it."""
        evaluator, combat = self.evaluator, exchange.combat
        value = self.dice(exchange) + self._hits(exchange)
        value -= skill_price(
            evaluator, combat.attacker, combat.skill, SOUL in combat.bonuses, self._paid
        )
        if exchange.skill is not None and acts_when_cast(exchange.skill):
            value += self._reaction_gain(exchange.skill, combat.target, combat.attacker)
        value += skill_price(evaluator, combat.target, exchange.skill, exchange.ensouled_answer)
        if (screen := exchange.screen) is not None:
            cost = wound_costs(evaluator, screen)[
                losses(evaluator.position, screen, combat.attacker)
            ]
            wounds = strays(ExchangeKey.of(exchange)).items()
            hurt = sum(float(p) * float(cost[min(count, MOST_WOUNDS)]) for count, p in wounds)
            value += -hurt if evaluator.position[screen].side is self.side else hurt
        return value

    def _met_by(self, exchange: Exchange) -> float:
        """The same, less what the target gains if it runs."""
        if exchange.defence is not DefenceKind.FLEE_UNDER_FIRE:
            return self.exchange(exchange)
        shooter, target = self._fighters
        gain = gains_by_running(self.evaluator, self.side.other).get(target, 0.0)
        return self.exchange(exchange) - gain - gain_by_cover(self.evaluator, target, shooter)

    def answered(self, position: Position, combat: Combat) -> float:
        """The value of an attack against the best answer."""
        return min(map(self._met_by, _answers(position, combat, self.evaluator)))

    def attack(self, position: Position, combat: Combat) -> tuple[float, bool]:
        """The same, with a Soul die if that is better, and whether it is."""
        answers = _answers(position, combat, self.evaluator)
        plain = min(map(self._met_by, answers))
        if position.state.souls[self.side] <= (
            0 if combat.skill is None or self._paid else combat.skill.cost
        ):
            return plain, False
        ensouled = min(self._met_by(_ensouled(answer)) for answer in answers)
        return max(plain, ensouled), ensouled > plain


def _answers(position: Position, combat: Combat, evaluator: Evaluator) -> list[Exchange]:
    decision = AnswerAttack(position, combat)
    offers = [o for o in decision.candidates() if not is_banned(evaluator.ban, decision, o)]
    if evaluator.wary:
        offers = [answer for offer in offers for answer in with_souls(decision, offer)]
    else:
        offers = [offer for offer in offers if not isinstance(offer, FleeUnderFire)]
    return [plan for plan in map(decision.check, offers) if not isinstance(plan, Refusal)]


def _ensouled(exchange: Exchange) -> Exchange:
    combat, attack = exchange.combat, exchange.attack
    return replace(
        exchange,
        combat=replace(combat, bonuses=(*combat.bonuses, SOUL)),
        attack=replace(attack, bonuses=(*attack.bonuses, SOUL)),
    )


def free_attack_price(evaluator: Evaluator, leaving: Leaving) -> tuple[float, float]:
    """The points that free attacks cost a leaver's side, and the chance that it still stands."""
    position = evaluator.position
    attackers = position.hooks.free_attackers(position, leaving.who)
    if not attackers:
        return 0.0, 1.0
    wounds = np.ones(1)
    for attacker in attackers:
        blow = wound_table(ExchangeKey.of(leaving.free_attack(position, attacker)))
        wounds = np.convolve(wounds, blow.sum(1))
    lost = losses(position, leaving.who, attackers[0])
    lost = lost[np.minimum(np.arange(len(wounds)), MOST_WOUNDS)]
    price = wounds @ wound_costs(evaluator, leaving.who)[lost]
    return float(price), float(wounds @ (lost < position.wounds_left(leaving.who)))


def value_if_placed(evaluator: Evaluator, side: Side, places: dict[Id, Point], *spent: Id) -> float:
    """The value to a side if some miniatures stood elsewhere, and some had acted."""
    variations = evaluator.variations(1, *spent)
    for who, spot in places.items():
        variations.at[:, evaluator.column[who]] = complex(*spot)
    return float(evaluator.values(variations, side)[0])
