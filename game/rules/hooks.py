"""The named places where an optional module changes the core rules."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.rules.answers import Answer
from game.rules.dice import D6
from game.rules.events import Event
from game.rules.events.combat import Healed, Wounded
from game.rules.health import WOUNDS, Health
from game.rules.ids import Rule, RuleId
from game.rules.kinds import HarmKind
from game.rules.memories import Strain
from game.rules.modifiers import Modifiers
from game.rules.profile import Profile, Skill
from game.rules.sides import Side, Tally
from game.rules.state import Id, Miniature, Phase, State, Status

if TYPE_CHECKING:
    from game.rules.core.combat import Exchange
    from game.rules.game import Game
    from game.rules.position import Position


@dataclass(frozen=True)
class Harm:
    """The wounds that one combat deals to one miniature."""

    victim: Id
    by: Id
    wounds: int
    rule: RuleId
    skill: Skill | None = None
    kind: HarmKind = HarmKind.ATTACK


class RuleHooks:
    """Each method does what Part 1 says. A module is a subclass, and modules mix by `super`."""

    fallen_rule = Rule.WOUNDS_WASTED
    """The rule that keeps a miniature that is not standing out of play."""
    lost_skill_rule = Rule.SKILL_CAST
    """The rule that keeps a skill that `profile` leaves out from being cast."""
    leaving_rule = Rule.TURN_REACTIONS
    """The rule that keeps the enemies named by `on_leaving` from an Ambush."""
    health_track = WOUNDS
    """How harm is counted."""
    facing_matters = False
    """Whether any rule looks at which way a miniature faces."""
    largest_die = D6
    """The most sides that any die has."""

    def profile(self, miniature: Miniature, modifiers: Modifiers | None = None) -> Profile:
        """The part of a miniature's profile that is in use, with the sum of any changes to it."""
        if modifiers is None:
            return miniature.profile
        return miniature.profile.changed(
            modifiers.dice, modifiers.dice, modifiers.move, modifiers.range
        )

    def wounds_left(self, miniature: Miniature) -> int:
        """What a standing miniature counts for on a Control Point and in a tie."""
        return miniature.wounds

    def full_wounds(self, miniature: Miniature) -> int:
        """What `wounds_left` gives for it while it is unhurt."""
        return miniature.profile.wounds

    def health(self, miniature: Miniature) -> Health:
        """What a miniature has left, as players are shown it."""
        left = 0 if miniature.fallen else max(0, self.wounds_left(miniature))
        marks = len(miniature.ff) if self.health_track.marked else None
        return Health(self.health_track, left, max(left, self.full_wounds(miniature)), marks)

    def toughness(self, profile: Profile) -> dict[str, int]:
        """The numbers of a profile that say how much harm it can take, by name."""
        return {"Wounds": profile.wounds}

    def status_by_harm(self, miniature: Miniature) -> Status:
        """Whether the harm that a miniature has taken leaves it standing."""
        return Status.STANDING if miniature.wounds else Status.WASTED

    def may_flee(self, miniature: Miniature) -> bool:
        """Whether a miniature's mode lets it Flee from a Charge."""
        return miniature.aggressive

    def free_attackers(self, position: Position, who: Id) -> list[Id]:
        """The enemies that `on_leaving` would let strike at a miniature."""
        return []

    def risk_of_strain(self, position: Position, who: Id, skill: Skill) -> Strain | None:
        """What `after_cast` would roll for, if anything."""
        return None

    def adjust(self, position: Position, exchange: Exchange) -> Exchange:
        """A last word on the dice of a combat."""
        return exchange

    async def before_battle(self, game: Game) -> None:
        """Before round 1 gathers."""

    async def before_initiative(self, game: Game) -> None:
        """After a round gathers."""

    async def after_initiative(self, game: Game, rolls: Tally) -> Side | None:
        """The side that goes first, if the winner of the roll is not to choose."""
        return None

    def after_event(self, game: Game, event: Event, before: State) -> None:
        """Something has happened in the battle."""

    def after_battle(self, state: State) -> Phase:
        """The step that follows the end of the game."""
        return Phase.OVER

    def free_actions(self, position: Position, who: Id) -> dict[Answer, Callable[[Game], None]]:
        """What the active miniature may do at no cost, and how each is done."""
        return {}

    async def on_activation(self, game: Game, who: Id) -> bool:
        """Whether a module has played the activation in place of the miniature's own actions."""
        return False

    async def on_leaving(self, game: Game, who: Id) -> frozenset[Id]:
        """Just before a Move or a flight sets off. Gives the enemies that have had their go."""
        return frozenset()

    async def after_cast(self, game: Game, who: Id, skill: Skill) -> None:
        """Once a skill has taken effect."""

    async def apply_harm(self, game: Game, harm: Harm) -> None:
        """Deal wounds."""
        left = max(0, game[harm.victim].wounds - harm.wounds)
        game.emit(Wounded(harm.rule, harm.victim, harm.by, harm.wounds, left, harm.kind))
        if left == 0:
            game.knock_down(harm.victim, Status.WASTED, harm.by, Rule.WOUNDS_WASTED)

    def can_heal(self, miniature: Miniature) -> bool:
        """Whether healing would do anything for a miniature."""
        return miniature.wounds < miniature.profile.wounds

    def heal(self, game: Game, who: Id, wounds: int) -> None:
        """Restore Wounds."""
        had = game[who].wounds
        left = min(game[who].profile.wounds, had + wounds)
        game.emit(Healed(Rule.SKILL_CAST, who, left - had, left))
