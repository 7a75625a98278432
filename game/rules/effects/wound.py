"""The effect `wound`."""

from game.rules.core.combat_changes import halves_wounds
from game.rules.effects.base import EffectContext, Gain, recipient
from game.rules.game import Game
from game.rules.hooks import Harm
from game.rules.ids import declare_rule
from game.rules.modifiers import half
from game.rules.position import Position
from game.rules.profile import Profile, Skill
from game.rules.rolled_amounts import AmountEffect, FixedOrRolled, amount_words, mean_amount, settle


class Wound(AmountEffect, frozen=True, tag="wound"):
    """Deals wounds with no combat."""

    wounds: FixedOrRolled

    wounds_enemy = True
    rule = declare_rule("skill.wound")

    @property
    def amount(self) -> FixedOrRolled:
        return self.wounds

    def pointless(self, position: Position, context: EffectContext) -> str | None:
        victim = position[context.target]
        return None if victim.standing else f"{victim.name} has fallen."

    async def apply(self, game: Game, context: EffectContext) -> None:
        owner, victim = context.owner, context.target
        wounds = await settle(game, owner, self.wounds)
        dealer, taker = game.now.modifiers(owner, victim), game.now.modifiers(victim, owner)
        if halves_wounds(dealer.halved, taker.halved):
            wounds = half(wounds)
        if wounds:
            harm = Harm(victim, owner, wounds, self.rule, context.skill)
            await game.now.hooks.apply_harm(game, harm)

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        return Gain(health=-mean_amount(self.wounds))

    def describe(self, skill: Skill) -> str:
        return f"{recipient(skill)} takes {amount_words(self.wounds, 'wound')}."
