"""What each advance and each recruit would bring, in words."""

from msgspec.structs import replace

from game.play.narration.terms import skill_text
from game.rules.answers import Answer, Learn
from game.rules.campaign.advances import ChooseAdvance
from game.rules.campaign.recruiting import ChooseRecruit
from game.rules.fight_or_flight.working_memories import blocks
from game.rules.profile import Profile
from game.rules.state import Miniature
from game.rules.wording import inches
from game.ui.kit import Prose, TextRun, palette


def describe_advance(decision: ChooseAdvance, offer: Answer) -> tuple[str, Prose]:
    """A card's title, and what would change."""
    advanced, veteran = decision.plan(offer), decision.position[decision.who]
    if advanced is None:
        return "Save its experience", "It can be spent in a later camp."
    if isinstance(offer, Learn):
        skill = advanced.profile.own_skills[-1]
        gain = skill_text(skill, decision.position.state.modules)
    else:
        gain = _change(veteran, advanced.profile)
    cost = TextRun(f"{advanced.cost} experience", bold=True, colour=palette.GOLD)
    return f"Learn {advanced.entry.about}", [cost, f" · {gain}"]


def _change(veteran: Miniature, after: Profile) -> str:
    before = veteran.profile
    if after.aggressive != before.aggressive:
        return f"Aggressive {after.aggressive}, up from {before.aggressive}."
    if after.defensive != before.defensive:
        return f"Defensive {after.defensive}, up from {before.defensive}."
    if after.move != before.move:
        return f"Move {inches(after.move)}, up from {inches(before.move)}."
    was, now = (blocks(replace(veteran, profile=each, ff=())) for each in (before, after))
    return f"Takes {now} off each attack’s damage{f', up from {was}' if was else ''}."


def describe_recruit(
    decision: ChooseRecruit, offer: Answer
) -> tuple[str, Prose, Profile | None, str]:
    """A card's title, the recruit's numbers, its profile for a portrait, and what its skills do."""
    recruited = decision.plan(offer)
    if recruited is None:
        kept = "Unspent points are kept for the next camp."
        if decision.is_dead:
            return "Leave the place empty", kept, None, ""
        return f"Keep {decision.position.name(decision.who)}", f"It rests in camp. {kept}", None, ""
    profile = recruited.successor.profile
    reach = "" if profile.range is None else f" · range {inches(profile.range)}"
    lines: list[str | TextRun] = [
        TextRun(f"{recruited.price} points", bold=True, colour=palette.GOLD),
        f" · {profile.aggressive}, {profile.defensive} · Move {inches(profile.move)}{reach}",
        f"\nVitality {profile.vitality} · Physique {profile.physique}",
    ]
    skills, modules = profile.own_skills, decision.position.state.modules
    if skills:
        lines.append(TextRun(f" · {', '.join(s.name for s in skills)}", colour=palette.MUTED))
    explained = "\n".join(f"{skill.name}: {skill_text(skill, modules)}" for skill in skills)
    return f"Recruit {profile.name}", lines, profile, explained
