"""What the editor's When and Whom offer. Its refusals point to them by the same words."""

from game.rules.parts.when import Use, When
from game.rules.parts.whom import Aim

_USES = {
    Use.PASSIVE: "Always (passive)",
    Use.ACTION: "As an action, on its turn",
    Use.REACTION: "As a reaction to an attack",
}
_AIMS = {
    Aim.SELF: "Itself",
    Aim.ALLY: "An ally that you choose",
    Aim.ENEMY: "An enemy that you choose",
    Aim.OTHER: "The other: that enemy",
    Aim.COMRADE: "The comrade: that ally",
    Aim.ALLIES: "All allies in range",
    Aim.ENEMIES: "All enemies in range",
    Aim.EVERYONE: "Everyone else in range",
    Aim.BEARER: "A token’s bearer",
}


def timing_words(timing: Use | When) -> str:
    """When a skill works."""
    return timing.words if isinstance(timing, When) else _USES.get(timing, timing)


def aim_words(aim: Aim) -> str:
    """Whom a skill works on."""
    return _AIMS.get(aim, aim.words)
