"""What holds for every effect, and how effects add up."""

from fractions import Fraction

from msgspec.structs import replace

from game.analysis.odds import forecast
from game.content.rulebook import rulebook
from game.play.narration.terms import describe_skill
from game.rules.answers import Flee, FleeUnderFire
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.effects import every_effect
from game.rules.effects.base import Effect, EffectMoment
from game.rules.events.combat import Healed, SkillTriggered
from game.rules.parts.when import When
from game.rules.profile import Skill
from tests.analysis.controllers import controller_after
from tests.rules.scripted import FF, MISS, blue, effect, play, red, refused, situation, skill

SOULS = {"souls": {"red": 3, "blue": 3}}
SIXES = [6, 6, 6, 6]
MEND = skill("Mend", effect("heal", wounds=1), effect("heal", wounds=3))


def reacting(*effects):
    scout = blue(15, wounds=20, skills=[skill("Trick", *effects, use="reaction")])
    return {"raider": red(14, wounds=20), "scout": scout, **SOULS}


def test_every_effect_is_found_once_describes_itself_and_cites_a_rule():
    tags = [kind.__struct_config__.tag for kind in every_effect()]
    assert tags == sorted(set(tags)) and "heal" in tags
    for kind in every_effect():
        assert kind.describe is not Effect.describe
        assert rulebook().rule(kind.rule) is not None


def test_a_skill_is_described_by_its_effects():
    chill = skill(
        "Grave Chill", effect("evade", bonuses=0), effect("retort", wounds=2), use="reaction"
    )
    wither = skill("Wither", effect("boost", move=-2, dice=-1), aim="enemy", range=10)
    wight = play("wight activate", wight=red(5, skills=[chill, wither]), **SOULS)["wight"]
    said = {each.name: describe_skill(each) for each in wight.profile.skills}
    assert said["Grave Chill"] == "It Dodges. The attacker takes 2 wounds."
    assert said["Wither"].endswith("has −2″ Move and −1 die this round.")


def test_two_heals_add_up():
    mage = red(5, wounds=9, wounds_left=1, skills=[MEND])
    assert play("mage cast mend", mage=mage, **SOULS).wounds("mage") == [5]


def test_two_heals_still_remove_one_ff():
    mage = red(5, vitality=4, ff=[{"aimline": 9}, {"aimline": 10}], skills=[MEND])
    assert len(play("mage cast mend", mage=mage, modules=FF, **SOULS)["mage"].ff) == 1


def test_wards_and_retorts_add_up():
    wards = effect("ward", successes=1), effect("ward", successes=3)
    retorts = effect("retort", wounds=1), effect("retort", wounds=2)
    scene = play("raider attack scout; scout cast trick", **reacting(*wards, *retorts), dice=SIXES)
    assert scene.wounds("scout", "raider") == [16, 17]


def test_the_bonuses_of_two_evades_add_up():
    table = reacting(effect("evade", bonuses=1), effect("evade", bonuses=2))
    scene = play("raider attack scout; scout cast trick", **table, dice=[*MISS, 1])
    assert scene.bonuses("scout") == ["skill.reaction"] * 3


def test_a_skill_cannot_both_dodge_and_strike_back():
    table = reacting(effect("evade"), effect("counter"))
    assert refused("raider attack scout; scout cast trick", **table) == "skill.cast"


def test_an_attack_that_heals_heals_its_caster():
    drain = skill("Drain", effect("strike"), effect("heal", wounds=2), aim="enemy", range=8)
    table = {"mage": red(10, wounds_left=1, skills=[drain]), "scout": blue(15, wounds_left=1)}
    scene = play("mage cast drain scout; scout dodge", **table, **SOULS, dice=MISS + MISS)
    assert scene.wounds("mage", "scout") == [3, 1]


class SecondWind(Effect, frozen=True, tag="second-wind"):
    """Known to nothing but this file: on a flight, a roll of 5 or 6 restores a Wound."""

    def moment(self, skill):
        return EffectMoment.CAST

    async def apply(self, game, context):
        if await game.die(context.owner, self.rule) >= 5:
            game.now.hooks.heal(game, context.owner, 1)


def winded(script, **keys):
    """A Controller after a script, in which the scout has that effect."""
    table = {"scout": blue(22, wounds=30, wounds_left=29), **keys}
    state, answers = situation(**table).state, controller_after(script, **table).moment[1]
    profile = replace(
        state["scout"].profile, skills=(Skill("Second Wind", (SecondWind(),), when=When.FLEEING),)
    )
    return Controller(state.changing("scout", profile=profile), Dice(1, (6,) * 9), answers)


def test_an_effect_may_roll_on_a_flight():
    game = winded("raider charge scout", raider=red(10), dice=[6])
    took, _, healed = game.answer(Flee("scout"))[1:4]
    assert (type(took), type(healed), healed.wounds_left) == (SkillTriggered, Healed, 30)


def test_the_odds_of_a_flight_run_such_an_effect():
    charged = winded("raider charge scout", raider=red(10), dice=[6])
    shot_at = winded("archer shoot scout", archer=red(10, range=20))
    for game, answer in ((charged, Flee("scout")), (shot_at, FleeUnderFire("scout"))):
        risk = forecast(game.decision, answer).risks["scout"]
        assert risk.chance(lambda fate: fate.left + fate.wounds == 30) == Fraction(1, 3)
