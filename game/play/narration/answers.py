"""A few words for an answer, as a list of options would give it."""

from game.rules import answers as a
from game.rules.state import State
from game.rules.wording import spelt_out

_WORDS: dict[type[a.Answer], str] = {
    a.First: "Go first",
    a.Second: "Go second",
    a.Deploy: "Deploy in zone {zone}",
    a.Activate: "Activate {who}",
    a.Ready: "Ready {who}",
    a.Move: "Move {who}",
    a.Cast: "Cast {skill} on {target}",
    a.Done: "End the activation",
    a.GoTo: "Choose a spot for {who}",
    a.Chase: "Give chase",
    a.Redirect: "Redirect to {target}",
    a.StandAndShoot: "Stand and Shoot",
    a.Ambush: "Ambush with {who}",
    a.ReactionShot: "Reaction Shot with {who}",
    a.FallBack: "{who} Falls Back from {target}",
    a.FleeMelee: "{who} Flees the melee",
    a.Carry: "{who} carries {target}",
    a.Rest: "Rest off {who}’s F/F number {point}",
    a.Swap: "Swap one of {who}’s skills",
    a.Train: "Train a memory of {who}’s",
    a.Learn: "Learn a latent skill of {who}’s",
    a.ReplacedBy: "Replace {who}",
    a.Faces: "Roll the dice",
}


def describe(answer: a.Answer, state: State) -> str:
    """An answer's name, with whom it is aimed at and whether it spends a Soul die."""
    if isinstance(answer, a.Perform):
        return spelt_out(answer.action).capitalize()
    names = {id: miniature.name for id, miniature in state.miniatures.items()}
    who, target = names.get(answer.who, ""), names.get(getattr(answer, "target", ""), "")
    skill = getattr(answer, "skill", "")
    known = state[answer.who].profile.skill(skill) if who else None
    words = _WORDS.get(type(answer), answer.verb.replace("-", " ").capitalize() + " {target}")
    said = (words if target else words.removesuffix(" {target}").removesuffix(" on")).format(
        who=who,
        target=target,
        skill=skill if known is None else known.name,
        zone=getattr(answer, "zone", 0) + 1,
        point=getattr(answer, "point", 0),
    )
    ensouled = isinstance(answer, a.Ensoulable) and answer.ensoul
    return f"{said}, with a Soul die" if ensouled else said
