"""Where Fight or Flight plugs into the core."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.rules.answers import Answer, Release
from game.rules.campaign.experience import credit_battle_deed
from game.rules.core.combat import Exchange
from game.rules.dice import D10
from game.rules.events import Event
from game.rules.fight_or_flight.instinct import instinct
from game.rules.fight_or_flight.points import is_overcome, lose, release
from game.rules.fight_or_flight.sources import apply_damage, is_control, risk_of_strain, strain
from game.rules.fight_or_flight.working_memories import working_profile
from game.rules.game import Game
from game.rules.health import HealthTrack
from game.rules.hooks import Harm, RuleHooks
from game.rules.ids import Rule
from game.rules.memories import Source, Strain
from game.rules.modifiers import Modifiers
from game.rules.position import Position
from game.rules.profile import Profile, Skill
from game.rules.sides import Side
from game.rules.state import Ending, Id, Miniature, Outcome, Phase, State, Status


class FightOrFlight(RuleHooks):
    """The Fight or Flight module."""

    fallen_rule = Rule.FF_INCAPACITY
    lost_skill_rule = Rule.FF_REPLACE
    health_track = HealthTrack("Vitality", unit="F/F", harm="Damage", fallen="Down", marked=True)
    largest_die = D10

    def profile(self, miniature: Miniature, modifiers: Modifiers | None = None) -> Profile:
        if miniature.ff:
            return working_profile(miniature, modifiers or Modifiers())
        return super().profile(miniature, modifiers)

    def full_wounds(self, miniature: Miniature) -> int:
        return miniature.profile.vitality

    def wounds_left(self, miniature: Miniature) -> int:
        return miniature.profile.vitality - len(miniature.ff)

    def toughness(self, profile: Profile) -> dict[str, int]:
        return {"Vitality": profile.vitality, "Physique": profile.physique}

    def status_by_harm(self, miniature: Miniature) -> Status:
        return Status.INCAPACITATED if is_overcome(miniature, in_combat=True) else Status.STANDING

    def risk_of_strain(self, position: Position, who: Id, skill: Skill) -> Strain | None:
        return risk_of_strain(position, who, skill)

    def adjust(self, position: Position, exchange: Exchange) -> Exchange:
        exchange = super().adjust(position, exchange)
        return replace(exchange, cancelled=0) if is_control(exchange.combat.skill) else exchange

    async def before_battle(self, game: Game) -> None:
        if not all(game.state.survivors(side) for side in Side):
            fielded = next((side for side in Side if game.state.survivors(side)), None)
            game.end(Outcome(fielded, Ending.FORFEIT), Rule.CAMPAIGN_CARRY)
        else:
            await super().before_battle(game)

    def after_event(self, game: Game, event: Event, before: State) -> None:
        super().after_event(game, event, before)
        if before.ledger is not None:
            credit_battle_deed(game, event, before)

    def after_battle(self, state: State) -> Phase:
        return super().after_battle(state) if state.hardship is None else Phase.INTERLUDE

    def free_actions(self, position: Position, who: Id) -> dict[Answer, Callable[[Game], None]]:
        actions = super().free_actions(position, who)
        for held in position.state.miniatures.values():
            if held.status is not Status.DEAD and any(p.controller == who for p in held.ff):
                actions[Release(who, held.id)] = partial(release, controller=who, only=held.id)
        return actions

    async def on_activation(self, game: Game, who: Id) -> bool:
        return await instinct(game, who) or await super().on_activation(game, who)

    async def after_cast(self, game: Game, who: Id, skill: Skill) -> None:
        await super().after_cast(game, who, skill)
        await strain(game, who, skill)

    async def apply_harm(self, game: Game, harm: Harm) -> None:
        await apply_damage(game, harm)

    def can_heal(self, miniature: Miniature) -> bool:
        return any(point.source is Source.INJURY for point in miniature.ff)

    def heal(self, game: Game, who: Id, wounds: int) -> None:
        latest = max(n for n, point in enumerate(game[who].ff) if point.source is Source.INJURY)
        lose(game, who, latest, Rule.FF_HEAL)
