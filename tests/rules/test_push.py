"""The effect `push`, in the rules, the log, the odds and the bots."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from game.analysis.bots.greedy import GreedyBot
from game.analysis.odds import Contingency, forecast
from game.content.problems import BadFile
from game.rules.answers import Cast, Dodge
from game.rules.sides import Tally
from tests.analysis.controllers import controller_after
from tests.rules.scripted import MISS, blue, effect, piece, play, red, refused, situation, skill
from tests.rules.test_random_games import MODULES, play_watched, start_of

SOULS = {"souls": {"red": 3, "blue": 3}}
PUSH = effect("push", inches=3)
GUST = skill("Gust", PUSH, aim="enemy", range=8)
RAM = skill("Ram", effect("strike"), PUSH, aim="enemy", range=8)
BASH = skill("Bash", effect("counter"), PUSH, use="reaction")


def gust(**table):
    return play(
        "mage cast gust scout", mage=red(10, skills=[GUST]), scout=blue(15), **SOULS, **table
    )


def test_skill_push_moves_the_enemy_straight_away_and_is_no_move():
    scene = gust()
    assert (scene["scout"].at, scene["scout"].moved) == ((18, 18), False)
    assert "Scout is moved 3″ by Mage. [skill.push]" in scene.log


@pytest.mark.parametrize(
    ("table", "x"),
    [
        ({"terrain": [piece("impassable", 17, 10, 18, 26)]}, 16.5),
        ({"terrain": [piece("obstacle", 17, 10, 17.5, 26)]}, 16.5),
        ({"terrain": [piece("difficult", 15, 10, 20, 26)]}, 18),
        ({"friend": blue(18)}, 17),
        ({"foe": red(18)}, 16.9),
    ],
)
def test_skill_push_stops_at_what_is_in_the_way_and_makes_no_contact(table, x):
    assert gust(**table)["scout"].at == (pytest.approx(x, abs=0.11), 18)


def test_skill_push_makes_no_contact_with_an_enemy():
    assert gust(foe=red(18))["scout"].at[0] < 16.95


def test_a_push_that_can_move_nobody_is_refused():
    table = {"mage": red(30, skills=[GUST]), "scout": blue(35.5)}
    assert refused("mage cast gust scout", **table, **SOULS) == "skill.cast"


@pytest.mark.parametrize(("attack", "x"), [([4, 1, 1, 1], 18), (MISS, 15), ([6, 6, 6, 6], 15)])
def test_an_attack_pushes_only_an_enemy_that_it_wounds_and_leaves_standing(attack, x):
    table = {"mage": red(10, skills=[RAM]), "scout": blue(15), "dice": attack + MISS}
    assert play("mage cast ram scout; scout dodge", **table, **SOULS)["scout"].at == (x, 18)


def test_a_reaction_pushes_the_attacker():
    table = {"raider": red(14), "scout": blue(15, skills=[BASH]), "dice": [*MISS, 4, 1, 1, 1]}
    scene = play("raider attack scout; scout cast bash", **table, **SOULS)
    assert scene["raider"].at == (11, 18)
    assert (
        "Scout's Bash: On a hit, it pushes the enemy straight back by 3″. [skill.push]" in scene.log
    )


@pytest.mark.parametrize("keys", [{}, {"use": "reaction"}, {"use": "passive"}])
def test_a_push_with_nobody_to_push_is_refused_in_the_file(keys):
    with pytest.raises(BadFile):
        situation(mage=red(10, skills=[skill("Gust", PUSH, **keys)]))


def test_the_odds_give_the_chance_of_a_push():
    mage = red(10, skills=[GUST, RAM], aggressive="1/4+")
    scout = blue(15, aggressive="1/6+", wounds=2)
    decision = controller_after("mage activate", mage=mage, scout=scout, **SOULS).decision
    assert forecast(decision, Cast("mage", "gust", "scout")).contingencies == {
        Contingency.DISPLACES: 1
    }
    rammed = forecast(decision, Cast("mage", "ram", "scout")).replies[Dodge("scout")]
    # A 4 or a 5 against a failed Dodge. A 6 would Waste it.
    assert rammed.contingencies[Contingency.DISPLACES] == Fraction(2, 6) * Fraction(5, 6)


def test_the_bot_pushes_an_enemy_off_a_control_point():
    def choice(control_point):
        # Too far off to Charge, which would contest the point as well.
        table = {"mage": red(10, skills=[GUST], move=0), "scout": blue(18, mode="defensive")}
        game = controller_after("mage activate", **table, control_points=[control_point], **SOULS)
        return GreedyBot(0).choose(game)

    assert choice([18, 19]) == Cast("mage", "gust", "scout")
    assert choice([21, 19]) != Cast("mage", "gust", "scout")


def all_pushing(seed):
    """The start of a game in which every miniature has every kind of push, and dice to pay."""
    skills = situation(mage=red(5, skills=[GUST, RAM, BASH])).state["mage"].profile.skills
    state = start_of(seed, ("wardens", "reavers"), modules=MODULES[seed % len(MODULES)])
    for who, miniature in state.miniatures.items():
        state = state.changing(who, profile=replace(miniature.profile, skills=skills, latent=()))
    return replace(state, souls=Tally(20, 20))


@pytest.mark.parametrize("seed", range(4))
def test_a_random_game_of_pushes_holds_the_invariants(seed):
    play_watched(all_pushing(seed), seed)
