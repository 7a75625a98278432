"""Sentences for attacks, wounds and skills."""

from itertools import pairwise
from math import dist

from game.play.narration.registry import tell
from game.rules.events import combat as event
from game.rules.kinds import AttackKind, DefenceKind, HarmKind
from game.rules.parts.duration import Duration
from game.rules.state import State, Status
from game.rules.wording import count, inches

_SHOTS = {
    AttackKind.REACTION_SHOT: "takes a Reaction Shot at",
    AttackKind.PARTING_SHOT: "takes a parting shot at",
}
ANSWERS = {
    DefenceKind.DODGE: "Dodges",
    DefenceKind.STRIKE_BACK: "strikes back",
    DefenceKind.STAND_AND_SHOOT: "Stands and Shoots",
    DefenceKind.RETURN_FIRE: "returns fire",
}
WOUNDS = {
    HarmKind.RIPOSTE: " from the riposte",
    HarmKind.CROSSFIRE: " in the crossfire",
}
FALLS = {Status.WASTED: "is Wasted", Status.INCAPACITATED: "is incapacitated", Status.DEAD: "dies"}


def attack_verb(attack: event.Attacked) -> str:
    """The words between an attacker's name and its target's."""
    return _SHOTS.get(attack.kind, "shoots" if attack.weapon is event.Weapon.SHOT else "attacks")


@tell.register
def _(attack: event.Attacked, state: State) -> str:
    return f"{state[attack.who].name} {attack_verb(attack)} {state[attack.target].name}."


@tell.register
def _(answered: event.Answered, state: State) -> str | None:
    answer = ANSWERS.get(answered.kind)
    return answer and f"{state[answered.who].name} {answer}."


@tell.register
def _(shot_at: event.ShotAt, state: State) -> None:
    return None


@tell.register
def _(unharmed: event.Unharmed, state: State) -> str:
    return f"{state[unharmed.who].name} is unharmed."


@tell.register
def _(wounded: event.Wounded, state: State) -> str:
    taken = count(wounded.wounds, "wound") + WOUNDS.get(wounded.kind, "")
    left = f", and has {wounded.wounds_left} left" if wounded.wounds_left else ""
    return f"{state[wounded.who].name} takes {taken}{left}."


@tell.register
def _(healed: event.Healed, state: State) -> str:
    regained = count(healed.wounds, "Wound")
    return f"{state[healed.who].name} regains {regained}, and has {healed.wounds_left}."


@tell.register
def _(fell: event.Fell, state: State) -> str:
    return f"{state[fell.who].name} {FALLS.get(fell.status, 'falls')}."


@tell.register
def _(cast: event.SkillCast, state: State) -> str:
    on = "" if cast.target == cast.who else f" on {state[cast.target].name}"
    return f"{state[cast.who].name} casts {cast.skill.name}{on}."


@tell.register
def _(lasts: event.SkillLasts, state: State) -> str:
    how_long = lasts.skill.how_long
    words = "for the rest of the round" if how_long is Duration.ROUND else how_long.words
    return f"{lasts.skill.name} is on {state[lasts.who].name} {words}."


@tell.register
def _(triggered: event.SkillTriggered, state: State) -> str:
    on = "" if triggered.target == triggered.who else f" on {state[triggered.target].name}"
    return f"{state[triggered.who].name}'s {triggered.skill.name} takes effect{on}."


@tell.register
def _(ended: event.SkillEnded, state: State) -> str | None:
    miniature = state[ended.who]
    skill = miniature.active_skills[ended.place]
    return None if skill.how_long.ends_with_turn else f"{skill.name} ends on {miniature.name}."


@tell.register
def _(foiled: event.Foiled, state: State) -> str:
    return f"{state[foiled.who].name}'s attack on {state[foiled.target].name} comes to nothing."


@tell.register
def _(took: event.TookEffect, state: State) -> str:
    return f"{state[took.who].name}'s {took.skill.name}: {took.effect.describe(took.skill)}"


@tell.register
def _(displaced: event.Displaced, state: State) -> str:
    far = inches(sum(dist(start, end) for start, end in pairwise(displaced.path)))
    return f"{state[displaced.who].name} is moved {far} by {state[displaced.by].name}."
