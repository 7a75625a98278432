"""Who has the kinds of skill that the rules must look out for, found once for a game."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.parts.conditions import HasMoved
from game.rules.parts.when import When
from game.rules.state import Id, State


class SkillHolders(NamedTuple):
    """It errs on more: a skill may be latent or out of use, and its owner may have fallen."""

    auras: tuple[Id, ...]
    waiting: Mapping[When, tuple[Id, ...]]
    counts_inches: bool
    """Whether any skill asks how far a miniature has moved."""

    @classmethod
    def of(cls, state: State) -> "SkillHolders":
        """Those of a game."""
        held = [
            (m.id, skill)
            for m in state.miniatures.values()
            for skill in (*m.profile.skills, *m.profile.latent)
        ]
        waiting = {
            when: tuple(dict.fromkeys(id for id, skill in held if skill.when is when))
            for when in {skill.when for _, skill in held}
            if when is not None
        }
        return cls(
            tuple(dict.fromkeys(id for id, skill in held if skill.is_aura)),
            waiting,
            any(isinstance(c, HasMoved) and c.inches for _, s in held for c in s.conditions),
        )
