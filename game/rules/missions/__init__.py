"""The missions, a file to each. A file is found by being here and naming its `MISSION`."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from game.rules.mission import Mission
from game.rules.state import STANDARD_MISSION, State


@cache
def missions() -> dict[str, Mission]:
    """Every mission by its id, the standard one first."""
    found = [import_module(f"{__name__}.{file.name}").MISSION for file in iter_modules(__path__)]
    found.sort(key=lambda mission: (mission.id != STANDARD_MISSION, mission.id))
    return {mission.id: mission for mission in found}


def mission_of(state: State) -> Mission:
    """The mission that a game is played for."""
    return missions()[state.mission]
