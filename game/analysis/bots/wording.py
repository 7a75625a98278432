"""A line of play in words."""

import math

from game.analysis.bots.playout import Line
from game.rules import answers as a
from game.rules.game import heading
from game.rules.position import Position
from game.rules.state import Id
from game.rules.wording import inches
from game.table import Point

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
    a.Done: "stay put",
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
    a.Rest: "rest off its F/F number {point}",
    a.Swap: "swap {skill} for {latent}",
}
_COMPASS = "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"


def in_words(position: Position, line: Line) -> str:
    """Such as "have Raider charge Scout with a Soul die"."""
    who, actions = line[0].who, [answer for answer in line if not isinstance(answer, a.Activate)]
    if len(actions) > 1 and isinstance(actions[-1], a.Done):
        actions.pop()
    deeds = ", then ".join(_deed(position, answer) for answer in actions) or "act"
    if who in position.state.miniatures and not isinstance(line[0], a.Ready):
        return f"have {position.name(who)} {deeds}"
    return deeds


def _deed(position: Position, answer: a.Answer) -> str:
    miniatures, words = position.state.miniatures, _DEEDS[type(answer)]
    parts = {name: getattr(answer, name) for name in answer.__struct_fields__}
    parts |= {
        key: miniatures[id].name
        for key in ("who", "target")
        if (id := parts.get(key)) in miniatures
    }
    if isinstance(answer, a.Cast | a.Swap):
        profile = position[answer.who].profile
        names = {skill.id: skill.name for skill in (*profile.skills, *profile.latent)}
        parts |= {key: names[parts[key]] for key in ("skill", "latent") if key in parts}
    if isinstance(answer, a.Cast) and answer.target not in (None, answer.who):
        words += " on {target}"
    if isinstance(answer, a.Going) and answer.to is not None:
        parts["where"] = _where(position, answer.who, answer.to)
    return words.format(**parts) + " with a Soul die" * bool(parts.get("ensoul"))


def _where(position: Position, who: Id, to: Point) -> str:
    start = position[who].centre
    if math.dist(start, to) < 0.05:
        return "nowhere"
    way = _COMPASS[round(heading(start, to) / 45) % len(_COMPASS)]
    return f"{inches(math.dist(start, to))} {way}"
