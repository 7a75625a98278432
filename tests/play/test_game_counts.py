import pytest

from game.play.game_counts import GameCounts
from game.play.series import average
from game.rules.sides import Side
from tests.rules.scripted import blue, play, red

RED, BLUE = Side


def counted(script, **keys):
    recording, counts = play(script, **keys).run.recording, GameCounts()
    counts.add_events(recording.header.start, [e for each in recording.plays for e in each.events])
    return counts


def test_a_charge_and_a_flight_go_to_their_own_sides():
    sides = counted("a charge b;b flee;b to 23,18", a=red(5), b=blue(15), dice=[1, 4, 4]).sides
    assert [(sides[side].charges, sides[side].flights) for side in Side] == [(1, 0), (0, 1)]


def test_a_soul_die_spent_on_a_six_is_counted():
    sides = counted("a attack b ensoul;b dodge", a=red(10), b=blue(11), souls={"red": 2}).sides
    assert [sides[side].sixes for side in Side] == [1, 0]


@pytest.mark.parametrize(
    ("leaders", "changes", "halfway"),
    [
        ([RED, None, RED, RED], 0, None),
        ([RED, BLUE, None, RED], 2, BLUE),
        ([RED, BLUE], 1, None),
    ],
)
def test_a_level_round_changes_no_lead_and_a_winner_is_no_leader(leaders, changes, halfway):
    counts = GameCounts(leaders=leaders)
    assert (counts.lead_changes, counts.leader_after(2)) == (changes, halfway)


def test_an_average_has_a_normal_interval():
    assert str(average([1, 3] * 50)) == "2.00 (1.80 to 2.20)"
    assert str(average([4])) == "4.00 (4.00 to 4.00)"
