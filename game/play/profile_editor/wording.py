"""What the editor calls the parts of a skill."""

import re

from msgspec import Struct

from game.play.profile_editor.fields import EditableField, tag_of
from game.play.profile_editor.skill_draft import SkillDraft
from game.rules.memories import Strain
from game.rules.parts.conditions import Party
from game.rules.parts.duration import Duration
from game.rules.parts.when import Use
from game.rules.wording import count, inches, signed, spelt_out

_GIVE_WAY = {
    "use": "when it works",
    "aim": "whom it works on",
    "cost": "its cost",
    "duration": "how long it lasts",
    "per_round": "its limit for a round",
    "per_game": "its limit for a game",
    "in_withdrawal": "its use in a withdrawal",
    "damage": "its damage",
    "strain": "its strain",
}


def duration_words(duration: Duration | None, draft: SkillDraft) -> str:
    """How long a skill holds. With none given, that depends on its effects."""
    if duration is not None:
        return duration.words.capitalize()
    if draft.timing is Use.PASSIVE:
        return "All game"
    lasts = any(effect.lasts for effect in draft["effects"])
    return "As usual: this round" if lasts else "It happens once"


def kind_words(kind: type[Struct]) -> str:
    """The name of a kind of effect or condition."""
    return spelt_out(tag_of(kind)).capitalize()


def value_words(field: EditableField, value: object) -> str:
    """One value of an effect's or a condition's field."""
    if value is None:
        return "Any"
    if isinstance(value, Party):
        return value.words.capitalize()
    if isinstance(value, float):
        return inches(value)
    if isinstance(value, int):
        is_change = any(isinstance(n, int) and n < 0 for n in field.values)
        return signed(value) if value and is_change else str(value)
    return str(value) if type(value) is str else spelt_out(str(value)).capitalize()


def use_and_cost(draft: SkillDraft) -> str:
    """The line under a skill's name, such as "Action · 2 Soul dice"."""
    cost = count(draft["cost"], "Soul die", "Soul dice") if draft["cost"] else ""
    return " · ".join(filter(None, (draft["use"].capitalize(), cost)))


def price_words(draft: SkillDraft) -> str:
    """A skill's price, if it has one yet."""
    return "" if draft.price is None else count(draft.price, "point")


def what_gave_way(before: SkillDraft, after: SkillDraft, chosen: str) -> str:
    """A sentence on the parts that changed besides the one that was chosen, if any did."""
    others = [
        words for name, words in _GIVE_WAY.items() if name != chosen and before[name] != after[name]
    ]
    return f"To suit, this also changes {' and '.join(others)}." if others else ""


def kind_detail(kind: type[Struct]) -> str:
    """What a kind of effect or condition is, from the first line of its own description."""
    line = (kind.__doc__ or "").partition("\n")[0].replace("'", "’")
    return re.sub(r"`(.*?)`", r"“\1”", line)


def strain_words(strain: Strain | None) -> str:
    """A skill's strain, in short."""
    if strain is None:
        return "None"
    return strain.cause.capitalize() + ("" if strain == Strain() else f", on {strain.on}")
