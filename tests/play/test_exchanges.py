"""The log's short form, and a round's recap."""

from functools import cache
from importlib.resources import files

import pytest
from msgspec.structs import replace

from game.play.narration import narrate
from game.play.narration.clauses import clauses_of, joined
from game.play.narration.exchanges import Story
from game.play.narration.recap import recap_of
from game.recording.reading import read_recording
from game.recording.timeline import Timeline
from game.rules.core.defence import SKILL_FOILED
from game.rules.events import combat, movement, rounds
from game.rules.ids import Rule
from game.rules.kinds import HarmKind, NoFlight
from game.rules.sides import Side
from game.rules.state import Mode, Status
from tests.rules.scripted import blue, red, situation

GAMES = "1-three-a-side", "2-the-market-square", "3-nerve-in-the-ruin"


@cache
def moments(name):
    """The story, the event and the state after each event of a shipped game."""
    timeline = Timeline(read_recording(files("assets") / "recordings" / f"{name}.jsonl").recording)
    story, found = Story(), []
    for _, event, before in timeline.walk():
        story = story.after(event, before)
        found.append((story, event, event.apply(before)))
    return timeline.recording, found


@pytest.mark.parametrize("name", GAMES)
def test_opened_exchanges_are_the_whole_log_and_shut_ones_have_no_dice(name):
    recording, found = moments(name)
    story = found[-1][0]
    whole = list(narrate(recording.header.start, recording.events()))
    assert [each.sentence for each in story.told()] == whole
    assert len(story.exchanges) < len(whole) / 3
    assert not any(" rolls " in each.summary for each in story.exchanges)


@pytest.mark.parametrize("name", GAMES)
def test_the_short_form_keeps_every_fall_skill_and_score(name):
    for exchange in moments(name)[1][-1][0].exchanges:
        falls = {t.event.who: t.event for t in exchange.told if isinstance(t.event, combat.Fell)}
        for _, event, before, said in exchange.told:
            if event in falls.values():
                assert before[event.who].name in exchange.summary
                assert said.text.split()[-1].rstrip(".") in exchange.summary
            elif isinstance(event, combat.SkillCast | combat.SkillTriggered | combat.TookEffect):
                assert event.skill.name in exchange.summary
            elif isinstance(event, rounds.Scored | rounds.Claimed):
                assert said.text in exchange.summary


def short_form(*events):
    state = moments(GAMES[0])[1][0][2]
    return joined(clauses_of((event, state) for event in events))


@pytest.mark.parametrize("unable", [None, *NoFlight])
def test_the_short_form_says_why_a_charged_miniature_had_no_choice_to_flee(unable):
    who = next(iter(moments(GAMES[0])[1][0][2].miniatures))
    said = short_form(movement.Held(Rule.FLEE_WHO, who, unable))
    assert "flee" in said.lower() if unable else not said


@pytest.mark.parametrize(("first", "order"), [(Side.BLUE, "first"), (Side.RED, "second")])
def test_the_order_of_a_round_is_told_as_the_choice_of_the_initiatives_winner(first, order):
    won = rounds.InitiativeWon(Rule.ROUND_INITIATIVE, Side.BLUE)
    said = short_form(won, rounds.OrderSet(Rule.ROUND_INITIATIVE, first))
    assert said == f"Blue wins the initiative. It chooses to go {order}."


def test_one_that_has_fallen_is_not_also_said_to_be_foiled():
    fell, after = next((e, s) for _, e, s in moments(GAMES[1])[1] if isinstance(e, combat.Fell))
    other = next(m.id for m in after.miniatures.values() if m.standing)
    assert not clauses_of([(combat.Foiled(SKILL_FOILED, fell.who, other), after)])
    assert clauses_of([(combat.Foiled(SKILL_FOILED, other, fell.who), after)])


@pytest.mark.parametrize("weapon", list(combat.Weapon))
def test_a_cast_on_an_enemy_stands_for_no_attack_but_the_skills_own(weapon):
    cast = next(e for _, e, _ in moments(GAMES[1])[1] if isinstance(e, combat.SkillCast))
    state = situation(a=red(5), b=blue(10)).state
    events = (
        combat.SkillCast(cast.rule, "a", cast.skill, "b"),
        combat.Attacked(Rule.SKILL_ATTACK, "a", "b", weapon),
    )
    then = {"melee": " and attacks B", "shot": " and shoots B", "skill": ""}[weapon]
    said = joined(clauses_of((event, state) for event in events))
    assert said == f"A casts {cast.skill.name} on B{then}."


def test_the_last_move_is_the_other_sides_latest_turn():
    acted = {}
    for story, event, state in moments(GAMES[1])[1]:
        if isinstance(event, rounds.Activated):
            move = story.last_move(state)
            assert (move and move.actor.id) == acted.get(state.turn.other)
            acted[state.turn] = event.who
    assert set(acted) == set(Side)


def test_a_recap_has_what_scored_and_fell_in_its_own_round_alone():
    fell = scored = 0
    for story, event, state in moments(GAMES[1])[1]:
        fell += isinstance(event, combat.Fell)
        scored += isinstance(event, rounds.Scored)
        if isinstance(event, rounds.RoundEnded):
            recap = recap_of(story, state)
            assert (recap.round, recap.score) == (event.round, state.score)
            assert (len(recap.fallen), len(recap.scored)) == (fell, scored)
            named = sum(
                said.text.count("ern") + said.text.count("central") for said in recap.scored
            )
            assert named == sum(owner is not None for owner in state.owners)
            fell = scored = 0


def test_a_fall_in_the_crossfire_says_so():
    state = situation(a=red(5, range=20), b=red(10)).state
    stray = combat.Wounded(Rule.SHOOT_CROSSFIRE, "b", "a", 3, 0, kind=HarmKind.CROSSFIRE)
    fell = combat.Fell(Rule.SHOOT_CROSSFIRE, "b", Status.WASTED, "a")
    assert joined(clauses_of([(stray, state), (fell, state)])) == "B is Wasted in the crossfire."


@pytest.mark.parametrize(
    ("sequel", "words"),
    [
        (movement.Fled(Rule.FLEE_WHO, "b", "a"), "flees"),
        (movement.Held(Rule.FLEE_WHO, "b"), "holds"),
        (movement.Held(Rule.FLEE_WHO, "b", NoFlight.TOO_LATE), "is reached too soon to Flee"),
    ],
)
def test_one_that_has_fled_or_held_is_no_longer_said_to_be_able_to_flee(monkeypatch, sequel, words):
    monkeypatch.setattr("game.play.narration.clauses.briefly_aggressive", lambda *_: True)
    state = situation(a=red(5), b=blue(10)).state
    charge = next(e for _, e, _ in moments(GAMES[1])[1] if isinstance(e, movement.ChargeDeclared))
    rallied = [
        (replace(charge, who="a", target="b"), state),
        (rounds.ModeChanged(Rule.FLEE_WHO, "b", Mode.AGGRESSIVE), state),
    ]
    assert joined(clauses_of(rallied)) == "A charges B, who may Flee."
    assert joined(clauses_of([*rallied, (sequel, state)])) == f"A charges B, who {words}."
