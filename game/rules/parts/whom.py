"""Whom: those that a skill may be aimed at. `rules/recipients.py` finds them on the table."""

from enum import StrEnum


class Aim(StrEnum):
    """Whom a skill works on. The values are a file's words."""

    SELF = "self"
    ALLY = "ally"
    ENEMY = "enemy"
    OTHER = "other"
    """The enemy in the moment."""
    COMRADE = "comrade"
    """The ally to whom the moment happens."""
    ALLIES = "allies"
    ENEMIES = "enemies"
    EVERYONE = "everyone"
    BEARER = "bearer"
    """Whoever carries a token."""

    @property
    def is_chosen(self) -> bool:
        """Whether its owner picks one miniature, in range and sight."""
        return self in (Aim.ALLY, Aim.ENEMY)

    @property
    def is_radius(self) -> bool:
        """Whether it takes in every such miniature in range, but for the owner."""
        return self in (Aim.ALLIES, Aim.ENEMIES, Aim.EVERYONE)

    @property
    def is_hostile(self) -> bool:
        """Whether it picks out only enemies."""
        return self in (Aim.ENEMY, Aim.OTHER, Aim.ENEMIES)

    @property
    def is_friendly(self) -> bool:
        """Whether it picks out only the owner's side."""
        return self in (Aim.SELF, Aim.ALLY, Aim.COMRADE, Aim.ALLIES)

    def takes_in(self, friend: bool) -> bool:
        """Whether it may pick out a miniature of the owner's side, or of the other."""
        return not (self.is_hostile if friend else self.is_friendly)

    @property
    def words(self) -> str:
        """What a card calls one that it works on, at the start of a sentence."""
        return _WORDS[self][0]

    @property
    def first_mention(self) -> str:
        """What a card calls it before a range, as in "an ally within 8″"."""
        return _WORDS[self][1]


_WORDS = {
    Aim.SELF: ("It", "itself"),
    Aim.ALLY: ("The ally", "an ally"),
    Aim.ENEMY: ("The enemy", "an enemy"),
    Aim.OTHER: ("That enemy", "that enemy"),
    Aim.COMRADE: ("That ally", "that ally"),
    Aim.ALLIES: ("Each ally", "each ally"),
    Aim.ENEMIES: ("Each enemy", "each enemy"),
    Aim.EVERYONE: ("Each of them", "each ally and enemy"),
    Aim.BEARER: ("The bearer", "a token’s bearer"),
}
