"""Part 2 of the rulebook: Withdrawal, and Avoid Encounter."""

from game.rules.withdrawal.hooks import Withdrawal

__all__ = ["Withdrawal"]
