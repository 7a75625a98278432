"""Giving each moment to the skills and effects that wait for it (`skill.trigger`)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.answers import Answer, Cast, Pass
from game.rules.core.combat import Exchange
from game.rules.core.skills import SKILL_TRIGGER, Casting, cast, castable, casts_of, plan_casting
from game.rules.decision import MiniatureDecision
from game.rules.effects.base import Effect, EffectContext, EffectMoment
from game.rules.events.combat import TookEffect
from game.rules.game import Game, ask
from game.rules.ids import Refusal, Rule, declare_rule
from game.rules.parts.conditions import Parties
from game.rules.parts.when import When
from game.rules.position import Position
from game.rules.profile import Skill, Use
from game.rules.skill_totals import effects_of
from game.rules.state import Id

SKILL_CHAIN = declare_rule("skill.chain")
MOST_LINKS = 3
"""How long a chain of skills may be, each set off by the one before (`skill.chain`)."""


class Trigger(NamedTuple):
    """A moment, as it comes to one miniature. Its allies see it too."""

    when: When
    who: Id
    other: Id | None = None
    """The enemy that takes part in it."""
    cast: Skill | None = None
    """The skill that it wounded with, if any."""


@dataclass
class UseSkill(MiniatureDecision[Casting | None]):
    """Whether a miniature uses a skill whose moment has come, and on whom."""

    skill: Skill
    parties: Parties

    takes = (Cast,)
    rule = SKILL_TRIGGER

    @property
    def subject(self) -> Id:
        return self.parties.owner

    @property
    def question(self) -> str:
        return f"Does {self.position.name(self.subject)} use {self.skill.name}?"

    @property
    def decline(self) -> Answer:
        return Pass(self.side)

    @property
    def usable(self) -> bool:
        """Whether there is any way to use it."""
        return len(self.offers) > 1

    def concerns(self, answer: Answer) -> bool:
        if isinstance(answer, Cast):
            return (answer.who, answer.skill) == (self.subject, self.skill.id)
        return super().concerns(answer)

    def candidates(self) -> Iterator[Answer]:
        yield from casts_of(self.position, self.skill, self.parties)
        yield self.decline

    def _plan(self, answer: Answer) -> Casting | None:
        if not isinstance(answer, Cast):
            return None
        if answer.ensoul:
            raise Refusal(Rule.DICE_ENSOUL, "No Soul die goes with a triggered skill.")
        skill = castable(self.position, self.subject, self.skill.id, Use.TRIGGERED)
        return plan_casting(self.position, skill, self.parties, answer.target)


def _waiting(position: Position, trigger: Trigger) -> Iterator[tuple[Skill, Parties]]:
    """The skills that wait for a moment: the miniature's own, and then its allies'."""
    waiting, who = position.holders.waiting, trigger.who
    if not waiting:
        return
    for skill in position[who].profile.skills:
        if skill.when is trigger.when:
            yield skill, Parties(who, trigger.other)
    if (when := trigger.when.for_allies) is None:
        return
    for ally in (position[id] for id in waiting.get(when, ()) if id != who):
        if ally.side is position[who].side:
            parties = Parties(ally.id, trigger.other, who)
            yield from ((skill, parties) for skill in ally.profile.skills if skill.when is when)


def _chance_to_use(position: Position, skill: Skill, parties: Parties) -> UseSkill | None:
    owner = position[parties.owner]
    if not owner.standing or owner.at is None:
        return None
    chance = UseSkill(position, skill, parties)
    return chance if chance.usable else None


def triggered(position: Position, trigger: Trigger) -> bool:
    """Whether `fire` would do or ask anything."""
    if _on_hit(position, trigger):
        return True
    return any(_chance_to_use(position, *each) for each in _waiting(position, trigger))


async def fire(game: Game, trigger: Trigger) -> None:
    """Let whatever waits for a moment happen. Afterwards, anyone may have moved or fallen."""
    for skill, effect in _on_hit(game.now, trigger):
        assert trigger.other is not None
        context = EffectContext(skill, trigger.who, trigger.other, trigger.other)
        if effect.pointless(game.now, context) is None:
            game.emit(TookEffect(effect.rule, trigger.who, trigger.other, skill, effect))
            await effect.apply(game, context)
    for skill, parties in list(_waiting(game.now, trigger)):
        link = parties.owner, skill.id
        if link in game.chain or len(game.chain) >= MOST_LINKS or game.over:
            continue
        if (chance := _chance_to_use(game.now, skill, parties)) is None:
            continue
        casting = chance.plan(chance.offers[0]) if skill.is_automatic else await ask(chance)
        if casting is not None:
            await use_triggered(game, casting)


async def use_triggered(game: Game, casting: Casting) -> None:
    """Play a triggered skill, as one link of a chain."""
    skill = casting.skill
    game.chain.append((casting.caster, skill.id))
    await cast(game, casting)
    if skill.cost or skill.strain is not None:
        await game.now.hooks.after_cast(game, casting.caster, skill)
    game.chain.pop()


def everyones(position: Position, when: When) -> list[Trigger]:
    """A moment of the round, for each miniature that waits for it, the first side's first."""
    waiting = position.holders.waiting.get(when, ())
    ordered = sorted(waiting, key=lambda id: position[id].side is not position.state.first)
    return [Trigger(when, id) for id in ordered]


async def fire_each(game: Game, *triggers: Trigger) -> None:
    """Fire some moments, one after another."""
    for trigger in triggers:
        await fire(game, trigger)


def _in_play(
    position: Position, who: Id, other: Id | None, cast: Skill | None
) -> Iterator[tuple[Skill, Effect]]:
    """All the effects of a skill that is being cast, and the lasting ones of any other."""
    if cast is not None:
        yield from ((cast, effect) for effect in effects_of(cast))
    for skill in position.lasting_skills(who, other):
        if cast is None or skill.id != cast.id:
            yield from ((skill, effect) for effect in effects_of(skill) if effect.lasts)


def _on_hit(position: Position, trigger: Trigger) -> list[tuple[Skill, Effect]]:
    """The effects that wait for their owner to wound, if this is that moment."""
    if trigger.when is not When.WOUNDING:
        return []
    in_play = _in_play(position, trigger.who, trigger.other, trigger.cast)
    return [(s, effect) for s, effect in in_play if effect.moment(s) is EffectMoment.HIT]


def before_dice(position: Position, exchange: Exchange) -> Exchange:
    """A combat as the effects of both miniatures leave it, the attacker's first."""
    attacker, target = exchange.combat.attacker, exchange.combat.target
    sides = (attacker, target, exchange.combat.skill), (target, attacker, exchange.skill)
    for who, other, skill in sides:
        for _, effect in _in_play(position, who, other, skill):
            exchange = effect.before_dice(position, exchange, who)
    return exchange
