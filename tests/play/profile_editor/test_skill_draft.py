"""Putting a skill together, with no display."""

from random import Random

import msgspec
import pytest

from game.content.finder import ContentFinder, ContentKind
from game.content.pricing.prices import list_price
from game.content.skill_library import listed_skills, ready_made_skills
from game.content.warband import read_warband
from game.play.profile_editor import wording
from game.play.profile_editor.fields import fields_of
from game.play.profile_editor.skill_draft import TIMINGS, SkillDraft
from game.rules.effects import every_effect
from game.rules.parts.conditions import CONDITIONS, IsAggressive, IsDefensive, IsEngaged
from game.rules.parts.duration import Duration
from game.rules.parts.when import Use, When
from game.rules.profile import Aim, Profile, Skill

MELEE, RANGED = Profile(), Profile(range=12)
EFFECTS = {kind.__struct_config__.tag: kind for kind in every_effect()}


def taken(choice):
    assert not choice.refusal
    return choice.draft


def blank(*owners):
    return SkillDraft.blank(owners or [MELEE])


def assert_can_be_stored(draft):
    assert not draft.problem and draft.card_text and draft.price >= 0
    assert msgspec.json.decode(msgspec.json.encode(draft.skill), type=Skill) == draft.skill


@pytest.mark.parametrize("kind", every_effect())
def test_every_effect_is_one_choice_away(kind):
    draft = taken(blank(MELEE, RANGED).add_effect(kind))
    assert_can_be_stored(draft)
    assert [type(effect) for effect in draft.skill.effects] == [kind]


@pytest.mark.parametrize("kind", CONDITIONS)
def test_every_condition_can_be_added(kind):
    draft = taken(taken(blank().add_effect(EFFECTS["wound"])).add_condition(kind))
    assert_can_be_stored(draft)
    assert [type(condition) for condition in draft.skill.conditions] == [kind]


@pytest.mark.parametrize("kind", [*every_effect(), *CONDITIONS])
def test_every_field_of_a_part_has_a_control_and_words(kind):
    assert list(fields_of(kind)) == list(kind.__struct_fields__)
    assert wording.kind_detail(kind)
    for field in fields_of(kind).values():
        words = [wording.value_words(field, value) for value in field.values]
        assert len(set(words)) == len(words)


@pytest.mark.parametrize("timing", TIMINGS)
def test_every_moment_can_be_chosen(timing):
    draft = taken(taken(blank().add_effect(EFFECTS["boost"])).choose_timing(timing))
    assert_can_be_stored(draft)
    assert draft.timing is timing


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_offered_makes_a_skill_that_can_be_saved(seed):
    chance = Random(seed)
    draft = taken(blank(chance.choice((MELEE, RANGED))).add_effect(EFFECTS["fly"]))
    refused = 0
    for _ in range(40):
        among = chance.choice(("effects", "conditions"))
        choices = [
            draft.choose_timing(chance.choice(TIMINGS)),
            draft.choose_aim(chance.choice(list(Aim))),
            draft.choose_duration(chance.choice((None, *Duration))),
            draft.add_effect(chance.choice(every_effect())),
        ]
        if len(draft["conditions"]) < 3:
            choices.append(draft.add_condition(chance.choice(CONDITIONS)))
        for index, part in enumerate(draft[among][:1]):
            for field in fields_of(type(part)).values():
                value = chance.choice(field.values)
                choices.append(draft.choose_field(among, index, field.name, value))
        assert not any(set(each.refusal) & set('"=_') for each in choices), "a file's wording"
        choice = chance.choice(choices)
        refused += bool(choice.refusal)
        draft = draft if choice.refusal else choice.draft
        assert_can_be_stored(draft)
    assert 0 < refused < 40


def test_a_skill_is_built_up_and_its_card_follows():
    draft = taken(blank().choose_timing(When.CHARGED))
    assert draft.problem == "It does nothing yet. Add an effect."
    draft = taken(taken(draft.add_condition(IsDefensive)).add_condition(IsEngaged))
    draft = draft.with_field("conditions", 1, "negated", True)
    draft = taken(taken(draft.add_effect(EFFECTS["rally"])).choose_duration(Duration.TURN))
    assert draft.card_text.startswith(
        "When an enemy charges it while it is Defensive and not engaged,"
    )
    assert "this turn" in draft.card_text and not draft.problem


def test_the_parts_that_nobody_chose_give_way_and_that_is_said():
    draft = taken(blank().add_effect(EFFECTS["ward"]))
    assert draft.timing is Use.REACTION
    assert "when it works" in wording.what_gave_way(blank(), draft, "")
    passive = taken(taken(blank().add_effect(EFFECTS["fly"])).choose_timing(Use.PASSIVE))
    assert passive["cost"] == 0


def test_what_the_player_chose_stays_and_the_rules_say_why_not():
    passive = taken(blank().choose_timing(Use.PASSIVE))
    refusal = passive.add_effect(EFFECTS["heal"]).refusal
    assert refusal == "The effect “heal” does not go with “When: Always (passive)”."
    at_enemy = taken(blank().choose_aim(Aim.ENEMY))
    refusal = at_enemy.add_effect(EFFECTS["rally"]).refusal
    assert refusal == "A skill that rallies needs “Whom: An ally that you choose”."
    assert "has no range" in blank(MELEE).add_effect(EFFECTS["shoot"]).refusal


def test_nonsense_cannot_be_saved():
    draft = taken(blank().add_effect(EFFECTS["boost"]))
    assert "costs at least 1" in draft.having(cost=0).problem
    assert "does nothing" in draft.with_field("effects", 0, "move", 0).problem
    assert "can never be" in draft.having(conditions=(IsAggressive(), IsDefensive())).problem
    assert draft.having(name="  ").problem == "It needs a name."


def test_a_name_is_taken_by_any_skill_but_the_one_being_changed():
    skill = taken(blank().add_effect(EFFECTS["fly"])).skill
    owner = Profile(latent=(skill,))
    assert not SkillDraft.of(skill, [owner]).problem
    assert "already" in SkillDraft.copy_of(skill, [owner]).having(name="NEW  SKILL").problem
    assert blank(owner)["name"] == "New skill 2"


def test_a_warbands_skill_need_work_for_only_one_of_them():
    draft = taken(SkillDraft.blank([MELEE, RANGED], warband=True).add_effect(EFFECTS["shoot"]))
    assert draft.skill.warband and not draft.problem


def test_a_price_is_what_the_skill_adds_even_while_it_is_renamed():
    for warband, company in ((False, 1), (True, 5)):
        skill = Skill("Might", (EFFECTS["boost"](dice=2),), warband=warband)
        owners = [Profile(skills=(skill,))] * company
        draft = SkillDraft.of(skill, owners, warband=warband).having(name="Barb")
        assert draft.price == list_price(owners) - list_price([MELEE] * company) > 0


def test_ready_made_skills_pass_check_and_open_unchanged():
    assert len({skill.id for skill in listed_skills()}) == len(listed_skills()) >= 30
    for skill in (*listed_skills(), *ready_made_skills()):
        draft = SkillDraft.copy_of(skill, [MELEE, RANGED])
        assert (draft.problem, draft.skill) == ("", skill)


def test_the_built_in_warbands_skills_are_ready_made():
    ids = {skill.id for skill in ready_made_skills()}
    for path in ContentFinder().list(ContentKind.WARBAND).values():
        for profile in read_warband(path).profiles.values():
            assert {skill.id for skill in (*profile.skills, *profile.latent)} <= ids


def test_a_wound_at_a_moment_is_for_its_enemy_in_whichever_order_it_is_built():
    effect_first = taken(taken(blank().add_effect(EFFECTS["wound"])).choose_timing(When.CHARGED))
    moment_first = taken(taken(blank().choose_timing(When.CHARGED)).add_effect(EFFECTS["wound"]))
    assert effect_first.skill == moment_first.skill and effect_first["aim"] is Aim.OTHER
    aimed = taken(taken(blank().choose_aim(Aim.ENEMY)).add_effect(EFFECTS["wound"]))
    assert taken(aimed.choose_timing(When.CHARGED))["aim"] is Aim.ENEMY
