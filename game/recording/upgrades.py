"""Turns the lines of older formats, as plain JSON, into those of the next."""

from collections.abc import Callable
from typing import Any

from game.rules.names import plain

RawLine = dict[str, Any]
"""A header, or any later line."""


# Format 1 told these apart only by the rule that an event cited. Both sides of each table are
# stored text, so they stay as they are whatever the code comes to call them.
_MOVE_KINDS = {
    "ambush.resume": "resumed",
    "ambush.fight": "ambush",
    "charge.first-leg": "first-leg",
    "charge.contact": "contact",
    "charge.failed": "falling-short",
    "flee.caught": "catch",
    "flee.redirect": "redirect",
    "flee.escaped": "chase",
    "flee.distance": "flight",
    "shoot.flee-under-fire": "under-fire",
    "ff.instinct": "instinct",
    "withdraw.fall-back": "fall-back",
    "withdraw.flee-melee": "flee-melee",
    "avoid.conditions": "avoid",
}
_POOL_PURPOSES = {
    "dodge.cancel": "dodge",
    "skill.reaction": "counter",
    "shoot.crossfire": "crossfire",
}
_ROLL_PURPOSES = {
    "round.initiative": "initiative",
    "avoid.surprise": "surprise",
    "charge.distance": "charge",
    "flee.distance": "flight",
    "shoot.flee-under-fire": "flight",
    "ambush.fight": "ambush",
    "avoid.pursuit": "pursuit",
    "ff.damage": "aimline",
    "ff.control": "aimline",
    "ff.fatigue": "aimline",
    "ff.replace": "memory",
    "ff.strain": "strain",
    "ff.instinct": "instinct",
    "ff.death": "death",
}
_FIELDS_BY_CITATION: dict[tuple[str, str], RawLine] = {
    ("held", "flee.who"): {"unable": "defensive"},
    ("held", "flee.too-late"): {"unable": "too-late"},
    ("fled", "shoot.flee-under-fire"): {"under_fire": True},
    ("avoid-failed", "avoid.conditions"): {"too_close": True},
    ("ff-lost", "campaign.between"): {"rested": True},
    ("answered", "dodge.cancel"): {"kind": "dodge"},
    ("answered", "combat.opposed"): {"kind": "strike-back"},
    ("answered", "stand.fight"): {"kind": "stand-and-shoot"},
    ("answered", "shoot.return-fire"): {"kind": "return-fire"},
    ("answered", "shoot.flee-under-fire"): {"kind": "flee-under-fire"},
    ("answered", "skill.reaction"): {"kind": "skill"},
    ("attacked", "flee.redirect"): {"kind": "redirected"},
    ("attacked", "shoot.reaction-shot"): {"kind": "reaction-shot"},
    ("attacked", "avoid.parting-shots"): {"kind": "parting-shot"},
    ("wounded", "dodge.riposte"): {"kind": "riposte"},
    ("wounded", "shoot.crossfire"): {"kind": "crossfire"},
}
_BONUS_KINDS = {
    ("dice.ensoul", "Soul die"): "soul",
    ("charge.bonus", "charge"): "charge",
    ("combat.support", "ally's support"): "support",
    ("shoot.bonuses", "full view"): "full-view",
    ("shoot.bonuses", "has not moved"): "still",
    ("shoot.cover", "cover"): "cover",
    ("shoot.get-down", "already shot at"): "get-down",
}


def _bonus(bonus: RawLine) -> RawLine:
    """Format 1 gave a bonus's reason in words, or as the name of a skill."""
    cited, reason = bonus["rule"], bonus["reason"]
    if (kind := _BONUS_KINDS.get((cited, reason))) is not None:
        return {"rule": cited, "kind": kind}
    return {"rule": cited, "kind": "skill", "skill": plain(reason)}


def _event(event: RawLine) -> RawLine:
    upgraded = _implied_fields(event) | event
    if "bonuses" in event:
        upgraded["bonuses"] = [_bonus(bonus) for bonus in event["bonuses"]]
    return upgraded


def _implied_fields(event: RawLine) -> RawLine:
    """The fields of format 2 that an event of format 1 left to its rule id."""
    tag, cited = event["event"], event["rule"]
    if tag == "moved":
        return {"kind": _MOVE_KINDS.get(cited, "move")}
    if tag == "rolled" and event.get("target") is not None:
        return {"purpose": _POOL_PURPOSES.get(cited, "attack")}
    if tag == "rolled":
        return {"purpose": _ROLL_PURPOSES.get(cited, "other")}
    return _FIELDS_BY_CITATION.get((tag, cited), {})


def _from_format_1(line: RawLine) -> RawLine:
    """All else that format 2 adds has a default that means what format 1 did."""
    if "events" not in line:
        return line
    return line | {"events": [_event(event) for event in line["events"]]}


UPGRADES: dict[int, Callable[[RawLine], RawLine]] = {1: _from_format_1}
"""For each older format, its step to the next."""
