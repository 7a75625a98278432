"""Sentences for the round, and for dice."""

from game.play.narration.registry import point_name, tell
from game.play.narration.terms import bonus_reasons
from game.rules.events import rounds as event
from game.rules.fight_or_flight.instinct import triggers_instinct
from game.rules.kinds import RollPurpose
from game.rules.missions import mission_of
from game.rules.readiness import briefly_aggressive
from game.rules.state import Ending, Mode, Outcome, State
from game.rules.wording import count, inches, signed

_ROLLS = {
    RollPurpose.INITIATIVE: "for initiative",
    RollPurpose.CHARGE: "and may charge {plus} + {dice} = {far}",
    RollPurpose.FLIGHT: "and may run {far}",
    RollPurpose.AMBUSH: "and may move {far}",
    RollPurpose.SURPRISE: "for surprise",
    RollPurpose.PURSUIT: "and covers {plus} + {dice} = {far}",
    RollPurpose.AMOUNT: "for the skill",
    RollPurpose.MEMORY: "to pick a memory",
    RollPurpose.AIMLINE: "for the aimline",
    RollPurpose.STRAIN: "for strain",
    RollPurpose.INSTINCT: "for instinct",
    RollPurpose.DEATH: "against death",
}


@tell.register
def _(step: event.StepBegan, state: State) -> None:
    return None


@tell.register
def _(rolled: event.Rolled, state: State) -> str:
    roller = rolled.side.label if rolled.who is None else state[rolled.who].name
    skills = f" ({', '.join(rolled.skills)})" if rolled.skills else ""
    if rolled.rerolled:
        comes_to = inches(rolled.result) if rolled.purpose.is_distance else f"{rolled.result:g}"
        if rolled.target is not None:
            comes_to = count(rolled.result, "success", "successes")
        change = f"{_listed(rolled.rerolled)} and gets {_listed(rolled.faces)}"
        return f"{roller} re-rolls {change}{skills}: {comes_to} in all."
    if rolled.target is None:
        return f"{roller} {_total_words(rolled)}{skills}{_verdict(rolled, state)}."
    again = " again" if rolled.purpose is RollPurpose.CROSSFIRE else ""
    parts = []
    if rolled.faces:
        parts.append(f"rolls{again} {_listed(rolled.faces)} on {rolled.target}+")
    if rolled.bonuses and rolled.who is not None:
        reasons = bonus_reasons(rolled.bonuses, state[rolled.who])
        parts.append(f"has {count(len(rolled.bonuses), 'bonus six', 'bonus sixes')} ({reasons})")
    if rolled.plus:
        parts.append(f"has {count(rolled.plus, 'sure success', 'sure successes')}")
    total = count(rolled.result, "success", "successes")
    return f"{roller} {' and '.join(parts)}: {total}{skills}."


def _listed(faces: tuple[int, ...]) -> str:
    return ", ".join(map(str, faces))


def _total_words(rolled: event.Rolled) -> str:
    dice = (", " if rolled.purpose is RollPurpose.DEATH else " + ").join(map(str, rolled.faces))
    purpose = _ROLLS.get(rolled.purpose, "")
    if rolled.plus and "{plus}" not in purpose:
        dice += f" with {signed(rolled.plus)}"
    purpose = purpose.format(plus=f"{rolled.plus:g}", dice=dice, far=inches(rolled.result))
    return f"rolls {dice} {purpose}".rstrip()


def _verdict(rolled: event.Rolled, state: State) -> str:
    """What a passed roll for instinct comes to, since no event follows it."""
    if rolled.purpose is not RollPurpose.INSTINCT or rolled.who is None:
        return ""
    return "" if triggers_instinct(state[rolled.who], *rolled.faces) else ", and keeps its head"


@tell.register
def _(souls: event.SoulsChanged, state: State) -> str:
    verb, dice = "gains" if souls.change > 0 else "spends", abs(souls.change)
    verb = "is robbed of" if souls.stolen else verb
    return f"{souls.side.label} {verb} {count(dice, 'Soul die', 'Soul dice')}."


@tell.register
def _(began: event.RoundBegan, state: State) -> str:
    return f"Round {began.round} begins, with every miniature Aggressive."


@tell.register
def _(won: event.InitiativeWon, state: State) -> str:
    return f"{won.side.label} wins the initiative."


@tell.register
def _(order: event.OrderSet, state: State) -> str:
    return f"{order.first.label} goes first."


@tell.register
def _(deployed: event.Deployed, state: State) -> str:
    return f"{deployed.side.label} deploys {count(len(deployed.spots), 'miniature')}."


@tell.register
def _(activated: event.Activated, state: State) -> str:
    miniature = state[activated.who]
    return f"{miniature.side.label} activates {miniature.name}."


@tell.register
def _(called: event.CalledUp, state: State) -> str:
    return f"{state[called.who].name} will act straight after this turn."


@tell.register
def _(changed: event.ModeChanged, state: State) -> str | None:
    miniature = state[changed.who]
    if miniature.fleeing and changed.mode is Mode.AGGRESSIVE:
        return f"{miniature.name} ends its flight, and is Aggressive."
    if miniature.mode is changed.mode:
        return None
    if briefly_aggressive(changed, state):
        return f"{miniature.name} is Aggressive for this turn, with no activation to come."
    mode = "Aggressive again" if changed.mode is Mode.AGGRESSIVE else "now Defensive"
    return f"{miniature.name} is {mode}."


@tell.register
def _(passed: event.TurnPassed, state: State) -> str:
    return f"{passed.side.label} has nobody to activate, and the turn passes."


@tell.register
def _(claimed: event.Claimed, state: State) -> str:
    return f"{claimed.side.label} takes {point_name(state, claimed.point)}."


@tell.register
def _(scored: event.Scored, state: State) -> str:
    if scored.by_skill and scored.who is not None:
        points = f"{scored.points} for {scored.side.label}, for a total of {scored.score}"
        return f"{state[scored.who].name}'s skill scores {points}."
    return mission_of(state).score_sentence(scored, state)


@tell.register
def _(ended: event.RoundEnded, state: State) -> str:
    return f"Round {ended.round} ends."


@tell.register
def _(ended: event.GameEnded, state: State) -> str:
    return verdict(ended.outcome, state)


def verdict(outcome: Outcome, state: State) -> str:
    """How a game came out."""
    winner = outcome.winner
    if outcome.ending is Ending.AVOIDED:
        if len(outcome.escaped) == 1:
            return f"{outcome.escaped[0].label} gets away. The encounter has no winner."
        return "Both sides slip away. The encounter has no winner."
    if outcome.ending is Ending.FORFEIT:
        if winner is None:
            return "It is a draw: nobody is standing."
        return f"{winner.label} wins: {winner.other.label} can field nobody."
    if winner is not None and outcome.ending is Ending.CONCEDED:
        return f"{winner.label} wins: {winner.other.label} concedes."
    if winner is not None and outcome.ending is Ending.OUT_OF_TIME:
        return f"{winner.label} wins: {winner.other.label} has run out of time."
    return mission_of(state).verdict(outcome, state)
