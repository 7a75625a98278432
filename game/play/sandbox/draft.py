"""Everything in the sandbox at one moment, as one value."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from game.content.finder import ContentFinder, ContentKind
from game.content.maps import GameMap, read_map
from game.content.problems import BadFile
from game.content.situation import Start, phase_of
from game.play.sandbox.edits import judged
from game.recording.lines import Header, Play
from game.rules.core.deployment import waiting
from game.rules.dice import Dice
from game.rules.profile import Skill
from game.rules.sides import Side
from game.rules.state import Id, Phase, State
from game.table import Point

USUAL_DICE = Dice(0)


@dataclass(frozen=True)
class Draft:
    """A position, its dice, and what has been played from it."""

    state: State
    map: GameMap | None = None
    """The map whose art the table has. The state holds all of its terrain."""
    dice: Dice = USUAL_DICE
    title: str = ""
    plays: tuple[Play, ...] = ()
    """Empty until a choice has been made."""
    skills: Mapping[Id, tuple[Skill, ...]] = field(default_factory=dict, compare=False)
    """Each miniature's skills, with any that are left out while their module is off."""
    put_by: tuple[Point, ...] = field(default=(), compare=False)
    """The Control Points, while the mission is one that has none."""

    @property
    def hindrance(self) -> str:
        """Why it cannot be played, or nothing if it can."""
        absent = [side.label for side in Side if not self.state.standing(side)]
        return f"{absent[0]} needs a standing miniature." if absent else ""


def hindrance_to_editing(state: State) -> str:
    """Why a game's state cannot be taken into the sandbox, or nothing if it can."""
    deploying = any(waiting(state, side) for side in Side)
    return "Both sides must deploy first." if deploying else ""


def at_rest(state: State) -> State:
    """A state as a situation begins: nobody acting, no outcome, and no dice rolled."""
    if state.phase is Phase.OPENING:
        state = replace(state, phase=phase_of(Start.ROUND, state.avoidable, state.round))
    if state.outcome is not None or state.phase is Phase.DEPLOY:
        state = replace(state, phase=Phase.TURN, outcome=None)
        state = state.having(*(judged(m, state.modules) for m in state.miniatures.values()))
    calmed = (replace(m, fleeing=False) for m in state.miniatures.values())
    return replace(state.having(*calmed), active=None, dice_rolled=0)


def draft_from_game(header: Header, state: State, dice: Dice, finder: ContentFinder) -> Draft:
    """A moment of a game, on its map if that is still as it was."""
    try:
        found = (
            None if header.map is None else read_map(finder.find(ContentKind.MAP, header.map.name))
        )
    except BadFile:
        found = None
    suits = found is not None and found.suits(state.layout)
    return Draft(at_rest(state), found if suits else None, dice, header.title)
