"""The effect `heal`."""

from game.rules.effects.base import EffectContext, Gain, recipient
from game.rules.game import Game
from game.rules.position import Position
from game.rules.profile import Profile, Skill
from game.rules.rolled_amounts import AmountEffect, FixedOrRolled, amount_words, mean_amount, settle
from game.rules.skill_totals import is_attack
from game.rules.state import Id


class Heal(AmountEffect, frozen=True, tag="heal"):
    """Restores Wounds: the target's, or the caster's if the skill attacks its target."""

    wounds: FixedOrRolled

    rewards_caster = True

    @property
    def amount(self) -> FixedOrRolled:
        return self.wounds

    def check(self, skill: Skill) -> None:
        super().check(skill)
        if isinstance(self.wounds, str) and sum(isinstance(e, Heal) for e in skill.effects) > 1:
            raise ValueError('a skill heals once: write one amount, such as "D3+1"')

    def pointless(self, position: Position, context: EffectContext) -> str | None:
        patient = position[_patient(context)]
        healable = patient.standing and position.hooks.can_heal(patient)
        return None if healable else f"{patient.name} has nothing to heal."

    def plus(self, other: "Heal") -> "Heal":
        # In turn they would remove two F/F, and `ff.heal` allows a skill one.
        assert isinstance(self.wounds, int) and isinstance(other.wounds, int)
        return Heal(self.wounds + other.wounds)

    async def apply(self, game: Game, context: EffectContext) -> None:
        wounds = await settle(game, context.owner, self.wounds)
        game.now.hooks.heal(game, _patient(context), wounds)

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        wounds = mean_amount(self.wounds)
        return Gain(damage=wounds / 2) if is_attack(skill) else Gain(health=wounds)

    def describe(self, skill: Skill) -> str:
        patient = "It" if is_attack(skill) else recipient(skill)
        return f"{patient} regains {amount_words(self.wounds, 'Wound')}."

    def under_fight_or_flight(self) -> str:
        return "Under Fight or Flight, it removes 1 F/F of injury instead."


def _patient(context: EffectContext) -> Id:
    return context.owner if is_attack(context.skill) else context.target
