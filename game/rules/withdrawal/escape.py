"""Avoid Encounter, from the initiative roll: parting shots, the run and the pursuit."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from game.rules.answers import Answer, Pass, Pursue, Shoot
from game.rules.core.combat import Combat
from game.rules.core.defence import fight
from game.rules.core.round import game_end
from game.rules.core.shooting import plan_shot
from game.rules.decision import Decision
from game.rules.dice import DistanceRoll
from game.rules.events.withdrawal import AvoidFailed, LeadChanged, Overtaken
from game.rules.game import Game, ask
from game.rules.ids import Refusal, Rule
from game.rules.kinds import AttackKind, RollPurpose
from game.rules.position import Position
from game.rules.sides import Side, Tally
from game.rules.state import Ending, Id, Outcome
from game.rules.withdrawal.run import TOO_CLOSE, hindrance, run_away, smallest_gap

PURSUIT_LEGS = 3


@dataclass
class PartingShot(Decision[Combat | None]):
    """Whether one of the quick enough ranged miniatures shoots at a warband about to run."""

    shooting: Side
    shooters: tuple[Id, ...]

    takes = (Shoot,)
    rule = Rule.AVOID_PARTING_SHOTS
    question = "Take a parting shot?"

    @property
    def side(self) -> Side:
        return self.shooting

    @property
    def decline(self) -> Answer:
        return Pass(self.shooting)

    def candidates(self) -> Iterator[Answer]:
        yield Pass(self.shooting)
        for enemy in self.position.state.standing(self.shooting.other):
            yield from (Shoot(who, enemy.id) for who in self.shooters)

    def _plan(self, answer: Answer) -> Combat | None:
        if not isinstance(answer, Shoot):
            return None
        if answer.who not in self.shooters or not self.position[answer.who].standing:
            reason = "A ranged miniature has one parting shot, if its reflex makes up the roll."
            raise Refusal(self.rule, reason)
        shot = plan_shot(self.position, answer.who, answer.target, answer.ensoul)
        return replace(shot, rule=self.rule, dodge_only=True, kind=AttackKind.PARTING_SHOT)


@dataclass(frozen=True)
class Race:
    """What a pursuit starts from."""

    lead: float
    slowest: float
    fastest: float

    @staticmethod
    def of(position: Position, fugitive: Side) -> "Race":
        """The pursuit of a warband that is about to run."""
        ours, theirs = (
            [position.profile(m.id).move for m in position.state.standing(side)]
            for side in (fugitive, fugitive.other)
        )
        return Race(round(smallest_gap(position), 3), min(ours), max(theirs))

    @property
    def rolls(self) -> tuple[DistanceRoll, DistanceRoll]:
        """What the fugitives and then the pursuers roll in each leg."""
        purpose = RollPurpose.PURSUIT
        return DistanceRoll(purpose, 1, self.slowest), DistanceRoll(purpose, 1, self.fastest)

    def after(self, fled: float, pursued: float) -> "Race":
        """The race one leg on, given how far each side went."""
        return replace(self, lead=round(self.lead + (fled - pursued), 3))

    @property
    def caught(self) -> bool:
        """Whether a leg that ends so ends the pursuit."""
        return self.lead <= TOO_CLOSE


@dataclass
class DeclarePursuit(Decision[bool]):
    """Whether to go after a warband that has run."""

    pursuer: Side
    race: Race

    takes = (Pursue,)
    rule = Rule.AVOID_PURSUIT
    question = "Pursue them?"

    @property
    def side(self) -> Side:
        return self.pursuer

    @property
    def decline(self) -> Answer:
        return Pass(self.pursuer)

    def candidates(self) -> Iterable[Answer]:
        return Pass(self.pursuer), Pursue(self.pursuer)

    def _plan(self, answer: Answer) -> bool:
        return isinstance(answer, Pursue)


async def settle_avoid(game: Game, fugitive: Side, rolls: Tally) -> Side | None:
    """Play out a declared Avoid. Gives the pursuer, which goes first, if it overtakes."""
    if game.state.wiped_out:
        return None
    margin = winning_margin(rolls, fugitive)
    if margin is None:
        game.emit(AvoidFailed(Rule.AVOID_INITIATIVE, fugitive))
        return None
    if not _conditions_held(game.now, fugitive):
        game.emit(AvoidFailed(Rule.AVOID_CONDITIONS, fugitive, too_close=True))
        return None
    await _parting_shots(game, fugitive.other, margin)
    if game.state.wiped_out:
        await game_end(game)
        return None
    race = Race.of(game.now, fugitive)
    places = {m.id: (m.centre, m.heading) for m in game.state.standing(fugitive)}
    run_away(game, fugitive)
    pursued = await ask(DeclarePursuit(game.now, fugitive.other, race))
    if pursued and await overtakes(game, fugitive, race):
        game.emit(Overtaken(Rule.AVOID_PURSUIT, fugitive, places))
        return fugitive.other
    rule = Rule.AVOID_PURSUIT if pursued else Rule.AVOID_INITIATIVE
    game.end(Outcome(None, Ending.AVOIDED, (fugitive,), pursued), rule)
    return None


def winning_margin(rolls: Tally, fugitive: Side) -> int | None:
    """By how much the fugitives won the initiative, or None if they are too slow to break off."""
    return rolls[fugitive] - rolls[fugitive.other] if rolls.leader is fugitive else None


def _conditions_held(position: Position, fugitive: Side) -> bool:
    """Whether the conditions held when the Avoid was declared."""
    return not declared_in_melee(position) and hindrance(position, fugitive) is None


def declared_in_melee(position: Position) -> bool:
    """Whether anybody was engaged when the Avoid was declared. Ask before the round's turns."""
    # Only a withdrawal can have changed the table since, and it began with enemies in contact.
    # A skill that is cast for one may be the whole of it.
    return any(
        m.withdrew or m.cast or (m.standing and m.at and position.engaged(m.id))
        for m in position.state.miniatures.values()
    )


def quick_enough(position: Position, side: Side, margin: int) -> tuple[Id, ...]:
    """Those of a side that get a parting shot, when it has lost the initiative by a margin."""
    standing = position.state.standing(side)
    return tuple(m.id for m in standing if m.profile.ranged and m.profile.reflex >= margin)


async def _parting_shots(game: Game, side: Side, margin: int) -> None:
    ranged = any(m.profile.ranged for m in game.state.standing(side))
    shooters = quick_enough(game.now, side, margin)
    while ranged and (shot := await ask(PartingShot(game.now, side, shooters))) is not None:
        shooters = tuple(who for who in shooters if who != shot.attacker)
        await fight(game, shot)


async def overtakes(game: Game, fugitive: Side, race: Race) -> bool:
    """Roll a pursuit, and say whether the fugitives are caught."""
    rule = Rule.AVOID_PURSUIT
    game.emit(LeadChanged(rule, fugitive, 0, race.lead))
    for leg in range(1, PURSUIT_LEGS + 1):
        fleeing, pursuing = race.rolls
        fled = await game.roll_distance(fugitive, rule, fleeing)
        race = race.after(fled, await game.roll_distance(fugitive.other, rule, pursuing))
        game.emit(LeadChanged(rule, fugitive, leg, race.lead))
        if race.caught:
            return True
    return False
