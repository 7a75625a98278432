"""A line of play in words, which are those of the buttons that play it."""

import math
from collections.abc import Sequence

from game.rules import answers as a
from game.rules.campaign.advances import ChooseAdvance
from game.rules.campaign.bearers import ChooseBearer
from game.rules.campaign.interlude import ChooseSwap
from game.rules.campaign.recruiting import ChooseRecruit
from game.rules.core.activation import ChooseAction
from game.rules.core.mission_actions import ChooseMissionAction
from game.rules.core.move import MovePlan, ReactToMove
from game.rules.core.turn import ChooseMiniature
from game.rules.decision import AnyDecision
from game.rules.game import heading
from game.rules.position import Position
from game.rules.state import Id
from game.rules.triggers import UseSkill
from game.rules.withdrawal.avoid import DeclareAvoid
from game.rules.withdrawal.declare import DeclareWithdrawal
from game.rules.withdrawal.escape import DeclarePursuit, PartingShot
from game.rules.wording import inches, spelt_out
from game.table import Point, Route

_DEEDS: dict[type[a.Answer], str] = {
    a.First: "go first",
    a.Second: "go second",
    a.Pass: "pass",
    a.Deploy: "deploy on the marked spots",
    a.Ready: "ready {who}",
    a.Move: "move {where}",
    a.Charge: "charge {target}",
    a.Attack: "attack {target}",
    a.Shoot: "shoot {target}",
    a.Cast: "cast {skill}",
    a.Done: "end its activation",
    a.Flee: "Flee",
    a.Hold: "hold",
    a.GoTo: "go {where}",
    a.Chase: "give chase",
    a.Redirect: "redirect the Charge to {target}",
    a.Stay: "stay put",
    a.Dodge: "Dodge",
    a.StrikeBack: "strike back",
    a.StandAndShoot: "Stand and Shoot",
    a.ReturnFire: "return fire",
    a.FleeUnderFire: "Flee under fire",
    a.Ambush: "Ambush",
    a.ReactionShot: "take a Reaction Shot",
    a.FallBack: "Fall Back from {target}",
    a.FleeMelee: "Flee Melee",
    a.Avoid: "Avoid the encounter",
    a.Pursue: "pursue",
    a.Fight: "fight",
    a.Flight: "take flight",
    a.Release: "release {target}",
    a.Perform: "{action}",
    a.Carry: "carry {target}",
    a.Rest: "rest off its F/F number {point}",
    a.Swap: "swap {skill} for {latent}",
    a.Train: "train {memory}",
    a.Learn: "learn {latent}",
    a.ReplacedBy: "give its place to a {recruit}",
}
_IN_CONTEXT: dict[tuple[type, type[a.Answer]], str] = {
    (ReactToMove, a.Pass): "make no reaction",
    (ChooseMissionAction, a.Pass): "decline",
    (DeclareWithdrawal, a.Pass): "fight on",
    (DeclareAvoid, a.Pass): "give battle",
    (PartingShot, a.Pass): "hold fire",
    (PartingShot, a.Shoot): "take a parting shot at {target}",
    (DeclarePursuit, a.Pass): "let them go",
    (UseSkill, a.Pass): "say “Not now” to {skill}",
    (UseSkill, a.Cast): "use {skill}",
    (ChooseBearer, a.Pass): "leave it",
    (ChooseSwap, a.Pass): "keep its skills",
    (ChooseAdvance, a.Pass): "save its experience",
    (ChooseRecruit, a.Pass): "recruit nobody",
}
"""The answers that go by another name at some Decision."""
_COMPASS = "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"


def in_words(decision: AnyDecision, line: Sequence[a.Answer]) -> str:
    """Such as "have Raider charge Scout with a Soul die"."""
    position = decision.position
    who, actions = line[0].who, [answer for answer in line if not isinstance(answer, a.Activate)]
    # Ending an activation, or a pass that follows, goes without saying.
    actions[1:] = [each for each in actions[1:] if not isinstance(each, a.Done | a.Pass)]
    deeds = ", then ".join(deed(decision, answer) for answer in actions) or "act"
    if who in position.state.miniatures and not isinstance(line[0], a.Ready):
        return f"have {position.name(who)} {deeds}"
    return deeds


def deed(decision: AnyDecision, answer: a.Answer) -> str:
    """One answer, such as "strike back"."""
    position, miniatures = decision.position, decision.position.state.miniatures
    words = _IN_CONTEXT.get((type(decision), type(answer)), _DEEDS[type(answer)])
    parts = {name: getattr(answer, name) for name in answer.__struct_fields__}
    parts |= {
        key: miniatures[id].name
        for key in ("who", "target")
        if (id := parts.get(key)) in miniatures
    }
    if isinstance(answer, a.Perform):
        parts["action"] = spelt_out(answer.action)
    if isinstance(answer, a.Cast | a.Swap | a.Learn):
        profile = position[answer.who].profile
        names = {skill.id: skill.name for skill in (*profile.skills, *profile.latent)}
        parts |= {key: names[parts[key]] for key in ("skill", "latent") if key in parts}
    if isinstance(decision, UseSkill):
        parts["skill"] = decision.skill.name
    if isinstance(answer, a.Cast) and answer.target not in (None, answer.who):
        words += " on {target}"
    if isinstance(answer, a.SpotAnswer) and answer.to is not None:
        parts["where"] = _where(position, answer.who, answer.to, route_of(decision, answer))
    said = words.format(**parts)
    return f"{said} with a Soul die" if parts.get("ensoul") else said


def route_of(decision: AnyDecision, answer: a.Answer) -> Route | None:
    """The way that an answer would take a miniature, if the rules can tell it already."""
    if not isinstance(answer, a.SpotAnswer) or answer.to is None:
        return None
    if isinstance(decision, ChooseMiniature):
        decision = ChooseAction(decision.position, answer.who)
    plan = decision.check(answer)
    return plan.route if isinstance(plan, MovePlan) else plan if isinstance(plan, Route) else None


def _where(position: Position, who: Id, to: Point, route: Route | None) -> str:
    start = position[who].centre
    if math.dist(start, to) < 0.05:
        return "nowhere"
    way = _COMPASS[round(heading(start, to) / 45) % len(_COMPASS)]
    # The log tells what the route costs, which may be more than the straight line.
    return way if route is None else f"{inches(route.cost)} {way}"
