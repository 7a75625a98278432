"""What the roster and the cards both say of a profile."""

from collections.abc import Collection
from textwrap import shorten

from game.play.narration.terms import skill_text
from game.rules.fight_or_flight.working_memories import needs_module
from game.rules.profile import Profile, Skill, Use
from game.rules.state import Module
from game.rules.wording import count, inches
from game.ui.printout.lettering import ACCENT, BOLD, MUTED, run

CAPTIONS = "Move", "Range", "Aggressive", "Defensive"


def numbers(profile: Profile) -> tuple[str, ...]:
    """What goes under each of `CAPTIONS`."""
    reach = "melee" if profile.range is None else inches(profile.range)
    return inches(profile.move), reach, str(profile.aggressive), str(profile.defensive)


def particulars(profile: Profile) -> str:
    """Its role and base, and whatever else only some profiles have."""
    reflex = f"Reflex\N{NO-BREAK SPACE}{profile.reflex}" if profile.reflex else ""
    role = shorten(profile.role.capitalize(), 40, placeholder="…")  # A file may give any text.
    facts = role, f"{inches(profile.base, 2)} base", reflex
    return " · ".join(filter(None, facts))


def skill_runs(skill: Skill, modules: Collection[Module] = ()) -> tuple[str, ...]:
    """Its name, how it is used, and what it does."""
    notes = (
        "warband’s" if skill.warband else "",
        "" if skill.use is Use.TRIGGERED else skill.use,  # Its text begins with its moment.
        count(skill.cost, "Soul die", "Soul dice") if skill.cost else "",
        "Fight or Flight only" if needs_module(skill) and not modules else "",
    )
    aside = ", ".join(filter(None, notes))
    return (
        run(skill.name, BOLD, ACCENT),
        run(f"({aside})" if aside else "", colour=MUTED),
        run(skill_text(skill, modules)),
    )
