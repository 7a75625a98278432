"""How each event looks and sounds."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist

from game.play.narration.rounds import verdict
from game.rules.events import Event, combat, missions, movement, rounds, withdrawal
from game.rules.events import fight_or_flight as ff
from game.rules.events.campaign import Earned
from game.rules.game import heading
from game.rules.kinds import MoveKind
from game.rules.missions import mission_of
from game.rules.state import Id, State
from game.rules.wording import inches, spelt_out
from game.table import CONTROL_POINT_RADIUS, Point
from game.ui.board import motions, paths
from game.ui.board.action import OngoingAction
from game.ui.board.nameplates import SKILL_COLOUR
from game.ui.board.visual_effects import (
    Announcement,
    FloatingText,
    Missile,
    Ripple,
    Slash,
    Sparks,
    VisualEffect,
)
from game.ui.kit.palette import BAD, GOLD, GOOD, MUTED, SAFE, TEXT, WARNING, Colour, team
from game.ui.sound import Cue

IMPACT = 0.42
"""The share of a blow or a shot at which it lands."""
WALK, RUN = 13.0, 19.0
"""Inches a second."""
ARMS_LENGTH = 0.3
REMARK = 0.45
REMARKS: dict[type[Event], tuple[str, Colour, Cue | None]] = {
    movement.ChargeDeclared: ("Charge!", WARNING, Cue.CHARGE),
    movement.Fled: ("Flees!", WARNING, Cue.FLEE),
    movement.Cornered: ("Cornered!", BAD, Cue.REFUSE),
    movement.Caught: ("Caught!", BAD, None),
    movement.Escaped: ("Out of reach", SAFE, None),
    movement.Redirected: ("Redirects!", WARNING, Cue.CHARGE),
    movement.Stayed: ("Stays put", TEXT, None),
    movement.ChargeFailed: ("Falls short", MUTED, None),
    combat.Foiled: ("Foiled!", MUTED, None),
    rounds.CalledUp: ("Next!", GOOD, Cue.SELECT),
    movement.Ambushed: ("Ambush!", WARNING, Cue.CHARGE),
    movement.AmbushFailed: ("Ambush fails", MUTED, None),
    withdrawal.Withdrew: ("Withdraws", TEXT, Cue.FLEE),
    withdrawal.FreeAttack: ("Free attack!", WARNING, None),
    ff.Strained: ("Strained", WARNING, None),
    ff.Survived: ("Lives!", GOOD, None),
    ff.Recovered: ("Stands up", GOOD, Cue.SELECT),
    ff.InstinctTook: ("Instinct!", WARNING, Cue.FLEE),
    ff.FFLost: ("−1 F/F", GOOD, None),
    Earned: ("Experience", GOOD, None),
}
"""Events that are a word over the miniature that they are about."""
NEWS: dict[type[Event], str] = {
    withdrawal.Surprised: "{} is surprised",
    withdrawal.FreeTurn: "{} takes a free turn",
    withdrawal.AvoidDeclared: "{} tries to Avoid",
    withdrawal.AvoidFailed: "{} cannot get away",
    withdrawal.Overtaken: "{} is overtaken",
    withdrawal.LeadChanged: "{} is pursued",
}
"""Events that are proclaimed of a side."""
SECONDS: dict[type[Event], float] = {
    **dict.fromkeys(REMARKS, REMARK),
    **dict.fromkeys(NEWS, 1.2),
    **dict.fromkeys((combat.Wounded, combat.Unharmed, ff.Damaged), 0.65),
    **dict.fromkeys((combat.Healed, combat.Fell, ff.FFGained, rounds.Claimed), 0.55),
    combat.Attacked: 0.25,
    combat.SkillCast: 0.7,
    combat.SkillTriggered: 0.7,
    combat.TookEffect: 0.45,
    combat.Displaced: 0.45,
    movement.Faced: 0.12,
    rounds.Activated: 0.16,
    rounds.Rolled: 0.9,
    rounds.Deployed: 0.7,
    rounds.RoundBegan: 1.2,
    rounds.RoundEnded: 0.4,
    rounds.Scored: 0.55,
    rounds.GameEnded: 1.8,
    **dict.fromkeys((missions.LeftTable, missions.Arrived), 0.5),
    **dict.fromkeys((missions.TokenPlaced, missions.TokenRemoved), 0.55),
    **dict.fromkeys((missions.TokenTaken, missions.TokenDropped), 0.55),
}


@dataclass(frozen=True)
class Animation:
    """One event's animation."""

    motion: motions.Motion = motions.still
    effects: Sequence[VisualEffect] = ()
    cues: Sequence[tuple[float, Cue | None]] = ()
    """Each with the share of the way through at which it sounds."""
    focus: Sequence[Point] = ()
    """What the camera should show."""


def seconds(event: Event) -> float:
    """How long an event takes at the usual speed. Bookkeeping takes no time."""
    if isinstance(event, movement.Moved):
        long = paths.length(event.path)
        return 0.2 + long / (WALK if event.kind is MoveKind.MOVE else RUN) if long else 0
    return SECONDS.get(type(event), 0)


def animation_of(event: Event, state: State, action: OngoingAction) -> Animation:
    """An event's animation, from the state and the action before it."""
    who: Id | None = getattr(event, "who", None)
    if isinstance(event, rounds.Rolled):
        return Animation(cues=[(0, Cue.DICE)])
    if (animation := _of_the_mission(event, state)) is not None:
        return animation
    if who is None:
        return _of_the_table(event, state)
    if state[who].at is None:
        return Animation()
    if isinstance(event, combat.Wounded | combat.Unharmed | ff.Damaged):
        return _blow(event, state, action)
    if isinstance(event, combat.TookEffect | combat.Displaced):
        return _of_an_effect(event, state)
    return _of_a_miniature(event, state, who)


def _of_an_effect(event: combat.TookEffect | combat.Displaced, state: State) -> Animation:
    who = state[event.who]
    at = who.centre
    if isinstance(event, combat.Displaced):
        slide = motions.slide(state, {who.id: (event.path[-1], who.heading)})
        return Animation(slide, [Sparks(at, SKILL_COLOUR)], [(0, Cue.HIT)], event.path)
    other = state[event.target].at or at
    word = FloatingText(at, event.skill.name, SKILL_COLOUR)
    ripple = Ripple(other, 0.4, 1.7, SKILL_COLOUR)
    return Animation(motions.hop(who), [word, ripple], [(0, Cue.SKILL)], [at, other])


def _of_a_miniature(event: Event, state: State, id: Id) -> Animation:
    who = state[id]
    at, radius = who.centre, who.radius
    other = state[getattr(event, "target", id)].at or at
    if type(event) in REMARKS:
        text, colour, cue = REMARKS[type(event)]
        motion = motions.hop(who)
        return Animation(motion, [FloatingText(at, text, colour)], [(0, cue)], [at, other])
    match event:
        case movement.Moved(path=path, flying=flying):
            steps = 0 if flying else max(1, round(seconds(event) / 0.2))
            cues = [(n / steps, Cue.STEP) for n in range(steps)]
            return Animation(motions.travel(who, event), cues=cues, focus=path)
        case movement.Faced():
            return Animation(motions.turn(who, event.heading))
        case rounds.Activated():
            ripple = Ripple(at, radius, radius + 0.7, GOLD, seconds=0.35)
            return Animation(motions.hop(who), [ripple], [(0, Cue.SELECT)], [at])
        case combat.Attacked():
            return Animation(motions.hop(who), focus=[at, other])
        case combat.SkillCast(skill=skill) | combat.SkillTriggered(skill=skill):
            effects: list[VisualEffect] = [FloatingText(at, skill.name, SKILL_COLOUR)]
            effects += [Ripple(other, 0.4, 1.7, SKILL_COLOUR, delay=d) for d in (0.25, 0.42)]
            if other != at:
                effects.append(Missile(at, other, SKILL_COLOUR, seconds=0.25))
            return Animation(motions.hop(who), effects, [(0, Cue.SKILL)], [at, other])
        case combat.Healed(wounds=wounds):
            glow = Ripple(at, radius + 0.9, radius, GOOD)
            return Animation(effects=[glow, FloatingText(at, f"+{wounds}", GOOD, 30)], focus=[at])
        case combat.Fell(status=status):
            word = FloatingText(at, status.capitalize(), MUTED, delay=0.25)
            return Animation(motions.topple(who), [word], [(0.3, Cue.FALL)], [at])
        case ff.FFGained(point=point, replaces=lost):
            text = f"{point.source.capitalize()}: " + (f"{lost} lost" if lost else "1 F/F")
            shock = Ripple(at, radius + 0.9, radius, BAD)
            return Animation(effects=[shock, FloatingText(at, text, BAD)], focus=[at])
    return Animation()


def _blow(
    event: combat.Wounded | combat.Unharmed | ff.Damaged, state: State, action: OngoingAction
) -> Animation:
    who, by, lands = state[event.who], state[event.by], IMPACT * seconds(event)
    at = who.centre
    match event:
        case combat.Wounded(wounds=wounds):
            hurt, word = True, FloatingText(at, f"−{wounds}", BAD, 32, delay=lands)
        case ff.Damaged(damage=damage) if damage:
            hurt, word = True, FloatingText(at, f"{damage} damage", BAD, 22, delay=lands)
        case _:
            text = "Blocked" if isinstance(event, ff.Damaged) else "Unharmed"
            hurt, word = False, FloatingText(at, text, SAFE, delay=lands)
    effects: list[VisualEffect] = [Sparks(at, BAD if hurt else TEXT, delay=lands), word]
    impact = IMPACT, Cue.HIT if hurt else Cue.PARRY
    if by.at is None or by is who:
        return Animation(effects=effects, cues=[impact], focus=[at])
    attack, apart = action.attack, dist(by.at, at)
    magic = attack is not None and attack.weapon is combat.Weapon.SKILL and attack.who == by.id
    close = apart - by.radius - who.radius < ARMS_LENGTH and not magic
    if close:
        swing = Slash(by.at, heading(by.at, at), apart, seconds=lands, delay=lands / 3)
        effects.insert(0, swing)
    else:
        effects.insert(0, Missile(by.at, at, SKILL_COLOUR if magic else None, seconds=lands))
    motion = motions.blow(by, who, IMPACT, lunge=close, hurt=hurt)
    return Animation(motion, effects, [(0, Cue.BLOW if close else Cue.SHOT), impact], [by.at, at])


def _of_the_mission(event: Event, state: State) -> Animation | None:
    match event:
        case rounds.Scored():
            return _scoring(event, state)
        case missions.Arrived(who=who, at=at, heading=bearing):
            return Animation(
                motions.set_down({who: at}, bearing), cues=[(0.5, Cue.STEP)], focus=[at]
            )
        case missions.LeftTable(who=who) if spot := state[who].at:
            return Animation(motions.lift_off([state[who]]), focus=[spot])
        case missions.TokenPlaced(token=token, at=at):
            return _token_news(at, f"The {spelt_out(token)}")
        case missions.TokenTaken(token=token, who=who) if spot := state[who].at:
            return _token_news(spot, f"Takes the {spelt_out(token)}")
        case missions.TokenDropped(token=token, at=at):
            return _token_news(at, f"Drops the {spelt_out(token)}")
    return None


def _scoring(scored: rounds.Scored, state: State) -> Animation:
    """The points rise from whoever earned them, or else from where the mission awards them."""
    awards = [each for each in mission_of(state).awards(state) if each.side is scored.side]
    if scored.who is not None:
        sources = [(state[scored.who].at, scored.points)]
    elif scored.points == sum(each.points for each in awards):
        sources = [(each.at, each.points) for each in awards]
    else:
        sources = []
    colour = team(scored.side).light
    words = [FloatingText(at, f"{points:+}", colour, 32) for at, points in sources if at]
    return Animation(effects=words, cues=[(0, Cue.CAPTURE if scored.points else None)])


def _token_news(at: Point, text: str) -> Animation:
    effects = [Ripple(at, 0.4, 1.8, GOLD, seconds=0.6), FloatingText(at, text, GOLD)]
    return Animation(effects=effects, cues=[(0, Cue.CAPTURE)], focus=[at])


def _of_the_table(event: Event, state: State) -> Animation:
    points, long = state.layout.control_points, seconds(event)
    match event:
        case rounds.Deployed(spots=spots, heading=bearing):
            cues = [(share, Cue.STEP) for share in (0.3, 0.6, 0.9)]
            return Animation(
                motions.set_down(spots, bearing), cues=cues, focus=list(spots.values())
            )
        case rounds.Claimed(point=index, side=side):
            at, colour = points[index], team(side).light
            ripple = Ripple(at, 0.5, CONTROL_POINT_RADIUS + 0.8, colour, seconds=0.8)
            word = FloatingText(at, f"{side.label} takes it", colour)
            return Animation(effects=[ripple, word], cues=[(0, Cue.CAPTURE)], focus=[at])
        case rounds.RoundBegan(round=number):
            last = "The last round" if number == state.last_round else f"of {state.last_round}"
            announcement = Announcement(f"Round {number}", last, seconds=long)
            return Animation(effects=[announcement], cues=[(0, Cue.ROUND)])
        case rounds.RoundEnded(removed=removed):
            return Animation(motions.lift_off([state[id] for id in removed if state[id].at]))
        case rounds.GameEnded(outcome=outcome):
            winner = outcome.winner
            title = "No winner" if winner is None else f"{winner.label} wins"
            announcement = Announcement(
                title, verdict(outcome, state), team(winner).light, seconds=long
            )
            return Animation(effects=[announcement], cues=[(0, Cue.VICTORY)])
    return _news(event, state)


def _news(event: Event, state: State) -> Animation:
    side = getattr(event, "side", None)
    if side is None or type(event) not in NEWS:
        return Animation()
    lead = f"The lead is {inches(event.lead)}" if isinstance(event, withdrawal.LeadChanged) else ""
    title = NEWS[type(event)].format(side.label)
    announcement = Announcement(title, lead, team(side).light, seconds=seconds(event))
    back = event.places if isinstance(event, withdrawal.Overtaken) else {}
    return Animation(motions.slide(state, back), [announcement], [(0, Cue.TURN)])
