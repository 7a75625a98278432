"""Changes to a position's modules, and to where in the game it stands."""

from dataclasses import replace as redraft

from msgspec.structs import replace

from game.content.scenario_loading import modules_in_play
from game.content.situation import Start, phase_of, start_of
from game.content.warband import under
from game.play.sandbox.draft import Draft
from game.play.sandbox.edits import tidied
from game.rules.fight_or_flight.working_memories import needs_module
from game.rules.missions import mission_of, missions
from game.rules.profile import MOST_SKILLS, Skill
from game.rules.state import Id, Miniature, Module, State, Status, Token


def with_module(draft: Draft, module: Module, on: bool) -> Draft:
    """A draft with a module on or off, and nothing left that only makes sense the other way."""
    state = draft.state
    if module is Module.WITHDRAWAL and not on:
        state = with_avoid(state, False)
        state = state.having(
            *(replace(m, withdrew=False, fled=False, guard=None) for m in state.miniatures.values())
        )
    chosen = {*state.modules, module} if on else {*state.modules} - {module}
    modules = modules_in_play(tuple(chosen), state.avoidable)
    state = replace(state, modules=modules)
    skills = {id: _all_skills(draft, id) for id in state.miniatures}
    if module is Module.FIGHT_OR_FLIGHT:
        for m in state.miniatures.values():
            profile = under(replace(m.profile, skills=skills[m.id]), modules)
            state = state.having(_harmed_anew(replace(m, profile=profile), on))
        state = replace(state, hardship=None)
    return redraft(draft, state=tidied(state), skills=skills)


def _all_skills(draft: Draft, id: Id) -> tuple[Skill, ...]:
    """A miniature's skills as last edited, and those that are left out, each in its old place."""
    profile, before = draft.state[id].profile, draft.skills.get(id, ())
    if Module.FIGHT_OR_FLIGHT in draft.state.modules:
        return profile.skills
    taken = {skill.id for skill in (*profile.skills, *profile.latent)}
    left_out = [skill for skill in before if needs_module(skill) and skill.id not in taken]
    skills = (*profile.skills, *left_out[: MOST_SKILLS - len(profile.own_skills)])
    places = {skill.id: place for place, skill in enumerate(before)}
    return tuple(sorted(skills, key=lambda each: (each.warband, places.get(each.id, len(before)))))


def _harmed_anew(m: Miniature, by_ff: bool) -> Miniature:
    """Wounds and F/F do not convert: the standing are made whole, and the fallen stay down."""
    down = Status.DEAD if by_ff else Status.WASTED
    wounds = m.profile.wounds if by_ff or not m.fallen else 0
    return replace(m, wounds=wounds, ff=(), damage=0, status=down if m.fallen else m.status)


def with_mission(draft: Draft, id: str) -> Draft:
    """A draft under another mission, with what that places. The Control Points come back."""
    state, mission = draft.state, missions()[id]
    layout = state.layout
    maps = () if draft.map is None else draft.map.layout.control_points
    points = layout.control_points or draft.put_by or maps
    layout = mission.lay_out(replace(layout, control_points=points))
    kept = layout.control_points == state.layout.control_points
    owners = state.owners if kept else (None,) * len(layout.control_points)
    if state.last_round == mission_of(state).rounds:  # Any other length is the player's choice.
        state = in_round(state, state.round, mission.rounds)
    state = replace(state, mission=id, layout=layout, owners=owners, tokens=mission.tokens(layout))
    return redraft(draft, state=state, put_by=() if layout.control_points else points)


def with_tokens_dropped(state: State, before: State) -> State:
    """An edited state, in which a token whose bearer no longer stands lies where that stood."""
    for token in state.tokens:
        if token.bearer is not None and token.bearer in before.miniatures:
            bearer = state.miniatures.get(token.bearer)
            if bearer is None or not bearer.standing:
                state = state.having_token(Token(token.id, before[token.bearer].at))
    return state


def with_avoid(state: State, avoidable: bool) -> State:
    """A state in which the encounter can be avoided, or cannot."""
    modules = modules_in_play(state.modules, avoidable)
    changed = replace(state, avoidable=avoidable, modules=modules, surprised=(), avoiding=None)
    return beginning(changed, start_of(state))


def in_round(state: State, round: int, last: int) -> State:
    """A state in another round, or of another length."""
    return beginning(replace(state, round=round, last_round=max(round, last)), start_of(state))


def beginning(state: State, start: Start) -> State:
    """A state that begins at another step."""
    return replace(state, phase=phase_of(start, state.avoidable, state.round))
