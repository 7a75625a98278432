"""The effect `souls`."""

from game.rules.effects.base import EffectContext, Gain
from game.rules.events.rounds import SoulsChanged
from game.rules.game import Game
from game.rules.ids import declare_rule
from game.rules.position import Position
from game.rules.profile import Profile, Skill
from game.rules.rolled_amounts import AmountEffect, FixedOrRolled, amount_words, mean_amount, settle

MOST_SOULS = 99
"""No skill takes a side past this, so that its game stays within what a recording may hold."""


class GainSouls(AmountEffect, frozen=True, tag="souls"):
    """Gives its owner's side Soul dice, which may be taken from the other side."""

    dice: FixedOrRolled = 1
    steal: bool = False

    rewards_caster = True
    rule = declare_rule("skill.souls")

    @property
    def amount(self) -> FixedOrRolled:
        return self.dice

    def pointless(self, position: Position, context: EffectContext) -> str | None:
        enemy = position[context.owner].side.other
        if self.steal and not position.state.souls[enemy]:
            return f"{enemy.label} has no Soul die to steal."
        return None

    async def apply(self, game: Game, context: EffectContext) -> None:
        side, dice = game[context.owner].side, await settle(game, context.owner, self.dice)
        dice = min(dice, max(0, MOST_SOULS - game.state.souls[side]))
        if self.steal:
            had = game.state.souls[side.other]
            dice = min(dice, had)
            game.emit(SoulsChanged(self.rule, side.other, -dice, had - dice, stolen=True))
        game.add_souls(side, dice, self.rule)

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        return Gain(souls=mean_amount(self.dice) * (1.7 if self.steal else 1))

    def describe(self, skill: Skill) -> str:
        dice = amount_words(self.dice, "Soul die", "Soul dice")
        each = f" for {skill.aim.words.lower()}" if skill.aim.is_radius else ""
        return f"Its side {'steals' if self.steal else 'gains'} {dice}{each}."
