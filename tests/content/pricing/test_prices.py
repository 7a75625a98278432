from math import ceil, isfinite
from random import Random

import pytest
from msgspec import convert
from msgspec.structs import replace

from game.content.pricing.formula import exact_price
from game.content.pricing.list_limits import STANDARD_LIMITS, STANDARD_POINTS
from game.content.pricing.occasions import MOMENTS_A_ROUND, ROUNDS_COVERED
from game.content.pricing.prices import list_price, profile_price, skill_price
from game.content.pricing.rating import TROOPER
from game.content.pricing.weights import fitted_weights
from game.rules.effects import every_effect
from game.rules.effects.base import Effect
from game.rules.parts.duration import Duration
from game.rules.parts.when import When
from game.rules.profile import Pool, Profile, Skill
from tests.rules.random_skills import random_skill

ARCHER = replace(TROOPER, range=12)
WEAKEST = Profile(move=0, aggressive=Pool(1, 6), defensive=Pool(1, 6), wounds=1, vitality=1)
STRONGEST = Profile(move=100, aggressive=Pool(30, 2), defensive=Pool(30, 2), wounds=99, range=100)
MORE_DICE = {"effect": "boost", "dice": 2}
WOUND = {"effect": "wound", "wounds": 2}


def skill(*effects, name="Trick", **parts):
    if "conditions" in parts:
        parts["if"] = parts.pop("conditions")
    return convert({"name": name, "effects": effects, **parts}, Skill)


def price(*skills, owner=TROOPER):
    return exact_price(replace(owner, skills=skills), fitted_weights())


@pytest.mark.parametrize(
    "better",
    [
        {"move": 10},
        {"wounds": 7},
        {"range": 13},
        {"reflex": 1},
        {"aggressive": Pool(5, 4)},
        {"aggressive": Pool(4, 3)},
        {"defensive": Pool(5, 5)},
        {"defensive": Pool(4, 4)},
        {"vitality": 5},
        {"damage": 4},
    ],
    ids=str,
)
def test_every_better_number_costs_more(better):
    assert price(owner=replace(ARCHER, **better)) > price(owner=ARCHER)


def test_even_the_weakest_body_costs_something():
    assert profile_price(WEAKEST) > 0


def test_seven_with_ten_dice_and_twenty_wounds_cost_several_warbands():
    giant = Profile(aggressive=Pool(10, 4), defensive=Pool(10, 4), wounds=20)
    assert list_price([giant] * 7) > 2 * STANDARD_POINTS
    assert profile_price(giant) > STANDARD_LIMITS.dearest


def test_a_shooter_that_cannot_move_is_no_cheaper_than_a_slow_one():
    assert price(owner=replace(ARCHER, move=0)) == price(owner=replace(ARCHER, move=4))


@pytest.mark.parametrize("effect", every_effect(), ids=lambda kind: kind.__name__)
def test_every_effect_has_a_price_and_no_skill_lowers_one(effect):
    assert effect.gain is not Effect.gain or effect.modifiers is not Effect.modifiers
    chance, raised = Random(effect.__name__), False
    for owner in (TROOPER, ARCHER, WEAKEST, STRONGEST) * 6:
        other = random_skill(chance, "Other")
        with_it = price(other, random_skill(chance, effect=effect), owner=owner)
        assert isfinite(with_it) and with_it >= price(other, owner=owner) - 1e-9
        raised |= with_it > price(other, owner=owner)
    assert raised


def test_every_moment_and_duration_has_an_estimate():
    assert (set(MOMENTS_A_ROUND), set(ROUNDS_COVERED)) == (set(When), set(Duration))


@pytest.mark.parametrize(
    "drawback",
    [{"effect": "forbid", "what": "fleeing"}, {"effect": "boost", "move": -5}],
    ids=str,
)
def test_a_drawback_earns_no_refund(drawback):
    assert price(skill(drawback)) == price()
    assert price(skill(MORE_DICE, drawback)) == price(skill(MORE_DICE))


@pytest.mark.parametrize(
    "less",
    [
        {"cost": 2},
        {"per_game": 1},
        {"range": 4},
        {"lasts": "turn"},
        {"aim": "ally"},
        {"when": "felling"},
        {"conditions": [{"is": "hurt"}]},
    ],
    ids=str,
)
def test_each_part_scales_the_price(less):
    parts = {"when": "turn-start", "cost": 1, "aim": "allies", "range": 12}
    assert price() < price(skill(MORE_DICE, **(parts | less))) < price(skill(MORE_DICE, **parts))


@pytest.mark.parametrize(
    "condition",
    [
        {"is": "keyword", "name": "Beast"},
        {"is": "keyword", "name": "nobody", "not": True},
        {"is": "ranged", "not": True},
        {"is": "marked", "name": "never", "not": True},
        {"is": "within", "inches": 100, "of": "ally"},
        {"is": "beyond", "inches": 100, "of": "enemy", "not": True},
    ],
    ids=str,
)
def test_a_condition_that_always_holds_earns_no_discount(condition):
    beast = replace(TROOPER, keywords=("beast",))
    always = price(skill(MORE_DICE), owner=beast)
    assert price(skill(MORE_DICE, conditions=[condition]), owner=beast) == always


def test_a_bonus_that_comes_with_every_attack_costs_as_much_as_one_that_is_always_on():
    dice = {"effect": "dice", "on": "attack", "dice": 3}
    assert price(skill(dice, when="attacking", lasts="roll")) == pytest.approx(price(skill(dice)))


def test_saying_a_condition_again_earns_no_discount():
    hurt = {"is": "hurt"}
    assert price(skill(MORE_DICE, conditions=[hurt] * 6)) == price(
        skill(MORE_DICE, conditions=[hurt])
    )


def test_harm_costs_only_when_it_falls_on_enemies():
    aimed = {aim: skill(WOUND, when="turn-end", aim=aim, range=6) for aim in ("allies", "enemies")}
    assert price(aimed["allies"]) == price() < price(aimed["enemies"])


@pytest.mark.parametrize(
    "trick",
    [
        skill({"effect": "rally"}, when="turn-end"),
        skill({"effect": "forbid", "what": "being-attacked"}),
        skill({"effect": "forbid", "what": "attacking"}, aim="enemies", range=100),
        skill({"effect": "score", "points": 10}, when="round-end"),
        skill({"effect": "wound", "wounds": 10}, use="action", per_game=1, aim="enemies", range=99),
        skill({"effect": "boost", "dice": 10}, aim="allies", range=100),
    ],
    ids=lambda trick: str(trick.effects[0]),
)
def test_a_skill_that_would_win_alone_is_too_dear_for_a_standard_list(trick):
    assert price(trick) > STANDARD_LIMITS.dearest


def test_trading_move_for_a_skill_that_moves_saves_little():
    giant = replace(TROOPER, aggressive=Pool(8, 4), wounds=12)
    stride = skill({"effect": "move", "inches": 18}, when="turn-start")
    assert price(stride, owner=replace(giant, move=0)) > 0.85 * price(owner=giant)


def test_a_skill_costs_more_on_a_miniature_that_makes_more_of_it():
    tough = skill({"effect": "halve", "what": "wounds-taken"})
    giant = replace(TROOPER, aggressive=Pool(8, 4), wounds=12)
    assert skill_price(tough, giant) > skill_price(tough, TROOPER) > 0
    assert skill_price(tough, replace(giant, skills=(tough,))) == skill_price(tough, giant)


def test_a_warbands_skill_is_paid_for_by_each_unless_they_share_its_limit():
    def extra(size, **parts):
        shared = skill(WOUND, when="attacking", aim="other", per_game=1, warband=True, **parts)
        member = replace(TROOPER, skills=(shared,))
        assert profile_price(member) == profile_price(TROOPER)
        return list_price([member] * size) - size * profile_price(member)

    assert extra(1) > 0
    assert ceil(extra(8, each=True) / 8) == extra(1)  # It is rounded up once for all.
    assert abs(extra(8) - extra(1)) <= 1


def test_a_shared_skill_is_no_cheaper_if_only_one_miniature_may_use_it():
    def extra(**parts):
        shared = skill(WOUND, when="turn-end", aim="enemy", range=9, cost=1, warband=True, **parts)
        members = [replace(TROOPER, skills=(shared,), keywords=(f"k{n}",)) for n in range(8)]
        return list_price(members) - 8 * profile_price(TROOPER)

    assert extra(conditions=[{"is": "keyword", "name": "k0"}]) == extra() > 0


def test_a_triggered_attack_is_priced_on_the_better_pool_and_with_its_owners_other_skills():
    lash = skill({"effect": "strike"}, when="turn-end", aim="enemy", range=9, cost=1)
    keen = skill({"effect": "sure-hits", "on": "attack", "successes": 3}, name="Keen")
    plain = price(lash) - price()  # Unrounded, as it is only a point or so.
    veteran = replace(TROOPER, defensive=Pool(9, 2))
    assert price(lash, owner=veteran) - price(owner=veteran) > 2 * plain > 0
    assert price(keen, lash) - price(keen) > 2 * plain


def test_the_smallest_radius_still_reaches_the_enemy_in_contact():
    blast = skill(WOUND, when="attacking", aim="enemies", range=0.05)
    assert price(blast) >= price(skill(WOUND, when="attacking", aim="other"))


def test_many_small_free_skills_cost_as_much_as_one_large_one():
    parts = {"when": "turn-end", "aim": "enemy", "range": 12}
    small = [skill(WOUND, name=f"Sting {n}", **parts) for n in range(3)]
    assert price(*small) == pytest.approx(price(skill(WOUND | {"wounds": 6}, **parts)))
    assert price(*small) - price() > 2 * 3 * (price(small[0]) - price())


@pytest.mark.parametrize("pool", ["aggressive", "defensive"])
def test_beyond_what_was_tried_more_dice_still_cost_much_more(pool):
    tank = replace(ARCHER, aggressive=Pool(12, 2), defensive=Pool(12, 2))
    assert price(owner=replace(tank, **{pool: Pool(30, 2)})) > 1.2 * price(owner=tank)


@pytest.mark.parametrize(
    "condition",
    [
        {"is": "beyond", "inches": 8, "of": "enemy"},
        {"is": "within", "inches": 8, "of": "ally", "not": True},
        {"is": "moved", "inches": 18},
    ],
    ids=str,
)
def test_no_condition_that_play_can_meet_makes_a_skill_free(condition):
    full = price(skill(MORE_DICE)) - price()
    assert price(skill(MORE_DICE, conditions=[condition])) - price() > 0.6 * full


def test_cheap_bodies_do_not_thin_out_the_price_of_a_shared_limit():
    lash = skill({"effect": "strike"}, use="action", cost=1, aim="enemy", range=9, warband=True)
    heroes = [replace(TROOPER, aggressive=Pool(7, 3), skills=(lash,))] * 4
    prices = [list_price(heroes + [replace(WEAKEST, skills=(lash,))] * n) for n in range(5)]
    assert prices == sorted(set(prices))


@pytest.mark.parametrize(
    "unlimited",
    [
        skill(WOUND, when="attacking", aim="other", warband=True),
        skill(MORE_DICE, conditions=[{"is": "keyword", "name": "beast"}], warband=True),
    ],
    ids=["triggered", "passive"],
)
def test_each_changes_no_price_where_there_is_no_limit_to_share(unlimited):
    def total(each):
        member = replace(TROOPER, skills=(replace(unlimited, each=each),))
        return list_price([member] * 7 + [replace(member, keywords=("beast",))])

    assert total(each=False) == total(each=True) > 8 * profile_price(TROOPER)


def test_more_move_costs_more_beside_a_skill_that_moves_its_owner():
    stride = skill({"effect": "move", "inches": 6}, when="round-start")
    prices = [price(stride, owner=replace(TROOPER, move=move)) for move in range(4, 13)]
    assert prices == sorted(set(prices))


def test_a_drawback_to_the_same_rating_earns_no_refund():
    swift = {"effect": "boost", "move": 6}
    timid = {"effect": "dice", "on": "flight", "dice": -10}
    assert price(skill(swift, timid)) == price(skill(swift))


def test_taking_all_of_an_enemys_range_costs_no_less_than_taking_most():
    def blinding(inches):
        return price(skill(*[{"effect": "boost", "range": -inches}] * 2, aim="enemies", range=12))

    assert blinding(6) >= blinding(5) > price()
