from itertools import product

import pytest

from game.analysis.luck import Luck, LuckMeasure, luck_of, side_luck
from game.rules.dice import successes
from game.rules.events.rounds import Bonus, Rolled
from game.rules.ids import Rule
from game.rules.kinds import BonusKind, RollPurpose
from game.rules.sides import Side


def pool(*faces, target=4, side=Side.RED, purpose=RollPurpose.ATTACK, bonuses=()):
    return Rolled("", side, faces, 0, target=target, bonuses=bonuses, purpose=purpose)


def test_the_chances_are_those_of_counting_every_face():
    luck = luck_of([pool(6, 2), pool(5, 1, target=5)])
    totals = [successes(f[:2], 4) + successes(f[2:], 5) for f in product(range(1, 7), repeat=4)]
    assert (luck.dice, luck.got) == (4, 3)
    assert luck.expected == pytest.approx(sum(totals) / 6**4)
    assert luck.as_good == pytest.approx(sum(total >= 3 for total in totals) / 6**4)
    assert luck.as_bad == pytest.approx(sum(total <= 3 for total in totals) / 6**4)


def test_only_a_sides_own_rolled_dice_count_and_only_where_more_is_better():
    events = [
        pool(4, bonuses=(Bonus(Rule.DICE_ENSOUL, BonusKind.SOUL),)),
        pool(6, 6, side=Side.BLUE),
        pool(6, purpose=RollPurpose.CROSSFIRE),
        Rolled(Rule.FF_DAMAGE, Side.RED, (10,), 10, sides=10, purpose=RollPurpose.AIMLINE),
        Rolled(Rule.CHARGE_DISTANCE, Side.RED, (5,), 15, plus=10, purpose=RollPurpose.CHARGE),
    ]
    assert side_luck(events, Side.RED).got == 1
    inches = side_luck(events, Side.RED, LuckMeasure.INCHES)
    assert (inches.got, inches.expected) == (5, pytest.approx(3.5))


@pytest.mark.parametrize(
    ("as_good", "as_bad", "words"),
    [
        (0.4, 0.7, "Ordinary dice"),
        (0.1, 0.95, "A little lucky: about 1 game in 10 rolls this well."),
        (0.9999, 1 / 1234, "Very unlucky: about 1 game in 1,200 rolls this badly."),
        (0.0, 1.0, "under 1 game in 1,000,000"),
    ],
)
def test_the_sentence_says_how_unusual(as_good, as_bad, words):
    assert words in Luck(10, 5, 5, as_good, as_bad).sentence


def test_no_dice():
    assert side_luck([], Side.RED).sentence == "No dice were rolled in combat."
