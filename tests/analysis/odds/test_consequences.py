"""What follows an answer besides its wounds is in the odds too."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from game.analysis.bots import combat_value
from game.analysis.bots.fighters import Fighter
from game.analysis.odds import Contingency, branching, exchange_forecast, forecast
from game.analysis.odds.attacks import NO_SOUL_DIE
from game.analysis.odds.avoid import ENEMY_STAYS, overtake_chance
from game.rules.answers import Activate, Attack, Avoid, Cast, Flight, Pursue, StrikeBack
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.hooks import RuleHooks
from game.rules.memories import FF as Point
from game.rules.memories import Hardship, Source
from game.rules.modules import position_of
from game.rules.sides import Side
from game.rules.withdrawal.escape import DeclarePursuit, Race
from tests.analysis.controllers import acting, controller_after
from tests.analysis.odds.test_against_the_resolver import TINY, assert_agrees
from tests.rules.scripted import FF, WITHDRAWAL, blue, effect, play, red, situation, skill

VOLATILE = {"cause": "volatile", "on": 3}


def test_strain_fells_a_caster_that_is_one_point_from_incapacity():
    bolt = skill("Firebolt", effect("strike", dice=2), aim="enemy", range=12, strain=VOLATILE)
    caster = red(10, vitality=3, ff=[2, 9], skills=[bolt])
    game = controller_after(
        "f activate", f=caster, b=blue(18), souls={"red": 1}, modules=FF, dice=[5]
    )
    odds = forecast(game.decision, Cast("f", "firebolt", "b"))
    assert odds.risks["f"].falls == Fraction(3, 10)
    assert all(reply.risks["f"].falls == Fraction(3, 10) for reply in odds.replies.values())


def test_a_reaction_that_strains_costs_more_than_striking_back():
    rage = skill("Rage", effect("counter", bonuses=2), use="reaction", strain=VOLATILE)
    keys = {"a": red(10), "b": blue(11, vitality=3, skills=[rage])}
    decision = controller_after("a attack b", souls={"blue": 1}, modules=FF, **keys).decision
    plain, skilled = (
        forecast(decision, answer).risks["b"] for answer in (StrikeBack("b"), Cast("b", "rage"))
    )
    assert skilled.unharmed == plain.unharmed * Fraction(7, 10) > 0


@pytest.mark.parametrize("kind", ["strike", "control"])
def test_a_caster_that_strain_fells_loses_the_hold_it_has_just_won(kind):
    hex = skill("Hex", effect(kind), aim="enemy", range=9, strain=VOLATILE)
    keys = {"a": red(10, **TINY, vitality=1, skills=[hex]), "b": blue(15, **TINY)}
    assert_agrees(acting("a", souls={"red": 1}, modules=FF, **keys), "a cast hex b")


def test_a_controller_that_falls_frees_a_bystander():
    keys = {"a": red(10, **TINY), "b": blue(11, **TINY, vitality=1), "c": red(20)}
    state = situation(modules=FF, **keys).state
    state = state.changing("c", ff=(Point(5, Source.CONTROL, None, "b"),))
    game = Controller(state, Dice(None))
    game.answer(Activate("a"))
    game.answer(Attack("a", "b"))
    assert_agrees(game, "b dodge")
    risks = forecast(game.decision, game.decision.offers[0]).risks
    assert 1 - risks["c"].unchanged == risks["b"].falls > 0


def test_a_heal_and_its_strain():
    mend = skill("Mend", effect("heal", wounds=2), aim="ally", range=6, strain=VOLATILE)
    keys = {"a": red(10, skills=[mend]), "c": red(12, ff=[4]), "souls": {"red": 1}}
    risks = forecast(acting("a", modules=FF, **keys).decision, Cast("a", "mend", "c")).risks
    assert [fate.left - risks["c"].had for fate in risks["c"].fates] == [1]
    assert risks["a"].lost == {0: Fraction(7, 10), 1: Fraction(3, 10)}


def test_a_skill_cast_in_a_withdrawal_strains_after_the_free_attacks():
    wings = skill("Wings", effect("fly"), in_withdrawal=True, strain={"cause": "always"})
    keys = {"a": red(10, **TINY, skills=[wings]), "b": blue(11, **TINY), "souls": {"red": 1}}
    keys |= {"modules": WITHDRAWAL + FF, "start": "round"}
    before = forecast(controller_after(**keys).decision, Cast("a", "wings"))
    bound = controller_after("a cast wings", **keys).decision
    after = [forecast(bound, offer).risks["a"] for offer in bound.offers]
    assert before.risks["a"] in after and before.assumes
    assert all(risk.unharmed == 0 and len(risk.lost) > 1 for risk in after)


@pytest.mark.parametrize(("aimlines", "faces"), [([1], 2), ([5], 3), ([5, 6], 4), ([1, 9], 5)])
def test_the_chance_of_instinct(aimlines, faces):
    decision = controller_after(a=red(5, ff=aimlines, vitality=4), b=blue(15), modules=FF).decision
    assert forecast(decision, Activate("a")).contingencies == {
        Contingency.INSTINCT: Fraction(faces, 10)
    }
    assert forecast(decision, Activate("red-spare")) is None


@pytest.mark.parametrize(("face", "passed"), [(7, True), (6, False)])
def test_the_log_gives_a_verdict_on_the_roll_for_instinct(face, passed):
    log = " ".join(play("a activate", a=red(5, ff=[5]), b=blue(15), modules=FF, dice=[face]).log)
    assert (f"rolls {face} for instinct, and keeps its head" in log) is passed


def test_the_flight_that_instinct_compels_draws_free_attacks():
    keys = {"a": red(10, ff=[5]), "b": blue(11), "modules": WITHDRAWAL + FF}
    odds = forecast(controller_after("a activate", dice=[5], **keys).decision, Flight("a"))
    assert odds.risks["a"].falls > 0


def test_the_odds_say_so_when_the_answer_could_have_a_soul_die():
    def assumes(souls):
        game = acting("a", a=red(10), b=blue(11), souls={"blue": souls})
        return forecast(game.decision, Attack("a", "b")).assumes

    assert (assumes(0), assumes(1)) == ((), (NO_SOUL_DIE,))


def test_a_parting_shot_may_fell_a_fugitive():
    keys = {"a": red(5, wounds=1), "b": blue(15, range=12, reflex=2), "reserves": False}
    game = controller_after(avoidable=True, start="round", dice=[6, 6], **keys)
    odds = forecast(game.decision, Avoid("red"))
    shot = exchange_forecast(game.position, odds.exchange).risks["a"].falls
    # Of the 30 decisive rolls, Red wins 5 by one and 4 by two.
    assert odds.risks["a"].falls == Fraction(9, 30) * shot > 0
    runs = Fraction(1, 2) - odds.risks["a"].falls
    assert odds.contingencies[Contingency.ESCAPES] == runs * (1 - overtake_chance(Race(9, 10, 10)))


@pytest.mark.parametrize("ff", [[], [1, 2]], ids=["all standing", "a casualty"])
def test_a_pursuit_that_is_outrun_tires_both_warbands_of_a_campaign(ff):
    keys = {"a": red(5), "c": red(2, ff=ff), "b": blue(15)}
    state = situation(modules=WITHDRAWAL + FF, reserves=False, **keys).state
    position, race = position_of(replace(state, hardship=Hardship(3, 2, 0))), Race(9, 10, 10)
    odds = forecast(DeclarePursuit(position, Side.BLUE, race), Pursue("blue"))
    assert [odds.risks[who].unharmed for who in "ab"] == [overtake_chance(race)] * 2
    assert bool(odds.assumes) is bool(ff)


def test_the_death_rolls_after_a_pursuit_are_run_for_each_miniature_alone(monkeypatch):
    runs, start_run = [], branching._Run
    monkeypatch.setattr(branching, "_Run", lambda *args: runs.append(args) or start_run(*args))
    keys = {f"r{n}": red(5, 2 * n, physique=2) for n in (1, 2, 3)}
    keys |= {f"b{n}": blue(15, 2 * n, physique=2) for n in (1, 2, 3)}
    state = situation(modules=WITHDRAWAL + FF, reserves=False, **keys).state
    position, race = position_of(replace(state, hardship=Hardship(1, 4, 0))), Race(9, 10, 10)
    odds = forecast(DeclarePursuit(position, Side.BLUE, race), Pursue("blue"))
    dies = (1 - overtake_chance(race)) * Fraction(9, 10) ** 2  # The third point is a death roll.
    assert [odds.risks[who].dies for who in keys] == [dies] * len(keys)
    assert len(runs) <= 3 * len(keys)


def test_a_bot_counts_only_the_bonuses_of_the_attack_that_a_miniature_makes():
    def bonuses(on, **keys):
        edge = skill("Edge", effect("bonus", on=on), use="passive")
        return Fighter.of(
            controller_after(a=red(5, skills=[edge], **keys)).position, "a"
        ).attack_bonuses

    assert [bonuses(on) for on in ("shot", "melee", "charge")] == [1, 2, 2]
    assert [bonuses(on, range=12) for on in ("shot", "melee", "charge")] == [3, 2, 2]


def test_a_bot_works_out_losses_afresh_under_a_lasting_skill(monkeypatch):
    position = controller_after(
        a=red(5, skills=[skill("Hide", effect("fly"))]), b=blue(15)
    ).position
    hidden = position.supposing("a", active_skills=position["a"].profile.skills)
    land = RuleHooks.apply_harm

    async def spare_the_hidden(hooks, game, harm):
        if not game[harm.victim].active_skills:
            await land(hooks, game, harm)

    monkeypatch.setattr(RuleHooks, "apply_harm", spare_the_hidden)
    monkeypatch.setattr(combat_value, "_losses", {})
    assert [combat_value.losses(each, "a", "b")[1] for each in (position, hidden)] == [1, 0]


def test_an_avoid_that_cannot_succeed_alone_says_that_the_enemy_may_join_it():
    keys = {"modules": WITHDRAWAL, "avoidable": True, "start": "round", "dice": [6, 6]}
    game = controller_after(a=red(10), b=blue(11), **keys)
    odds = forecast(game.decision, Avoid(Side.RED))
    assert odds.contingencies[Contingency.BREAKS_OFF] == 0 and ENEMY_STAYS in odds.assumes
    game.answer(game.decision.decline)
    assert ENEMY_STAYS not in forecast(game.decision, Avoid(Side.BLUE)).assumes


def test_a_reaction_that_foils_a_shot_leaves_its_target_and_the_screen_safe():
    vanish = skill("Vanish", effect("forbid", what="being-attacked"), use="reaction", lasts="turn")
    keys = {"a": red(5, range=12), "b": blue(15, skills=[vanish]), "c": blue(15, 19)}
    decision = controller_after("a shoot b", souls={"blue": 1}, **keys).decision
    odds = forecast(decision, Cast("b", "vanish"))
    assert {risk.unharmed for risk in odds.risks.values()} == {1}
