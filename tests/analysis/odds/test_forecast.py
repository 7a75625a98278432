from fractions import Fraction
from itertools import product

import pytest
import shapely

from game.analysis.odds import Contingency, charge_forecasts, flight_areas, forecast, pursuit_at
from game.analysis.odds.avoid import overtake_chance
from game.rules.answers import (
    Avoid,
    Cast,
    Charge,
    Dodge,
    Done,
    Flee,
    FleeUnderFire,
    GoTo,
    Hold,
    Move,
    Redirect,
    Shoot,
)
from game.rules.dice import Dice
from game.rules.events.movement import Caught
from game.rules.withdrawal.escape import Race
from tests.analysis.controllers import acting, controller_after
from tests.rules.scripted import FF, WITHDRAWAL, blue, effect, piece, red, skill

PAIR = {"a": red(5), "b": blue(15)}


def test_a_charger_against_a_dodge():
    odds = forecast(acting("a", **PAIR).decision, Charge("a", "b"))
    wounds = odds.replies[Dodge("b")].risks["b"].wounds
    assert sum(p for count, p in wounds.items() if count >= 3) == Fraction(26045, 93312)
    assert wounds[0] == Fraction(11731, 34992)
    assert [bonus.kind for bonus in odds.exchange.attack.sixes] == ["charge"]


def test_a_flight_is_caught_seven_times_in_twenty_seven():
    odds = forecast(acting("a", **PAIR).decision, Charge("a", "b"))
    assert odds.contingencies == {
        Contingency.REACHES: 1,
        Contingency.GETS_AWAY: 1 - Fraction(7, 27),
    }
    assert odds.replies[Flee("b")].risks["a"].unharmed == 1


def test_a_charges_odds_come_in_steps_and_only_the_last_has_the_flight():
    decision, charge = acting("a", **PAIR).decision, Charge("a", "b")
    *early, last = charge_forecasts(decision.plan(charge))
    assert len(early) > 6
    assert all(odds == forecast(decision, charge, flight=False) for odds in early)
    assert last.contingencies[Contingency.GETS_AWAY] == 1 - Fraction(7, 27)


def test_the_headline_assumes_the_answer_that_is_best_for_the_target():
    warded = blue(15, skills=[skill("Wall", effect("ward", successes=9), use="reaction")])
    odds = forecast(acting("a", a=red(5), b=warded, souls={"blue": 1}).decision, Charge("a", "b"))
    assert odds.reply == Cast("b", "wall") and odds.risks["b"].unharmed == 1


def test_a_soul_die_helps_and_needs_a_soul_die():
    rich, poor = (acting("a", souls={"red": souls}, **PAIR).decision for souls in (1, 0))
    plain, ensouled = (forecast(rich, Charge("a", "b", ensoul=e)) for e in (False, True))
    assert ensouled.risks["b"].mean > plain.risks["b"].mean
    assert forecast(poor, Charge("a", "b", ensoul=True)) is None


def test_an_answer_with_no_dice_has_no_forecast():
    decision = acting("a", **PAIR).decision
    assert forecast(decision, Done("a")) is forecast(decision, Move("a", (6, 18))) is None


def test_standing_against_fleeing_once_the_charge_is_rolled():
    decision = controller_after("a charge b", dice=[6], **PAIR).decision
    hold, flee = (forecast(decision, kind("b")) for kind in (Hold, Flee))
    assert flee.contingencies[Contingency.GETS_AWAY] == Fraction(15, 36)
    caught = hold.replies[Dodge("b")].risks["b"].mean
    assert flee.risks["b"].mean == Fraction(21, 36) * caught


TABLES = {
    "corner": {"a": red(24, 30), "b": blue(33, 33)},
    "wall behind": PAIR | {"terrain": [piece("impassable", 17, 12, 18, 24)]},
    "fence beside": PAIR | {"terrain": [piece("obstacle", 11, 19, 22, 19.4)]},
    "marsh": PAIR | {"terrain": [piece("difficult", 16, 16, 19, 20)], "control_points": [[22, 20]]},
}


@pytest.mark.parametrize("keys", TABLES.values(), ids=TABLES)
def test_a_flight_gets_away_when_the_rules_have_a_spot_for_it(keys):
    away = forecast(controller_after("a charge b", dice=[5], **keys).decision, Flee("b"))
    rolls = sorted(product(range(1, 7), repeat=2), key=sum)
    escapes = int(36 * away.contingencies[Contingency.GETS_AWAY])
    assert 0 < escapes < 36

    def gets_away(roll):
        game = controller_after("a charge b;b flee", dice=[5, *roll], **keys)
        edge = game.decision.destinations.area.buffer(-0.01).boundary
        for spot in shapely.get_coordinates(edge.segmentize(0.2)).tolist()[::2]:
            if game.decision.allows(answer := GoTo("b", tuple(spot))):
                events = game.fork(Dice(None)).answer(answer)
                if not any(isinstance(event, Caught) for event in events):
                    return True
        return False

    assert gets_away(rolls[-escapes]) and not gets_away(rolls[-escapes - 1])


def test_all_ground_is_safe_from_a_charger_that_a_skill_has_stopped():
    snare = {"name": "Snare", "when": "charged", "aim": "other"}
    snare["effects"] = [effect("forbid", what="moving")]
    keys = {"a": red(5), "b": blue(15, skills=[snare]), "dice": [6, 5, 5]}
    decision = controller_after("a charge b;b flee", **keys).decision
    assert flight_areas(decision).safe.contains(shapely.Point(16, 18))
    assert pursuit_at(decision, (16, 18)) == ()


def test_the_ground_of_a_flight_and_the_redirect():
    keys = PAIR | {"c": blue(15, 22), "dice": [6, 5, 5]}
    decision = controller_after("a charge b;b flee", **keys).decision
    split = flight_areas(decision)
    assert split.others == ("c",)
    assert split.safe.contains(shapely.Point(24, 18)) and pursuit_at(decision, (24, 18)) == ("c",)
    assert split.catchable.contains(shapely.Point(20, 18))
    assert pursuit_at(decision, (20, 18)) == ("b",)
    redirect = forecast(
        controller_after("a charge b;b flee;b to 24,18", **keys).decision, Redirect("a", "c")
    )
    assert {answer.verb for answer in redirect.replies} == {"dodge", "strike-back"}


def test_a_flight_under_fire_finds_cover_on_a_long_enough_roll():
    keys = {"a": red(5, range=12), "b": blue(15), "terrain": [piece("obstacle", 14, 26, 18, 27)]}
    decision = controller_after("a shoot b", **keys).decision
    fled, stood = (forecast(decision, kind("b")) for kind in (FleeUnderFire, Dodge))
    assert fled.contingencies[Contingency.COVER] == Fraction(15, 36)  # The fence is 7.5 away.
    assert fled.risks["b"].mean < stood.risks["b"].mean
    assert FleeUnderFire("b") in forecast(acting("a", **keys).decision, Shoot("a", "b")).replies


def test_leaving_contact_draws_a_free_attack_only_under_withdrawal():
    keys = {"a": red(10), "b": blue(11, mode="defensive")}
    odds = forecast(acting("a", modules=WITHDRAWAL, **keys).decision, Move("a", (5, 18)))
    assert str(odds.exchange.attack.pool) == "5/5+" and odds.risks["a"].mean > 0
    assert forecast(acting("a", **keys).decision, Move("a", (5, 18))) is None


def test_strain():
    volatile = skill("Haste", effect("boost", move=2), strain={"cause": "volatile", "on": 3})
    game = acting("a", a=red(5, skills=[volatile]), souls={"red": 1}, modules=FF)
    assert forecast(game.decision, Cast("a", "haste")).contingencies == {
        Contingency.STRAINS: Fraction(3, 10)
    }


def test_a_pursuit_over_every_roll():
    def caught(gains):
        return any(5 + sum(gains[:leg]) <= 2 for leg in (1, 2, 3))

    gains = [9 + ours - 10 - theirs for ours, theirs in product(range(1, 7), repeat=2)]
    expected = Fraction(sum(map(caught, product(gains, repeat=3))), 36**3)
    assert overtake_chance(Race(5, 9, 10)) == expected


def test_an_avoid_needs_the_initiative_and_then_the_legs():
    game = controller_after(avoidable=True, start="round", dice=[6, 6], reserves=False, **PAIR)
    escapes = (1 - overtake_chance(Race(9, 10, 10))) / 2
    odds = forecast(game.decision, Avoid("red"))
    assert odds.contingencies == {
        Contingency.BREAKS_OFF: Fraction(1, 2),
        Contingency.ESCAPES: escapes,
    }
