"""The effect `retort`."""

from dataclasses import replace

from game.rules.amounts import Amount
from game.rules.core.combat import Exchange
from game.rules.effects.base import ALL_ZERO, Effect, Gain
from game.rules.position import Position
from game.rules.profile import Profile, Skill, Use
from game.rules.state import Id
from game.rules.wording import count


class Retort(Effect, frozen=True, tag="retort"):
    """Wounds the attacker."""

    wounds: Amount

    uses = (Use.REACTION,)
    wounds_enemy = True

    def fault(self, skill: Skill, owner: Profile) -> str | None:
        return None if self.wounds else ALL_ZERO

    def before_dice(self, position: Position, exchange: Exchange, owner: Id) -> Exchange:
        return replace(exchange, wounds_back=exchange.wounds_back + self.wounds)

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        return Gain(damage=self.wounds)

    def describe(self, skill: Skill) -> str:
        return f"The attacker takes {count(self.wounds, 'wound')}."
