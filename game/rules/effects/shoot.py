"""The effect `shoot`."""

from dataclasses import replace

from game.rules.amounts import Change
from game.rules.averages import better_pool, past_a_dodge
from game.rules.core.combat import Combat
from game.rules.core.defence import attack_out_of_turn
from game.rules.core.shooting import plan_shot
from game.rules.effects.base import EffectContext, Gain, InstantEffect, recipient
from game.rules.game import Game
from game.rules.ids import Refusal, declare_rule
from game.rules.position import Position
from game.rules.profile import Profile, Skill
from game.rules.wording import with_dice


class SkillShot(InstantEffect, frozen=True, tag="shoot"):
    """A shot out of turn, which can only be dodged and spends neither miniature."""

    dice: Change = 0

    rule = declare_rule("skill.shoot")

    def check(self, skill: Skill) -> None:
        if skill.aim.is_friendly or skill.aim.is_radius:
            raise ValueError('a skill that shoots needs one enemy for its aim, such as "other"')

    def fault(self, skill: Skill, owner: Profile) -> str | None:
        if owner.ranged:
            return None
        return "is a shot, for a miniature that has no range. Change one or the other."

    def pointless(self, position: Position, context: EffectContext) -> str | None:
        if not position[context.owner].standing:
            return f"{position.name(context.owner)} has fallen."
        try:
            self._shot(position, context)
        except Refusal as refusal:
            return str(refusal)
        return None

    async def apply(self, game: Game, context: EffectContext) -> None:
        shot = self._shot(game.now, context)
        game.face(shot.attacker, game[shot.target].centre, self.rule)
        await attack_out_of_turn(game, shot)

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        return Gain(struck=owner.ranged * (1 + past_a_dodge(better_pool(owner).plus(self.dice))))

    def describe(self, skill: Skill) -> str:
        shot = f"It shoots {recipient(skill).lower()}{with_dice(self.dice)}"
        return f"{shot} (the target Dodges, and neither is spent)."

    def _shot(self, position: Position, context: EffectContext) -> Combat:
        shot = plan_shot(position, context.owner, context.target, False, self.rule)
        return replace(shot, extra_dice=self.dice, dodge_only=True)
