"""Experience, advances and recruits."""

import pytest
from msgspec.structs import replace

from game.play.narration.campaign import history_lines
from game.rules.campaign.carry import next_encounter, score_so_far
from game.rules.campaign.recruiting import MORE_WHEN_BEHIND, POINTS_FOR_RECRUITS
from game.rules.careers import Deed, Ledger, Recruit
from game.rules.events.campaign import Advanced, Earned, Funded
from game.rules.events.combat import Fell
from game.rules.events.movement import Escaped
from game.rules.events.rounds import Claimed, Scored
from game.rules.game import Game
from game.rules.ids import Rule
from game.rules.memories import FF, Hardship
from game.rules.modules import position_of
from game.rules.profile import Profile
from game.rules.sides import Side, Tally
from game.rules.state import Ending, Outcome, Phase, Status
from tests.rules.campaign.test_campaign import ESCAPED, FOUGHT, TABLE, knack
from tests.rules.scripted import play_from, red, situation

LOST = Outcome(Side.BLUE, Ending.SCORE)
DEAD = {"status": Status.DEAD}
RECRUITS = (
    Recruit("thrall", Profile("Thrall"), 30),
    Recruit("champion", Profile("Champion"), POINTS_FOR_RECRUITS + 1),
    Recruit("ogre", Profile("Ogre", base=2), 30),
    Recruit("chief", Profile("Chief", role="leader"), 30, most_in_role=1),
)
LEDGER = Ledger(red_recruits=RECRUITS)


def camp(script="", outcome=FOUGHT, ledger=LEDGER, changes=(), hardship=0, **keys):
    def ended(state):
        for id, fields in dict(changes).items():
            state = state.changing(id, **fields)
        after = {"outcome": outcome, "hardship": Hardship(hardship), "ledger": ledger}
        return replace(state, phase=Phase.INTERLUDE, **after)

    return play_from(ended, script, **TABLE | {"scout": red(5)} | keys)


def battle(*events, ledger=LEDGER):
    """The state after some events, with the scout on a Control Point and its mate off it."""
    state = situation(**TABLE, scout=red(5), mate=red(15)).state
    layout = replace(state.layout, control_points=(state["scout"].at,))
    game = Game(position_of(replace(state, layout=layout, owners=(None,), ledger=ledger)))
    for event in events:
        game.emit(event)
    return game.state


def deeds(miniature):
    return [entry.deed for entry in miniature.history]


@pytest.mark.parametrize(
    ("event", "deed"),
    [
        (Escaped("", "scout", "foe"), Deed.ESCAPED),
        (Fell("", "foe", Status.INCAPACITATED, "scout"), Deed.FELLED),
        (Scored("", Side.RED, 1, 1, "scout"), Deed.SCORED),
        (Claimed("", 0, Side.RED), Deed.SCORED),
    ],
)
def test_campaign_experience_comes_once_for_each_kind_of_deed(event, deed):
    state = battle(event, event)
    assert (state["scout"].experience, deeds(state["scout"])) == (1, [deed])
    assert not state["mate"].experience and not state["foe"].experience
    assert not battle(event, ledger=None)["scout"].history


def test_campaign_experience_is_not_for_felling_a_comrade_or_the_fallen():
    down = Fell("", "foe", Status.INCAPACITATED, "mate")
    own, again = Fell("", "mate", Status.DEAD, "scout"), Fell("", "foe", Status.DEAD, "scout")
    assert not battle(down, own, again)["scout"].history


@pytest.mark.parametrize(
    ("outcome", "earned"),
    [(FOUGHT, [Deed.FOUGHT]), (LOST, [Deed.FOUGHT, Deed.BEATEN]), (ESCAPED, [])],
)
def test_campaign_experience_comes_of_a_battle_and_more_of_a_defeat(outcome, earned):
    assert deeds(camp(outcome=outcome).state["scout"]) == earned


def test_campaign_experience_goes_to_a_bearer():
    down = {"mate": {"status": Status.INCAPACITATED, "ff": (FF(1),) * 2}}
    keys = {"scout": red(5, physique=5), "mate": red(9)}
    scout = camp("scout carry mate", changes=down, hardship=1, **keys).state["scout"]
    assert history_lines(scout) == {1: "Came through the battle, carried Mate home."}


@pytest.mark.parametrize(
    ("memory", "left", "gained"),
    [("prowess", 3, (1, 0, 0)), ("resolve", 4, (0, 1, 0)), ("agility", 4, (0, 0, 2))],
)
def test_campaign_advance_gives_what_the_memorys_loss_would_take(memory, left, gained):
    before = camp().state["scout"].profile
    scout = camp(f"scout train {memory}", changes={"scout": {"experience": 5}}).state["scout"]
    assert replace(scout.profile, memories=()) == before.changed(*gained, range=0)
    assert ([each.name for each in scout.profile.memories], scout.experience) == ([memory], left)


def test_campaign_advance_adds_a_latent_skill_on_an_empty_aimline():
    scout = red(5, skills=[knack("Wary")], latent=[knack("Keen")])
    state = camp("scout learn keen", LOST, scout=scout).state
    kept = next_encounter(state, state)["scout"]
    assert [(skill.name, skill.aimline) for skill in kept.profile.skills] == [
        ("Wary", 1),
        ("Keen", 2),
    ]
    assert (kept.profile.latent, kept.experience, deeds(kept)[-1]) == ((), 0, Deed.LEARNT)


@pytest.mark.parametrize("line", ["scout train block", "scout train luck", "scout learn keen"])
def test_campaign_advance_must_exist_and_be_paid_for(line):
    assert camp(line, LOST).run.refusal.rule == Rule.CAMPAIGN_ADVANCE


@pytest.mark.parametrize(
    ("before", "behind"), [(Tally(), Side.BLUE), (Tally(0, 3), None), (Tally(0, 6), Side.RED)]
)
def test_campaign_recruits_give_more_to_the_side_behind_on_the_whole_score(before, behind):
    purse = camp(
        "foe train agility", ledger=Ledger(score=before, purse=Tally(5, 5))
    ).state.ledger.purse
    for side in Side:
        assert purse[side] == 5 + POINTS_FOR_RECRUITS + MORE_WHEN_BEHIND * (side is behind)


def test_campaign_recruits_take_the_places_of_the_dead_under_names_of_their_own():
    script = "scout replaced-by thrall;mate replaced-by thrall"
    state = camp(script, changes={"scout": DEAD, "mate": DEAD}, mate=red(9)).state
    start = next_encounter(state, replace(state, ledger=Ledger(2)))
    assert [m.name for m in start.standing(Side.RED)] == ["Thrall", "Thrall 2"]
    assert history_lines(start["scout"]) == {1: "Took the place of Scout."}
    assert (start.ledger.purse.red, start.ledger.score) == (POINTS_FOR_RECRUITS - 60, Tally(3, 0))


@pytest.mark.parametrize(
    ("key", "why"),
    [("champion", "costs"), ("ogre", "no wider"), ("chief", "another leader"), ("x", "no such")],
)
def test_campaign_recruits_must_be_on_the_list_be_paid_for_and_fit(key, why):
    scene = camp(f"scout replaced-by {key}", changes={"scout": DEAD}, mate=red(9, role="leader"))
    assert why in str(scene.run.refusal)


@pytest.mark.parametrize(("points", "name"), [(2, "Scout"), (3, "Chief")])
def test_campaign_recruits_may_replace_one_who_would_sit_out_but_not_the_fit(points, name):
    tired = {"scout": {"ff": (FF(1),) * points}}
    state = camp("scout replaced-by chief", changes=tired, scout=red(5, role="leader")).state
    assert [m.name for m in next_encounter(state, state).standing(Side.RED)] == [name]


def test_campaign_score_is_multiplied_by_the_stakes():
    assert score_so_far(camp(ledger=Ledger(stakes=2, score=Tally(1, 3))).state) == Tally(7, 3)


@pytest.mark.parametrize(
    ("before", "ledger", "souls"),
    [(Tally(), LEDGER, Tally(0, 3)), (Tally(0, 3), LEDGER, Tally()), (Tally(), None, Tally())],
)
def test_campaign_score_gives_the_side_behind_soul_dice(before, ledger, souls):
    last = camp(ledger=Ledger(score=before)).state
    assert next_encounter(last, replace(last, souls=Tally(), ledger=ledger)).souls == souls


def test_a_camp_with_no_ledger_has_no_growth():
    scene = camp(ledger=None, changes={"mate": DEAD}, mate=red(9))
    assert not [event for kind in (Earned, Advanced, Funded) for event in scene.of(kind)]
