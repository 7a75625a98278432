"""The odds that instinct takes over, and those of the flight that it compels."""

from fractions import Fraction
from functools import partial
from itertools import product

from game.analysis.odds.attacks import departure_forecast, nothing
from game.analysis.odds.chance import NEVER, distances
from game.analysis.odds.outcomes import Contingency, Forecast, assuming, mixed, with_contingency
from game.analysis.odds.running import following
from game.rules.core.activation import begin_activation
from game.rules.core.flee import flight, flight_roll
from game.rules.dice import D10, Throw
from game.rules.fight_or_flight.instinct import FightOrFlee, enemies_by_distance, triggers_instinct
from game.rules.forbidding import forbiddance
from game.rules.game import Game
from game.rules.modifiers import Forbidden
from game.rules.parts.when import When
from game.rules.position import Position
from game.rules.state import Id, Miniature


def _asked(position: Position, who: Id, *thrown: tuple[int, ...]) -> object:
    """What a module asks at the start of an activation, once some dice have been thrown."""
    running = position.hooks.on_activation(Game(position), who)
    try:
        asked = running.send(None)
        for faces in thrown:
            asked = running.send(faces)
    except StopIteration:
        return None
    running.close()
    return asked


def instinct_chance(position: Position, who: Id) -> Fraction:
    """The chance that instinct would play a miniature's activation."""
    throw = _asked(position, who)
    if not isinstance(throw, Throw):
        return NEVER
    rolls = list(product(range(1, throw.sides + 1), repeat=throw.count))
    taken = sum(isinstance(_asked(position, who, faces), FightOrFlee) for faces in rolls)
    return Fraction(taken, len(rolls))


def instinct_chance_in_camp(miniature: Miniature) -> Fraction:
    """The same, for its next encounter. Between two there is no activation to ask about."""
    return Fraction(sum(triggers_instinct(miniature, face) for face in range(1, D10 + 1)), D10)


def activation_forecast(position: Position, who: Id) -> Forecast:
    """Activating a miniature: the skills that wait for that, and then instinct."""
    if When.TURN_START not in position.holders.waiting:
        return _instinct_forecast(position, who)
    return following(
        position, partial(begin_activation, who=who), partial(_instinct_forecast, who=who)
    )


def _instinct_forecast(position: Position, who: Id) -> Forecast:
    """The chance of instinct, and what it does if it has no choice."""
    chance = instinct_chance(position, who) if position[who].standing else NEVER
    if not chance:
        return Forecast()
    odds = Forecast()
    if FightOrFlee(position, who).attack_plan is None:
        odds = mixed(
            position, [(instinct_flight_forecast(position, who), chance), (odds, 1 - chance)]
        )
    return with_contingency(odds, Contingency.INSTINCT, chance)


def instinct_flight_forecast(position: Position, who: Id) -> Forecast:
    """The flight that instinct compels, before its roll. Each spot then has its own odds."""
    if forbiddance(position, who, Forbidden.FLEEING) is not None:
        return Forecast()
    odds = _free_attacks(position, who)
    if not position.state.aggressive(position[who].side.other):
        return odds
    return assuming(odds, "Its route draws no Ambush or Reaction Shot.")


def _free_attacks(position: Position, who: Id) -> Forecast:
    if not position.hooks.free_attackers(position, who):
        return Forecast()
    threat, rolls = enemies_by_distance(position, who)[0], distances(flight_roll(position, who))
    ways_out = (n for n in rolls if flight(position, who, threat, n).some_spot is not None)
    least = next(ways_out, max(rolls) + 1)
    leaves = sum((chance for total, chance in rolls.items() if total >= least), NEVER)
    cases = [(departure_forecast(position, who, nothing), leaves), (Forecast(), 1 - leaves)]
    return mixed(position, cases)
