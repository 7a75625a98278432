"""What each answer is called on its card, and how it is explained."""

from collections.abc import Collection
from typing import NamedTuple

from game.play.narration.terms import skill_text
from game.rules import answers as a
from game.rules.core.ambush import ambush_roll
from game.rules.core.charge import FleeOrHold
from game.rules.core.flee import flight_roll
from game.rules.core.mission_actions import ChooseMissionAction
from game.rules.decision import AnyDecision
from game.rules.ids import Rule, RuleId
from game.rules.position import Position
from game.rules.profile import Skill
from game.rules.state import Module
from game.rules.triggers import UseSkill
from game.rules.withdrawal.avoid import DeclareAvoid
from game.rules.withdrawal.declare import DeclareWithdrawal
from game.rules.withdrawal.escape import DeclarePursuit, PartingShot
from game.rules.wording import count, spelt_out


class CardText(NamedTuple):
    """A card's face. `{who}` and `{target}` stand for the answer's miniatures."""

    title: str
    icon: str
    key: str
    rule: RuleId
    about: str


_ANSWERS: dict[type[a.Answer], CardText] = {
    a.First: CardText(
        "Go first", "flag", "f", Rule.ROUND_INITIATIVE, "Take the first turn of the round."
    ),
    a.Second: CardText(
        "Go second", "wait", "s", Rule.ROUND_INITIATIVE, "See what they do before you commit."
    ),
    a.Flee: CardText(
        "Flee", "flee", "f", Rule.FLEE_DISTANCE, "Run {flight} inches. If caught, Dodge."
    ),
    a.Hold: CardText("Hold", "hold", "h", Rule.CHARGE_FAILED, "The Charge will fall short."),
    a.Dodge: CardText(
        "Dodge", "dodge", "d", Rule.DODGE_CANCEL, "Each success cancels one of theirs."
    ),
    a.StrikeBack: CardText(
        "Strike back", "strike-back", "s", Rule.COMBAT_OPPOSED, "Every success wounds, both ways."
    ),
    a.StandAndShoot: CardText(
        "Stand and Shoot", "shoot", "s", Rule.STAND_FIGHT, "Every success wounds, both ways."
    ),
    a.ReturnFire: CardText(
        "Return fire", "shoot", "r", Rule.SHOOT_RETURN_FIRE, "Every success wounds, both ways."
    ),
    a.FleeUnderFire: CardText(
        "Flee under fire",
        "flee",
        "f",
        Rule.SHOOT_FLEE_UNDER_FIRE,
        "Run {flight} inches, then Dodge.",
    ),
    a.Ambush: CardText(
        "Ambush",
        "ambush",
        "a",
        Rule.AMBUSH_FIGHT,
        "{who} halts the Move, goes {ambush} inches and attacks.",
    ),
    a.ReactionShot: CardText(
        "Reaction Shot", "shoot", "r", Rule.SHOOT_REACTION_SHOT, "{who} shoots it where it stops."
    ),
    a.Redirect: CardText("Redirect", "charge", "r", Rule.FLEE_REDIRECT, "Attack {target} instead."),
    a.Stay: CardText("Stay", "hold", "s", Rule.FLEE_REDIRECT, "Stay put, and end the activation."),
    a.Shoot: CardText(
        "Parting shot", "shoot", "s", Rule.AVOID_PARTING_SHOTS, "{who} shoots {target}."
    ),
    a.FallBack: CardText(
        "Fall Back",
        "withdraw",
        "b",
        Rule.WITHDRAW_FALL_BACK,
        "{who} guards against {target}, and goes half its Move.",
    ),
    a.FleeMelee: CardText(
        "Flee Melee",
        "flee",
        "f",
        Rule.WITHDRAW_FLEE_MELEE,
        "{who} turns its back, and goes its full Move.",
    ),
    a.Avoid: CardText(
        "Avoid",
        "flee",
        "a",
        Rule.AVOID_INITIATIVE,
        "Win the initiative to leave. Lose it, and round 1 is spent moving away.",
    ),
    a.Pursue: CardText(
        "Pursue", "charge", "p", Rule.AVOID_PURSUIT, "Catch them, and the battle is fought."
    ),
    a.Fight: CardText(
        "Fight", "sword", "a", Rule.FF_INSTINCT, "Attack the nearest enemy, with an extra die."
    ),
    a.Flight: CardText(
        "Flight", "flee", "f", Rule.FF_INSTINCT, "Run {flight} inches from the nearest enemy."
    ),
    a.Pass: CardText(
        "No reaction",
        "wait",
        "n",
        Rule.TURN_REACTIONS,
        "Whoever reacts becomes Defensive. Keep them ready to act instead.",
    ),
}
_PASSES: dict[type, tuple[str, str, str]] = {
    DeclareWithdrawal: ("Fight on", "sword", "Nobody withdraws for now."),
    DeclareAvoid: ("Give battle", "sword", "Stay, and fight for the table."),
    ChooseMissionAction: ("Decline", "hold", "Do nothing."),
    UseSkill: ("Not now", "hold", "Keep the skill for another time."),
    PartingShot: ("Hold fire", "hold", "Take no more shots."),
    DeclarePursuit: ("Let them go", "hold", "The encounter ends here."),
}


def skill_of(position: Position, cast: a.Cast) -> Skill:
    """The skill that an offer casts, even if F/F has put it out of use."""
    skill = position[cast.who].profile.skill(cast.skill)
    assert skill is not None
    return skill


def skill_words(skill: Skill, modules: Collection[Module]) -> str:
    """What a skill does and costs."""
    text = skill_text(skill, modules)
    if not skill.cost:
        return text
    return f"{text} Costs {count(skill.cost, 'Soul die', 'Soul dice')}.".strip()


def title_of(position: Position, answer: a.Answer) -> str:
    """An answer's name."""
    if isinstance(answer, a.Cast):
        return skill_of(position, answer).name
    if isinstance(answer, a.Perform):
        return spelt_out(answer.action).capitalize()
    return _ANSWERS[type(answer)].title


def target_of(answer: a.Answer) -> str | None:
    """The miniature that an answer is aimed at."""
    aimed = a.Charge | a.Attack | a.Shoot | a.Cast | a.Redirect | a.FallBack | a.Release
    return answer.target if isinstance(answer, aimed) else None


def words_for(decision: AnyDecision, answer: a.Answer) -> CardText:
    """The face of the card for an answer."""
    position = decision.position
    if isinstance(answer, a.Cast):
        skill = skill_of(position, answer)
        about = skill_words(skill, position.state.modules)
        if not isinstance(decision, UseSkill):
            return CardText(skill.name, "skill", "", Rule.SKILL_CAST, about)
        whom = "" if answer.target is None else f"On {position.name(answer.target)}. "
        return CardText(skill.name, "skill", "", decision.rule, whom + about)
    if isinstance(answer, a.Perform):
        action = decision.plan(answer)
        return CardText(title_of(position, answer), "flag", "", action.rule, action.about)
    words = _ANSWERS[type(answer)]
    if isinstance(answer, a.Pass) and type(decision) in _PASSES:
        title, icon, about = _PASSES[type(decision)]
        return words._replace(title=title, icon=icon, rule=decision.rule, about=about)
    if isinstance(answer, a.Avoid) and isinstance(decision, DeclareAvoid) and decision.automatic:
        return words._replace(rule=decision.rule, about="Leave at once. They cannot pursue.")
    if isinstance(answer, a.Hold) and isinstance(decision, FleeOrHold) and decision.if_held:
        return words._replace(rule=decision.rule, about="The Charge will reach it.")
    names = {id: m.name for id, m in position.state.miniatures.items()}
    who, target = names.get(answer.who), names.get(target_of(answer) or "")
    rolls = {}
    if answer.who in names:
        rolls = {
            "flight": flight_roll(position, answer.who),
            "ambush": ambush_roll(position, answer.who),
        }
    return words._replace(about=words.about.format(who=who, target=target, **rolls))
