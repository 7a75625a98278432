"""The effect `push`."""

from math import ceil, dist
from typing import Annotated

from msgspec import Meta

from game.rules.effects.base import Effect, EffectContext, EffectMoment, Gain
from game.rules.events.combat import Displaced
from game.rules.game import Game
from game.rules.ids import declare_rule
from game.rules.position import Position
from game.rules.profile import Profile, Skill, Use
from game.rules.skill_totals import is_attack
from game.rules.wording import inches
from game.table import SLACK, TOUCH, Point, Terrain, rounded

STEP = 0.1
"""How finely the way is tried, in inches."""
PUSH = declare_rule("skill.push")


class Push(Effect, frozen=True, tag="push"):
    """Moves an enemy straight away: when cast, or on a hit if the skill can wound."""

    inches: Annotated[float, Meta(ge=0.5, le=12)]

    uses = (Use.ACTION, Use.REACTION, Use.TRIGGERED)
    rule = PUSH

    def check(self, skill: Skill) -> None:
        if skill.use is not Use.REACTION:
            if not skill.aim.is_hostile:
                raise ValueError('a skill that pushes needs aim = "enemy"')
        elif not any(effect.wounds_enemy for effect in skill.effects):
            raise ValueError("a reaction pushes on a hit, so it needs an effect that wounds")

    def pointless(self, position: Position, context: EffectContext) -> str | None:
        target = position[context.target]
        if not target.standing or self._end(position, context) == target.centre:
            return f"{target.name} cannot be pushed any further."
        return None

    def moment(self, skill: Skill) -> EffectMoment:
        return (
            EffectMoment.HIT if skill.use is Use.REACTION or is_attack(skill) else EffectMoment.CAST
        )

    async def apply(self, game: Game, context: EffectContext) -> None:
        path = game[context.target].centre, self._end(game.now, context)
        game.emit(Displaced(PUSH, context.target, context.owner, path))

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        if skill.use is Use.REACTION:  # Its aim is its owner, who gains the room.
            return Gain(inches=self.inches)
        return Gain(inches=-1.5 * self.inches)

    def describe(self, skill: Skill) -> str:
        when = "On a hit, it pushes" if self.moment(skill) is EffectMoment.HIT else "It pushes"
        whom = skill.aim.words.lower() if skill.aim.is_hostile else "the enemy"
        return f"{when} {whom} straight back by {inches(self.inches)}."

    def _end(self, position: Position, context: EffectContext) -> Point:
        """The furthest spot on the line that the target reaches with nothing in its way."""
        who, table = context.target, position.table
        start, pusher = position[who].centre, position[context.owner].centre
        apart = dist(pusher, start)
        if apart < SLACK:
            return start
        across, down = (start[0] - pusher[0]) / apart, (start[1] - pusher[1]) / apart
        mover = table.mover(who, self.inches + TOUCH, ignores=frozenset({Terrain.DIFFICULT}))
        touching, end = set(position.enemies_touching(who)), start
        for step in range(1, ceil(self.inches / STEP) + 1):
            far = min(step * STEP, self.inches)
            spot = rounded((start[0] + far * across, start[1] + far * down))
            route = table.straight(mover, spot)
            if route is None or route.cost > route.length + SLACK:  # An obstacle costs extra.
                break
            if not touching.issuperset(position.enemies_touching(who, spot)):
                break
            end = spot
        return end
