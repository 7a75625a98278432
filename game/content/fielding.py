"""Which of a warband's profiles fill the places in a scenario."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle

from game.content.warband import Warband

ROLES = ("leader", "brute", "specialist", "caster", "melee", "ranged")


def fieldable(warband: Warband) -> dict[str, list[str]]:
    """The roles and keys by which a scenario may field, and the profiles that each stands for."""
    roles: dict[str, list[str]] = {}
    reserves = [key for key in warband.profiles if key not in warband.roster]
    for key in warband.roster:
        roles.setdefault(warband.profiles[key].role, []).append(key)
    for key in reserves:
        roles.setdefault(warband.profiles[key].role, [key])
    roles.pop("", None)
    return roles | {key: [key] for key in warband.profiles}


def fill(field: Sequence[str], warband: Warband) -> tuple[str, ...]:
    """A profile's key for each place. Miniatures that share a role take its places in turn.

    A place that the warband has no role or key for goes to a stand-in, while any are left.
    """
    queues: dict[str, Iterator[str]] = {
        wanted: cycle(keys) for wanted, keys in fieldable(warband).items()
    }
    filled = {place: next(queues[wanted]) for place, wanted in enumerate(field) if wanted in queues}
    vacant = [place for place in range(len(field)) if place not in filled]
    # Few can shoot, so those places have the first pick.
    for place in sorted(vacant, key=lambda place: field[place] != "ranged"):
        if (key := _stand_in(field[place], warband, Counter(filled.values()))) is not None:
            filled[place] = key
    return tuple(filled[place] for place in sorted(filled))


def _stand_in(role: str, warband: Warband, fielded: Counter[str]) -> str | None:
    """Of those not yet fielded: one that fights in the role's way, and then one that is new."""
    counts = Counter(warband.roster)

    def unsuitability(key: str) -> tuple[bool, int, int]:
        ranged = warband.profiles[key].ranged
        wrong_weapon = {"ranged": not ranged, "melee": ranged, "brute": ranged}.get(role, False)
        # Troopers come in numbers, and leaders and specialists alone.
        rarity = -counts[key] if role in ("melee", "ranged") else counts[key]
        return wrong_weapon, fielded[key], rarity

    return min(counts - fielded, key=unsuitability, default=None)
