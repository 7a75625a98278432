"""The effect `ward`."""

from dataclasses import replace

from game.rules.amounts import Amount
from game.rules.core.combat import Exchange
from game.rules.effects.base import ALL_ZERO, Effect, Gain
from game.rules.position import Position
from game.rules.profile import Profile, Skill, Use
from game.rules.state import Id
from game.rules.wording import count


class Ward(Effect, frozen=True, tag="ward"):
    """Cancels some of an attack's successes."""

    successes: Amount

    uses = (Use.REACTION,)

    def fault(self, skill: Skill, owner: Profile) -> str | None:
        return None if self.successes else ALL_ZERO

    def before_dice(self, position: Position, exchange: Exchange, owner: Id) -> Exchange:
        return replace(exchange, cancelled=exchange.cancelled + self.successes)

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        return Gain(health=min(self.successes, 2 + self.successes / 3))  # Few attacks have many.

    def describe(self, skill: Skill) -> str:
        return f"It cancels {count(self.successes, 'success', 'successes')} of the attack."
