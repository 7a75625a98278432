"""Part 2 of the rulebook: Withdrawal, and Avoid Encounter."""

from game.rules.withdrawal.seams import Withdrawal

__all__ = ["Withdrawal"]
