"""Fatigue, load, the interlude and what carries over."""

import pytest
from msgspec.structs import replace

from game.rules.campaign.carry import next_encounter, points, total
from game.rules.campaign.fatigue import load
from game.rules.events.combat import Fell
from game.rules.events.fight_or_flight import Carried, Fatigued, FFGained
from game.rules.memories import FF as Point
from game.rules.memories import Hardship, Source
from game.rules.sides import Side, Tally
from game.rules.state import Ending, Outcome, Phase, Status
from tests.rules.scripted import FF, WITHDRAWAL, blue, effect, play_from, red, situation, skill

FOUGHT = Outcome(Side.RED, Ending.SCORE)
ESCAPED = Outcome(None, Ending.AVOIDED, (Side.RED,))
TABLE = {"modules": FF + WITHDRAWAL, "reserves": False, "foe": blue(30, physique=5, vitality=5)}
PACK = [{"name": "Pack", "size": 7}]
HELD = Point(4, Source.CONTROL, controller="foe")


def knack(name, faculty="physique", aimline=1):
    return skill(name, effect("fly"), use="passive", faculty=faculty, aimline=aimline)


def after(hardship, script="", outcome=FOUGHT, changes=(), **keys):
    """The interlude after an encounter, with some fields of some miniatures changed."""

    def ended(state):
        for id, fields in dict(changes).items():
            state = state.changing(id, **fields)
        return replace(state, phase=Phase.INTERLUDE, outcome=outcome, hardship=hardship)

    return play_from(ended, script, **TABLE | keys)


def fatigue(scene):
    return {tired.who: tired.total for tired in scene.of(Fatigued) if tired.who != "foe"}


@pytest.mark.parametrize(
    ("hardship", "gained"),
    [(Hardship(3), 1), (Hardship(3, 2, -1), 2), (Hardship(1), 0), (Hardship(0, 5, 5), 0)],
)
def test_ff_fatigue_is_hardship_and_load_less_physique(hardship, gained):
    scene = after(hardship, scout=red(5, physique=4, items=PACK))
    assert (fatigue(scene), len(scene.of(FFGained))) == ({"scout": gained}, gained)


def test_ff_fatigue_takes_genius_passion_insight_physique_and_then_nothing():
    skills = [knack("I", "insight", 2), knack("G", "genius", 4), knack("P", "passion", 6)]
    scout = red(5, physique=5, skills=skills, memories=[{"name": "block", "aimline": 8}])
    scene = after(Hardship(5, 5), scout=scout, changes={"foe": {"at": None}}, dice=[9])
    gained = [(event.replaces, event.point.aimline) for event in scene.of(FFGained)]
    assert gained == [("G", 4), ("P", 6), ("I", 2), ("Block", 8), (None, 9)]
    assert scene.dice_rolled == 1


def test_ff_fatigue_picks_at_random_within_a_faculty():
    scout = red(5, skills=[knack("A", "genius"), knack("B", "genius", 7), knack("C")])
    assert [e.replaces for e in after(Hardship(3), scout=scout, dice=[2]).of(FFGained)] == ["B"]


def test_ff_fatigue_spares_those_who_sat_out_and_they_carry_nobody():
    table = {"sitter": red(5, physique=5), "scout": red(7), "down": red(9, ff=[1, 1])}
    sat_out = {"sitter": {"at": None}}
    assert after(Hardship(2), **table, changes=sat_out).options == {"scout carry down", "red pass"}
    scene = after(Hardship(2), "scout carry down", **table, changes=sat_out)
    assert fatigue(scene) == {"scout": 3, "down": 0}


@pytest.mark.parametrize(("roll", "status"), [([1, 1, 10], "incapacitated"), ([1, 1, 1], "dead")])
def test_ff_death_between_encounters_is_rolled_on_physique(roll, status):
    scene = after(Hardship(4), scout=red(5, vitality=5, physique=3, ff=[1, 1, 1]), dice=[5, *roll])
    assert (scene["scout"].status, scene.dice_rolled, scene.souls) == (status, 4, (0, 0))


def test_ff_incapacity_between_encounters_is_by_physique():
    tough, frail = (
        red(5, vitality=2, physique=3, ff=[1, 2]),
        red(7, vitality=3, physique=2, ff=[1, 2]),
    )
    scene = after(Hardship(), tough=tough, frail=frail)
    assert (scene["tough"].status, scene["frail"].status) == ("standing", "incapacitated")


@pytest.mark.parametrize(
    ("size", "bearer", "weight"),
    [
        (2.5, 10, 0),
        (4.9, 10, 0),
        (5, 10, 1),
        (6.9, 10, 1),
        (7, 10, 2),
        (8.9, 10, 2),
        (9, 10, 3),
        (10, 10, 3),
        (11, 10, 4),
        (7, 15, 0),
        (7.5, 15, 1),
        (4.1, 4.2, 2),
    ],
)
def test_ff_load_at_each_boundary(size, bearer, weight):
    assert load(size, bearer) == weight


BEARERS = {"weak": red(3, physique=2), "strong": red(5, physique=4)}
DOWN = {"small": red(9, size=5, ff=[1, 1]), "big": red(11, size=12, ff=[1, 1])}
LUCKY = [10] * 20


def loads(scene):
    return {tired.who: tired.loads for tired in scene.of(Fatigued) if tired.loads}


def test_campaign_bearers_are_chosen_by_the_owner_for_the_largest_first():
    table = BEARERS | DOWN | {"dice": LUCKY}
    assert after(Hardship(1), **table).options == {"strong carry big", "weak carry big", "red pass"}
    assert after(Hardship(1), "weak carry big", **table).options == {
        "strong carry small",
        "red pass",
    }
    scene = after(Hardship(1), "weak carry big; strong carry small", **table)
    assert loads(scene) == {"weak": (("Big", 4),), "strong": (("Small", 1),)}


@pytest.mark.parametrize("line", ["weak carry small", "big carry small"])
def test_campaign_bearers_stand_and_carry_one_each(line):
    scene = after(Hardship(1), f"weak carry big; {line}", **BEARERS, **DOWN)
    assert scene.result["refused"] == "campaign.bearers"


def test_campaign_bearers_one_that_is_left_loads_nobody_and_does_not_rest():
    scene = after(Hardship(1), "red pass; strong carry small; small rest 1", **BEARERS, **DOWN)
    assert loads(scene) == {"strong": (("Small", 1),)}
    assert (len(scene["big"].ff), len(scene["small"].ff)) == (2, 1)
    assert scene.state.phase is Phase.OVER


@pytest.mark.parametrize(("hardship", "bearers"), [(Hardship(), BEARERS), (Hardship(1), {})])
def test_campaign_bearers_with_no_load_or_nobody_free_all_rest(hardship, bearers):
    scene = after(hardship, "small rest 1; big rest 1", **bearers, **DOWN)
    assert (len(scene["big"].ff), len(scene["small"].ff), scene.of(Carried)) == (1, 1, [])


def test_campaign_between_control_ends_before_anyone_is_judged_or_carried():
    held = {"ff": (HELD, replace(HELD, controller="second")), "status": Status.INCAPACITATED}
    changes = {"scout": held, "frail": held | {"status": Status.STANDING}}
    table = {"scout": red(5), "frail": red(7, vitality=3, physique=1), "bearer": red(9)}
    scene = after(Hardship(1), **table, second=blue(28), changes=changes)
    assert all(scene[id].standing and not scene[id].ff for id in table)
    assert not scene.of(Fell)


def test_campaign_between_rests_off_one_point_of_the_owners_choice():
    table = {"scout": red(5, ff=[2, 6])}
    assert after(Hardship(), **table).options == {"scout rest 1", "scout rest 2"}
    scene = after(Hardship(), "scout rest 1", **table)
    assert ([p.aimline for p in scene["scout"].ff], scene["scout"].status) == ([6], "standing")
    assert after(Hardship(), "scout rest 3", **table).result["refused"] == "campaign.between"


def test_campaign_between_swaps_a_working_skill_and_leaves_ff_alone():
    skills, latent = [knack("Old", aimline=4), knack("Lost", aimline=2)], [knack("New", aimline=9)]
    scout = red(5, vitality=3, physique=3, skills=skills, latent=latent, ff=[2, 7])
    assert after(Hardship(), "scout rest 2", scout=scout).options == {
        "scout swap old new",
        "red pass",
    }
    swapped = after(Hardship(), "scout rest 2; scout swap old new", scout=scout)["scout"]
    assert [(s.name, s.aimline) for s in swapped.profile.skills] == [("New", 4), ("Lost", 2)]
    assert ([s.name for s in swapped.profile.latent], swapped.ff) == (
        ["Old"],
        (Point(2, memory="lost"),),
    )
    scene = after(Hardship(), "scout rest 2; scout swap lost new", scout=scout)
    assert scene.result["refused"] == "campaign.between"


def test_campaign_carry_keeps_ff_and_deaths_and_benches_by_either_measure():
    table = {
        "hurt": red(3, ff=[4], mode="defensive"),
        "frail": red(5, vitality=3, physique=1, ff=[4]),
        "faint": red(7, vitality=1, physique=3, ff=[4]),
        "gone": red(9),
    }
    last = situation(**TABLE, **table).state.changing("gone", status=Status.DEAD)
    state = next_encounter(last, last)
    statuses = ["standing", "incapacitated", "incapacitated", "dead"]
    assert [state[id].status for id in table] == statuses
    assert (state["hurt"].ff, state["hurt"].at) == (last["hurt"].ff, None)


@pytest.mark.parametrize(("foe", "winner"), [(blue(30), "blue"), (blue(30, ff=[1, 1]), None)])
def test_campaign_carry_a_side_that_can_field_nobody_forfeits(foe, winner):
    def next_one(last):
        return next_encounter(last, replace(last, hardship=Hardship(9)))

    table = TABLE | {"scout": red(5, ff=[1, 1]), "foe": foe, "avoidable": True, "start": "round"}
    scene = play_from(next_one, **table)
    assert (scene.state.outcome, scene.dice_rolled) == (Outcome(winner, Ending.FORFEIT), 0)


@pytest.mark.parametrize(
    ("outcome", "score"),
    [
        (FOUGHT, (3, 0)),
        (Outcome(Side.BLUE, Ending.FORFEIT), (0, 3)),
        (Outcome(None, Ending.TIE), (1, 1)),
        (ESCAPED, (0, 1)),
        (Outcome(None, Ending.AVOIDED, tuple(Side)), (0, 0)),
    ],
)
def test_campaign_score(outcome, score):
    assert points(outcome) == Tally(*score)
    assert total([outcome, FOUGHT]) == Tally(score[0] + 3, score[1])


@pytest.mark.parametrize(("pursued", "gained"), [(False, 0), (True, 1 + 1 + 2 - 3)])
def test_campaign_score_fatigue_of_an_escape_is_one_only_after_a_pursuit(pursued, gained):
    table = {"scout": red(5, physique=3, items=PACK), "hound": blue(9, physique=3, items=PACK)}
    scene = after(Hardship(9, 1), outcome=replace(ESCAPED, pursued=pursued), **table)
    assert fatigue(scene) == {"scout": gained, "hound": gained}
