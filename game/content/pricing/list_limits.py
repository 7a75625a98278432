"""What a legal list may hold, and whether two lists make an even game."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import Meta, field

from game.content.pricing.prices import list_price, profile_price, skill_share, skill_strength
from game.content.warband import MOST_IN_WARBAND
from game.rules.names import plain
from game.rules.profile import Profile
from game.rules.wording import count
from game.table.layout import Value

STANDARD_POINTS = 500
TOLERANCE = 0.02
"""A list may be over its points by this share, as prices are no finer than that."""
UNEVEN = 0.1
"""A game is uneven if one side has this share more points than the other."""

Headcount = Annotated[int, Meta(ge=0, le=MOST_IN_WARBAND)]
PointsLimit = Annotated[int, Meta(ge=1, le=100_000)]


class ListLimits(Value, frozen=True):
    """What one side may field. A limit that is None, or a role that is left out, is free."""

    points: PointsLimit | None = None
    fewest: Headcount | None = None
    most: Headcount | None = None
    dearest: PointsLimit | None = None
    """The most that one miniature may cost."""
    strongest_skill: PointsLimit | None = None
    """The most that one use of a skill may be worth. One that wins outright has no fair price."""
    skill_share: Annotated[int, Meta(ge=0, le=100)] | None = None
    """The most of a miniature's price, in percent, that may be for skills."""
    roles: dict[str, Headcount] = field(default_factory=dict)
    """The most of each role."""

    def __post_init__(self) -> None:
        if self.fewest is not None and self.most is not None and self.fewest > self.most:
            raise ValueError('"fewest" is more than "most", so no list could keep to both')


STANDARD_LIMITS = ListLimits(
    STANDARD_POINTS,
    fewest=4,
    most=12,
    dearest=175,
    strongest_skill=60,
    skill_share=50,
    roles={"leader": 1, "brute": 2, "specialist": 3, "caster": 2},
)


def broken_limits(profiles: Iterable[Profile], limits: ListLimits = STANDARD_LIMITS) -> list[str]:
    """A sentence for each limit that a list breaks. It has a profile for each miniature."""
    fielded, broken = list(profiles), []
    total, size = list_price(fielded), count(len(fielded), "miniature")
    if limits.points is not None and total > limits.points * (1 + TOLERANCE):
        broken.append(
            f"{total} points is {total - limits.points} over the limit of {limits.points}."
        )
    if limits.fewest is not None and len(fielded) < limits.fewest:
        broken.append(f"It has {size}, and needs at least {limits.fewest}.")
    if limits.most is not None and len(fielded) > limits.most:
        broken.append(f"It has {size}, and may have {limits.most} at most.")
    for profile in dict.fromkeys(fielded):
        broken += _too_dear(profile, len(fielded), limits)
    if limits.strongest_skill is not None:
        broken += _skills_too_strong(fielded, limits.strongest_skill)
    roles = Counter(plain(profile.role) for profile in fielded)
    for role, allowed in limits.roles.items():
        if (has := roles[plain(role)]) > allowed:
            broken.append(f"It has {has} in the role of {plain(role)}, and may have {allowed}.")
    return broken


def _too_dear(profile: Profile, company: int, limits: ListLimits) -> Iterator[str]:
    if limits.dearest is not None and (price := profile_price(profile)) > limits.dearest:
        most = f"one miniature may cost {limits.dearest} at most"
        yield f"{profile.name} costs {price} points, and {most}."
    most_share = limits.skill_share
    if most_share is not None and (share := skill_share(profile, company)) > most_share:
        most = f"may be {most_share}% at most"
        yield f"{profile.name}’s skills are {share}% of its price, and {most}."


def _skills_too_strong(fielded: list[Profile], most: int) -> list[str]:
    strengths: dict[str, int] = {}
    for profile in dict.fromkeys(fielded):
        for skill in profile.skills:
            strength = skill_strength(skill, profile)
            strengths[skill.name] = max(strength, strengths.get(skill.name, 0))
    return [
        f"One use of {name} is worth {strength} points, and may be worth {most} at most."
        for name, strength in strengths.items()
        if strength > most
    ]


def is_uneven(one: int, other: int) -> bool:
    """Whether two totals are too far apart for a fair game."""
    return max(one, other) > min(one, other) * (1 + UNEVEN)
