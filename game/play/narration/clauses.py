"""The short form of an exchange: a clause for each event that matters, joined into sentences.

An event that is not known here keeps its whole sentence, so nothing new goes untold.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.play.narration.combat import ANSWERS, FALLS, WOUNDS, attack_verb
from game.play.narration.registry import tell
from game.rules.events import Event, combat, movement, rounds, withdrawal
from game.rules.events import fight_or_flight as ff
from game.rules.kinds import DefenceKind, HarmKind, MoveKind, NoFlight
from game.rules.readiness import briefly_aggressive
from game.rules.state import Id, Miniature, Mode, State
from game.rules.wording import count, inches

_DETAILS = (
    rounds.Rolled,
    rounds.SoulsChanged,
    rounds.Activated,
    movement.Stayed,
    combat.SkillLasts,
    combat.SkillEnded,
    ff.Unstrained,
)
"""What only the long form tells."""
_OWN_MOVES = (MoveKind.MOVE, MoveKind.RESUMED, MoveKind.SKILL, MoveKind.AVOID, MoveKind.INSTINCT)
"""Any other is part of a Charge, a flight or the like, which has a clause of its own."""
_VERBS: dict[type[Event], str] = {
    movement.ChargeDeclared: "charges",
    movement.Redirected: "turns on",
    movement.Ambushed: "ambushes",
    withdrawal.FreeAttack: "strikes at",
}
_RESULTS: dict[type[Event], str] = {
    movement.Fled: "flees",
    movement.Cornered: "is cornered",
    movement.Caught: "is caught",
    movement.Escaped: "gets away",
    movement.ChargeFailed: "falls short",
    movement.AmbushFailed: "cannot get there",
    combat.Foiled: "is foiled",
    combat.Unharmed: "is unharmed",
    ff.Strained: "is strained",
    ff.Survived: "lives",
}
_NO_FLIGHT = {
    NoFlight.DEFENSIVE: "cannot Flee while spent",
    NoFlight.FORBIDDEN: "is kept from fleeing",
    NoFlight.TOO_LATE: "is reached too soon to Flee",
}
"""Why a Charge's target was not offered the choice."""
_MAY_FLEE = "may Flee"
"""What is told only until the target has fled or held."""
_HARMS = combat.Wounded, combat.Fell, ff.Damaged, ff.FFGained
"""What a later fall makes it needless to tell."""
_SKILL_USES = combat.SkillCast, combat.SkillTriggered, combat.TookEffect


class Clause(NamedTuple):
    """What a miniature does, and to whom. With no `who`, the words are a whole sentence."""

    who: Miniature | None
    words: str
    target: Miniature | None = None
    event: Event | None = None


def clauses_of(events: Iterable[tuple[Event, State]]) -> list[Clause]:
    """The clauses of one exchange, from each event and the state before it."""
    clauses: list[Clause] = []
    for event, state in events:
        if (clause := _clause(event, state, clauses)) is not None:
            if isinstance(event, combat.Fell):
                strays = [c for c in clauses if _same(c.who, clause.who) and _is_stray(c.event)]
                if strays:
                    clause = clause._replace(words=clause.words + WOUNDS[HarmKind.CROSSFIRE])
                clauses = [
                    c
                    for c in clauses
                    if not (_same(c.who, clause.who) and isinstance(c.event, _HARMS))
                ]
            elif isinstance(event, movement.Fled | movement.Held):
                clauses = [c for c in clauses if not _says_may_flee(c, clause.who)]
            clauses.append(clause)
    return clauses


def joined(clauses: Sequence[Clause]) -> str:
    """Sentences, in which a miniature is named once for a run of its clauses."""
    runs: list[list[Clause]] = []
    for clause in clauses:
        last = runs[-1][-1] if runs else None
        if last and _same(last.who, clause.who):
            runs[-1].append(clause)
        else:
            runs.append([clause])
    text, target = "", None
    for run in runs:
        *firsts, final = (f"{c.words} {c.target.name}" if c.target else c.words for c in run)
        deeds = f"{', '.join(firsts)} and {final}" if firsts else final
        who = run[0].who
        if who is None:
            text += f" {deeds}"
        elif _same(who, target):
            text = f"{text.removesuffix('.')}, who {deeds}."
        else:
            text += f" {who.name} {deeds}."
        target = run[-1].target
    return text.strip()


def _same(one: Miniature | None, other: Miniature | None) -> bool:
    return one is not None and other is not None and one.id == other.id


def _says_may_flee(clause: Clause, who: Miniature | None) -> bool:
    return _same(clause.who, who) and clause.words == _MAY_FLEE


def _is_stray(event: Event | None) -> bool:
    return isinstance(event, combat.Wounded) and event.kind is HarmKind.CROSSFIRE


def _uses(event: Event | None, skill: str) -> bool:
    return isinstance(event, _SKILL_USES) and event.skill.id == skill


def _declares(clause: Clause, attack: combat.Attacked) -> bool:
    """Whether a clause about the same two stands for an attack. A skill stands only for its own."""
    return attack.weapon is combat.Weapon.SKILL or not isinstance(clause.event, _SKILL_USES)


def _clause(event: Event, state: State, earlier: list[Clause]) -> Clause | None:
    if isinstance(event, _DETAILS):
        return None
    id: Id | None = getattr(event, "who", None)
    if id is not None:
        who, target = state[id], state[getattr(event, "target", id)]
        words = _deed(event, who, target, earlier)
        words = _result(event, state, earlier) if words is None else words
        if words is not None:
            aimed = target is not who and type(event) not in _RESULTS
            return Clause(who, words, target if aimed else None, event) if words else None
    text = _order_chosen(event, earlier) or tell(event, state)
    return Clause(None, text, event=event) if text else None


def _order_chosen(event: Event, earlier: list[Clause]) -> str | None:
    """The order of a round as its winner's choice, if nothing came between that and the roll."""
    won = earlier[-1].event if earlier else None
    if isinstance(event, rounds.OrderSet) and isinstance(won, rounds.InitiativeWon):
        return f"It chooses to go {'first' if event.first is won.side else 'second'}."
    return None


def _deed(event: Event, who: Miniature, target: Miniature, earlier: list[Clause]) -> str | None:
    """What a miniature does. Empty if it goes without saying, and None if the event is no deed."""
    match event:
        case movement.Moved(kind=kind, cost=cost, flying=flying):
            return f"{'flies' if flying else 'moves'} {inches(cost)}" if kind in _OWN_MOVES else ""
        case combat.Attacked():
            aimed = (c for c in earlier if _same(c.who, who) and _same(c.target, target))
            return "" if any(_declares(c, event) for c in aimed) else attack_verb(event)
        case combat.Answered(kind=kind):
            return "" if kind is DefenceKind.DODGE else ANSWERS.get(kind, "")
        case combat.SkillCast() | combat.SkillTriggered() | combat.TookEffect():
            if any(_same(c.who, who) and _uses(c.event, event.skill.id) for c in earlier):
                return ""
            verb = "casts" if isinstance(event, combat.SkillCast) else "uses"
            return f"{verb} {event.skill.name}" + ("" if target is who else " on")
        case withdrawal.Withdrew(guard=guard):
            return "flees the melee" if guard is None else "falls back"
    return _VERBS.get(type(event))


def _result(event: Event, state: State, earlier: list[Clause]) -> str | None:
    """What becomes of a miniature. Empty and None are as for `_deed`."""
    match event:
        case movement.Held(unable=unable) if unable:
            return _NO_FLIGHT[unable]
        case movement.Held(who=who):
            return "holds" if any(_says_may_flee(c, state[who]) for c in earlier) else ""
        case combat.Foiled(who=who) if state[who].fallen:
            return ""
        case combat.Wounded(wounds=wounds, kind=kind):
            return f"takes {count(wounds, 'wound')}{WOUNDS.get(kind, '')}"
        case combat.Healed(wounds=wounds):
            return f"regains {count(wounds, 'Wound')}"
        case combat.Fell(status=status):
            return FALLS.get(status, "falls")
        case ff.Damaged(damage=damage):
            return f"takes {damage} damage" if damage else "is unharmed"
        case ff.FFGained():
            return "gains 1 F/F"
        case rounds.ModeChanged(mode=Mode.DEFENSIVE):
            return "" if earlier else "stays where it is"
        case rounds.ModeChanged() if briefly_aggressive(event, state):
            charged = any(isinstance(c.event, movement.ChargeDeclared) for c in earlier)
            return _MAY_FLEE if charged else "is Aggressive for this turn"
        case rounds.ModeChanged():
            return "is ready again"
    return _RESULTS.get(type(event))
