"""The effect `heal`."""

from game.rules.amounts import Amount
from game.rules.effects.base import ALL_ZERO, Effect, EffectContext, EffectMoment, recipient
from game.rules.game import Game
from game.rules.position import Position
from game.rules.profile import Profile, Skill, Use
from game.rules.skill_totals import is_attack
from game.rules.state import Id
from game.rules.wording import count


class Heal(Effect, frozen=True, tag="heal"):
    """Restores Wounds: the target's, or the caster's if the skill attacks its target."""

    wounds: Amount

    uses = (Use.ACTION, Use.TRIGGERED)
    worth = 2

    def fault(self, skill: Skill, owner: Profile) -> str | None:
        return None if self.wounds else ALL_ZERO

    def pointless(self, position: Position, context: EffectContext) -> str | None:
        patient = position[_patient(context)]
        healable = patient.standing and position.hooks.can_heal(patient)
        return None if healable else f"{patient.name} has nothing to heal."

    def plus(self, other: "Heal") -> "Heal":
        # In turn they would remove two F/F, and `ff.heal` allows a skill one.
        return Heal(self.wounds + other.wounds)

    def moment(self, skill: Skill) -> EffectMoment:
        return EffectMoment.CAST

    async def apply(self, game: Game, context: EffectContext) -> None:
        game.now.hooks.heal(game, _patient(context), self.wounds)

    def describe(self, skill: Skill) -> str:
        patient = "The caster" if is_attack(skill) else recipient(skill)
        return f"{patient} regains {count(self.wounds, 'Wound')}."

    def under_fight_or_flight(self) -> str:
        return "Under Fight or Flight, it removes 1 F/F of injury instead."


def _patient(context: EffectContext) -> Id:
    return context.owner if is_attack(context.skill) else context.target
