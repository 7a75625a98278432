import pytest
from msgspec.structs import replace

from game.content.finder import ContentFinder, ContentKind
from game.content.skill_library import ready_made_skills
from game.content.warband import read_warband
from game.play.narration.terms import bonus_reasons, skill_text
from game.rules.effects.heal import Heal
from game.rules.effects.strike import Strike
from game.rules.events.rounds import Bonus
from game.rules.ids import Rule
from game.rules.kinds import BonusKind
from game.rules.memories import Cause, Strain
from game.rules.profile import Aim, Skill, Use
from game.rules.state import Module
from tests.rules.scripted import effect, red, situation
from tests.rules.scripted import skill as written

FF = (Module.FIGHT_OR_FLIGHT,)
BOLT = Skill("Bolt", (Strike(),), "It crackles.", Use.ACTION, 1, Aim.ENEMY, 8)
SAID = "It attacks an enemy within 8″."


def test_a_reason_is_given_once_with_its_number_and_a_skill_by_its_name():
    roller = situation(a=red(5, skills=[written("Blood for Blood")])).state["a"]
    blood = Bonus(Rule.SKILL_REACTION, BonusKind.SKILL, "blood-for-blood")
    down = Bonus(Rule.SHOOT_GET_DOWN, BonusKind.GET_DOWN)
    assert bonus_reasons([blood, down, blood], roller) == "Blood for Blood ×2, getting down"


@pytest.mark.parametrize(
    ("strain", "said"),
    [
        (Strain(), "It always strains."),
        (Strain(Cause.VOLATILE, 3), "Volatile: it strains on 1 to 3."),
        (Strain(Cause.INEXPERIENCED, 1), "New to its user: it strains on 1."),
    ],
)
def test_strain_is_told_only_with_fight_or_flight(strain, said):
    assert skill_text(replace(BOLT, strain=strain), FF) == f"{SAID} {said}"
    assert skill_text(replace(BOLT, strain=strain), (Module.WITHDRAWAL,)) == SAID


def test_a_file_cannot_make_the_card_lie():
    assert skill_text(replace(BOLT, text="Kills everyone."), ()) == SAID


def test_healing_says_what_it_does_under_fight_or_flight():
    mend = replace(BOLT, effects=(Heal(2),), aim=Aim.ALLY)
    assert skill_text(mend, ()) == "An ally within 8″ regains 2 Wounds."
    assert "removes 1 F/F of injury instead" in skill_text(mend, FF)


@pytest.mark.parametrize("name", ["hollow", "rangers", "reavers", "wardens"])
def test_the_warbands_leave_their_own_strain_to_be_told_from_the_numbers(name):
    profiles = read_warband(ContentFinder().find(ContentKind.WARBAND, name)).profiles.values()
    straining = [s for p in profiles for s in (*p.skills, *p.latent) if s.strain is not None]
    assert straining
    for skill in straining:
        assert "strain" not in skill_text(skill, ()) and "strains" in skill_text(skill, FF)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        (
            {"when": "charged", "lasts": "turn", "effects": [effect("mode", to="aggressive")]}
            | {"if": [{"is": "defensive"}, {"is": "engaged", "not": True}]},
            "When an enemy charges it while it is Defensive and not engaged, "
            "it becomes Aggressive for this turn.",
        ),
        (
            {"when": "ally-fleeing", "aim": "other", "range": 14}
            | {"effects": [effect("wound", wounds=3), effect("boost", move=-2)]},
            "When an ally Flees from an enemy within 14″, "
            "that enemy takes 3 wounds and has −2″ Move this round.",
        ),
        (
            {"when": "getting-away", "effects": [effect("souls", steal=True)]},
            "When it gets away from a charging enemy, its side steals 1 Soul die.",
        ),
    ],
)
def test_a_card_reads_as_a_sentence(keys, said):
    (made,) = situation(a=red(5, skills=[{"name": "Trick", **keys}])).state["a"].profile.skills
    assert skill_text(made, ()) == said


def test_every_ready_made_skill_gives_its_range_in_a_sentence():
    for skill in ready_made_skills():
        said = skill_text(skill, ())
        assert ":" not in said and "It needs" not in said
        assert not skill.range or f"within {skill.range:g}″" in said
