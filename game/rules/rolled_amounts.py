"""An amount in a skill that is either a number or dice, such as "D3+1" (`skill.amount`)."""

import re
from typing import NamedTuple

from game.rules.amounts import Amount
from game.rules.effects.base import ALL_ZERO, InstantEffect
from game.rules.game import Game
from game.rules.ids import declare_rule
from game.rules.kinds import RollPurpose
from game.rules.profile import Profile, Skill
from game.rules.state import Id
from game.rules.wording import count

AMOUNT = declare_rule("skill.amount")
FixedOrRolled = Amount | str

_WRITTEN = re.compile(r"([12]?)d([36])(?:\+([0-9]))?")


class AmountRoll(NamedTuple):
    """Some dice, added up with a number."""

    dice: int
    sides: int
    plus: int

    def __str__(self) -> str:
        dice = self.dice if self.dice > 1 else ""
        plus = f"+{self.plus}" if self.plus > 0 else ""
        return f"{dice}D{self.sides}{plus}"


def amount_roll(text: str) -> AmountRoll:
    """The dice that a text names. Raises ValueError."""
    found = _WRITTEN.fullmatch("".join(text.split()).lower())
    if found is None:
        raise ValueError(
            f'"{text}" is no amount: write a number without quotes, '
            'or one or two D3s or D6s, such as "D3" or "2D6+1"'
        )
    dice, sides, plus = found.groups()
    return AmountRoll(int(dice or 1), int(sides), int(plus or 0))


def require_amount(amount: FixedOrRolled) -> None:
    """Raise ValueError if an amount is a text that names no dice."""
    if isinstance(amount, str):
        amount_roll(amount)


def amount_words(amount: FixedOrRolled, one: str, many: str | None = None) -> str:
    """An amount with its noun."""
    if isinstance(amount, int):
        return count(amount, one, many)
    return f"{amount_roll(amount)} {many or one + 's'}"


def mean_amount(amount: FixedOrRolled) -> float:
    """What an amount comes to on average."""
    if isinstance(amount, int):
        return amount
    dice, sides, plus = amount_roll(amount)
    return dice * (sides + 1) / 2 + plus


async def settle(game: Game, roller: Id, amount: FixedOrRolled) -> int:
    """What an amount comes to this time."""
    if isinstance(amount, int):
        return amount
    rolled = await game.roll(roller, AMOUNT, *amount_roll(amount), purpose=RollPurpose.AMOUNT)
    return int(rolled.result)


class AmountEffect(InstantEffect, frozen=True):
    """An effect that happens once, by an amount that may be rolled."""

    @property
    def amount(self) -> FixedOrRolled:
        """The field that holds it, which each effect names in its own word."""
        raise NotImplementedError

    def __post_init__(self) -> None:
        require_amount(self.amount)

    def check(self, skill: Skill) -> None:
        # The joint odds of a roll for each of many miniatures take too long to find.
        if isinstance(self.amount, str) and skill.aim.is_radius:
            raise ValueError("a rolled amount is for one miniature. In a radius, give a number")

    def fault(self, skill: Skill, owner: Profile) -> str | None:
        return None if self.amount else ALL_ZERO
