"""A flight's odds include all that follows it, for everyone on the table."""

from fractions import Fraction

import pytest

from game.analysis.bots.hints import hint
from game.analysis.odds import Contingency, forecast
from game.rules.answers import Charge, Dodge, Flee, GoTo, Hold, ReactionShot, Redirect
from game.rules.sides import Side
from tests.analysis.controllers import acting, controller_after
from tests.rules.scripted import WITHDRAWAL, blue, red

EXPOSED = {"a": red(5), "b": blue(16.5, range=12), "friend": blue(13, 21)}
PAIR = {"a": red(5), "b": blue(15)}


def redirected(target, dice, **keys):
    """The odds that the charger is shown, once the flight is over."""
    game = controller_after("a charge b;b flee;b to 24,18", dice=dice, **keys)
    return forecast(game.decision, Redirect("a", target))


def test_a_flight_that_is_sure_to_get_away_leaves_the_friend_to_take_the_blow():
    odds = forecast(controller_after("a charge b", dice=[1], **EXPOSED).decision, Flee("b"))
    blow = redirected("friend", [1, 6, 6], **EXPOSED)
    assert odds.contingencies == {Contingency.GETS_AWAY: 1, Contingency.REDIRECTS: 1}
    assert odds.redirects["friend"].chance == 1
    assert odds.redirects["friend"].odds.replies.keys() == blow.replies.keys()
    assert odds.risks["friend"] == blow.risks["friend"] and odds.risks["friend"].mean > 1
    assert odds.risks["a"] == blow.risks["a"]
    assert odds.risks["b"].unharmed == 1
    assert "A redirect to Friend, met by Strike back." in odds.assumes


def test_each_ally_in_reach_is_open_as_often_as_the_fugitive_gets_away():
    keys = PAIR | {"hale": blue(15, 22), "hurt": blue(15, 14, wounds_left=1), "far": blue(30, 30)}
    odds = forecast(controller_after("a charge b", dice=[6], **keys).decision, Flee("b"))
    away = Fraction(15, 36)
    assert {who: o.chance for who, o in odds.redirects.items()} == {"hale": away, "hurt": away}
    blows = {who: redirected(who, [6, 5, 5], **keys) for who in odds.redirects}
    assert all(odds.redirects[who].odds.risks == blow.risks for who, blow in blows.items())
    best = max(blows, key=lambda who: blows[who].margin(Side.RED))
    assert odds.risks[best].mean == away * blows[best].risks[best].mean


def test_a_charge_counts_the_rolls_on_which_a_redirect_is_open():
    keys = PAIR | {"c": blue(15, 24)}
    odds = forecast(acting("a", **keys).decision, Charge("a", "b"))
    flights = [
        forecast(controller_after("a charge b", dice=[die], **keys).decision, Flee("b"))
        for die in range(1, 7)
    ]
    open_on = [flight.redirects["c"].chance for flight in flights if flight.redirects]
    assert 0 < len(open_on) < 6
    assert (
        odds.redirects["c"].chance == odds.contingencies[Contingency.REDIRECTS] == sum(open_on) / 6
    )
    assert odds.replies[Flee("b")].risks["c"].mean > 0


def test_a_spot_has_the_odds_of_the_catch_or_of_the_redirect():
    keys = PAIR | {"c": blue(15, 22)}
    decision = controller_after("a charge b;b flee", dice=[6, 5, 5], **keys).decision
    safe, caught = (forecast(decision, GoTo("b", (x, 18))) for x in (24, 20))
    assert safe.risks["c"] == redirected("c", [6, 5, 5], **keys).risks["c"]
    assert caught.contingencies == {Contingency.GETS_AWAY: 0} and not caught.redirects
    assert caught.risks["b"].mean > 0 and caught.reply == Dodge("b")


def test_a_spot_under_fire_has_the_odds_of_the_shot_and_its_crossfire():
    keys = {"a": red(5, range=12), "b": blue(15), "c": blue(15, 22)}
    decision = controller_after("a shoot b;b flee-under-fire", dice=[5, 5], **keys).decision
    alone, behind = (forecast(decision, GoTo("b", spot)) for spot in ((15, 14), (16, 22)))
    assert alone.risks["b"].mean > behind.risks["b"].mean
    assert behind.risks["c"].mean > 0 and "c" not in alone.risks


def test_a_charge_that_falls_short_may_be_shot_at():
    keys = {"a": red(5), "b": blue(19, range=12)}
    held = forecast(controller_after("a charge b", dice=[1], **keys).decision, Hold("b"))
    shot = forecast(
        controller_after("a charge b;b hold", dice=[1], **keys).decision, ReactionShot("b")
    )
    assert held.contingencies[Contingency.REACHES] == 0
    assert held.risks["a"] == shot.risks["a"] and held.risks["a"].mean > 0
    charge = forecast(acting("a", **keys).decision, Charge("a", "b"))
    assert charge.replies[Dodge("b")].risks["a"].mean > shot.risks["a"].mean / 6


def test_a_charge_may_redirect_after_a_free_attack_fells_the_fugitive():
    keys = {"a": red(5), "b": blue(15, wounds_left=1), "c": blue(15, 22), "foe": red(15, 17)}
    odds = forecast(
        controller_after("a charge b", dice=[6], modules=WITHDRAWAL, **keys).decision, Flee("b")
    )
    stands = odds.contingencies[Contingency.GETS_AWAY] / Fraction(15, 36)
    assert 0 < stands < 1
    assert odds.redirects["c"].chance == odds.contingencies[Contingency.GETS_AWAY] + 1 - stands


FRAIL = EXPOSED | {"b": blue(16.5, range=12, wounds_left=1), "friend": blue(13, 21, wounds=9)}
TIED = ", as the next best would, and it leaves you better placed for the turns to come"
BUT = ", but the Charge could redirect to Friend"


@pytest.mark.parametrize(
    ("keys", "script", "dice", "why"),
    [
        (EXPOSED, "a charge b", [1], "a flight could leave Friend to take the Charge"),
        (FRAIL, "a charge b", [1], "it gets away 100% of the time" + BUT),
        (FRAIL, "a charge b;b flee", [1, 6, 6], "the charger cannot reach it there" + TIED + BUT),
    ],
)
def test_a_hint_names_whoever_a_flight_leaves_exposed(keys, script, dice, why):
    said = hint(controller_after(script, dice=dice, **keys), budget=0).why
    assert said.endswith(why) and said.count(" but ") <= 1
