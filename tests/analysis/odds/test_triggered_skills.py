"""The odds include every skill that an action sets off."""

from fractions import Fraction

from game.analysis.odds import Contingency, forecast
from game.analysis.odds.branching import ROUGH
from game.rules.answers import Attack, Cast, Charge, Flee, Move, Pass, ReactionShot
from tests.analysis.controllers import acting, controller_after
from tests.rules.scripted import WITHDRAWAL, blue, effect, red

TOUGH = {"wounds": 30}
STING = effect("wound", wounds=1)


def when(moment, *effects, **keys):
    return [{"name": "Trick", "when": moment, "effects": list(effects), **keys}]


def odds_of(answer, **keys):
    return forecast(acting(answer.who, **keys).decision, answer)


def test_a_skill_that_may_fell_the_charger_cuts_the_chance_that_it_reaches():
    stakes = when("charged", effect("wound", wounds="D3"), aim="other")
    odds = odds_of(Charge("a", "b"), a=red(5, wounds=3), b=blue(14, skills=stakes))
    assert odds.contingencies[Contingency.REACHES] == Fraction(2, 3)
    assert odds.risks["a"].unharmed == 0


def test_a_skill_that_lengthens_a_charge_counts_in_its_reach():
    spur = when("charging", effect("dice", on="charge-distance", plus=2), lasts="turn")
    odds = odds_of(Charge("a", "b"), a=red(5, skills=spur), b=blue(21))
    assert odds.contingencies[Contingency.REACHES] == Fraction(4, 6)  # 12" and a 3 cover 15".


def test_a_charge_on_a_spent_target_that_readies_itself_shows_its_flight():
    wary = when("charged", effect("mode", to="aggressive"), lasts="turn")
    odds = odds_of(Charge("a", "b"), a=red(5), b=blue(16, mode="defensive", skills=wary))
    assert 0 < odds.replies[Flee("b")].contingencies[Contingency.GETS_AWAY] < 1


def test_a_parting_shot_has_the_odds_of_the_same_shot_when_dodged():
    parting = when("fleeing", effect("shoot"), aim="other")
    archer = blue(19, range=12, skills=parting)
    charged = controller_after("a charge b", a=red(5, **TOUGH), b=archer, dice=[1]).decision
    halfway = charged.position["a"].at[0]
    fled = forecast(charged, Flee("b"))
    assert fled.contingencies[Contingency.GETS_AWAY] == 1
    shooting = acting("b", turn="blue", a=red(halfway, **TOUGH), b=archer).decision
    (shot,) = (offer for offer in shooting.offers if offer.verb == "shoot")
    (dodged,) = (f for a, f in forecast(shooting, shot).replies.items() if a.verb == "dodge")
    assert fled.risks["a"].lost == dodged.risks["a"].lost


def test_a_skill_that_waits_for_a_wound_comes_just_as_often_as_the_wound():
    thorns = when("wounded", STING, aim="enemies", range=6)
    keys = {"a": red(10, **TOUGH), "b": blue(11, skills=thorns, **TOUGH), "c": red(7)}
    odds = odds_of(Attack("a", "b"), **keys)
    assert odds.risks["c"].unharmed == odds.risks["b"].unharmed < 1


def test_a_skill_at_the_end_of_a_move_counts_whatever_the_reaction():
    trample = when("move-end", STING, aim="enemies", range=3)
    keys = {"a": red(5, skills=trample, **TOUGH), "b": blue(15), "c": blue(12, 26, range=12)}
    odds = odds_of(Move("a", (12, 18)), **keys)
    for reaction in (Pass("blue"), ReactionShot("c")):
        assert odds.replies[reaction].risks["b"].lost == {1: 1}


def test_a_skill_that_is_a_choice_is_said_to_go_unused_and_then_has_its_own_odds():
    keys = {
        "a": red(5, wounds=1),
        "b": blue(14, skills=when("charged", STING, aim="other", cost=1)),
        "souls": {"blue": 1},
    }
    before = odds_of(Charge("a", "b"), **keys)
    assert "Nobody uses Trick." in before.assumes
    assert before.contingencies[Contingency.REACHES] == 1
    asked = controller_after("a charge b", dice=[3], **keys).decision
    used, unused = forecast(asked, Cast("b", "trick")), forecast(asked, Pass("blue"))
    assert used.risks["a"].falls == 1 and "b" not in used.risks
    assert unused.risks["b"].unharmed < 1 and Flee("b") in unused.replies


def test_skills_that_roll_too_many_dice_say_so():
    (toll,) = when("move-end", effect("wound", wounds="D6"))
    tolls = [toll | {"name": f"Toll {number}"} for number in range(5)]
    odds = odds_of(Move("a", (12, 18)), a=red(5, skills=tolls, wounds=40))
    assert ROUGH in odds.assumes
    assert all(sum(risk.fates.values()) == 1 for risk in odds.risks.values())


def test_a_reaction_that_free_attacks_rule_out_is_not_made():
    pity = {"name": "Pity", "effects": [effect("forbid", what="being-attacked")]}
    mover = red(10, skills=[pity | {"if": [{"is": "hurt"}]}], **TOUGH)
    keys = {"a": mover, "b": blue(11), "c": blue(10, 26, range=14), "modules": WITHDRAWAL}
    replies = odds_of(Move("a", (5, 18)), **keys).replies
    shot, spared = (replies[reply].risks["a"] for reply in (ReactionShot("c"), Pass("blue")))
    assert 0 < shot.unharmed < spared.unharmed
    assert all(shot.lost[wounds] >= chance for wounds, chance in spared.lost.items() if wounds)


def test_a_reaction_that_only_free_attacks_allow_is_counted():
    veil = {"name": "Veil", "effects": [effect("forbid", what="being-attacked")]}
    unhurt_and_far = [{"is": "hurt", "not": True}, {"is": "beyond", "inches": 3}]
    mover = red(10, skills=[veil | {"if": unhurt_and_far}], **TOUGH)
    keys = {"b": blue(11), "c": blue(10, 26, range=14), "modules": WITHDRAWAL}
    odds = odds_of(Move("a", (5, 18)), a=mover, **keys)
    assert odds.reply == ReactionShot("c")
    shot, spared = odds.risks["a"], odds.replies[Pass("blue")].risks["a"]
    assert shot.unharmed == spared.unharmed and shot.mean > spared.mean
