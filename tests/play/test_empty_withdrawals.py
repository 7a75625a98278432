"""After a declared Avoid, the empty withdrawal questions take no line of a script."""

import pytest

from game.play import runner
from game.play.headers import situation_header
from game.play.lessons.script_follower import ScriptFollower, give
from game.play.match import Match
from game.rules.state import Outcome
from tests.rules.scripted import blue, effect, play, red, situation, skill

MEETING = {"raider": red(13), "scout": blue(22), "avoidable": True, "start": "round"}


@pytest.fixture(
    params=[
        ("red avoid; blue pass; blue pass", [3, 3, 6, 1], "red"),
        ("red pass; blue avoid; red pass", [3, 3, 1, 6], "blue"),
    ],
    ids=["red", "blue"],
)
def let_go(request):
    script, dice, fugitive = request.param
    staged = situation(script, reserves=False, dice=dice, **MEETING)
    return staged, Outcome(None, "avoided", (fugitive,))


def test_in_the_runner(let_go):
    staged, outcome = let_go
    assert runner.run(staged).recording.state.outcome == outcome


def test_in_a_lesson(let_go):
    staged, outcome = let_go
    tutor = ScriptFollower(Match.begin(situation_header(staged), None), staged.script)
    tutor.play_to(len(staged.script))
    assert tutor.match.state.outcome == outcome


def test_among_answers_given_together(let_go):
    staged, outcome = let_go
    match = Match.begin(situation_header(staged), None)
    give(match, staged.script)
    assert match.state.outcome == outcome


def test_they_take_their_lines_once_a_skill_has_ended_the_melee():
    raider = red(13, skills=[skill("Blink", effect("place", inches=8), in_withdrawal=True)])
    table = MEETING | {"raider": raider, "scout": blue(14), "dice": [3, 3, 6, 1]}
    script = "red avoid; blue pass; raider cast blink; raider to 6,18; blue pass; red pass"
    assert play(script, reserves=False, **table).options == {"red first", "red second"}
