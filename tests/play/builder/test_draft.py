"""Editing a warband, and what becomes of its file."""

from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image

from game.content.fielding import fill
from game.content.finder import ContentFinder, ContentKind
from game.content.ignored.warbands import in_warband
from game.content.warband import read_sheet, read_warband, warband_of
from game.play.builder import edits
from game.play.builder.draft import WarbandDraft, kept_drafts
from game.play.folders import Folder
from game.rules.profile import Pool, Profile
from tests.rules.random_skills import random_skill
from tests.systems import room_for

BUILT_IN = ContentFinder().list(ContentKind.WARBAND)
HAND_WRITTEN = """\
# The company that we play on Fridays.
description = 'Old friends'
Name = "Company"  # not final

# Painted last winter.
[miniatures.Old_Guard]
wounds = 6  # was 7
move   = 8
aggressive = "4 / 4+"

# Too strong?
[[miniatures.Old_Guard.skills]]
name = "Wings"  # borrowed
effects = [{ effect = "fly" }]

# Still unpainted.
[miniatures.boy]
range = 12

# The last of them.
[miniatures.dog]
count = 2
# The end.
"""
OTHER_STYLES = [
    'name = "A"\nminiatures = { one = { move = 8 }, two = { range = 9 } }',
    'name = "A"\n[miniatures]\none = { skills = [{ name = "W", effects = [] }] }\ntwo = {}\n',
]
SCATTERED = [
    'name = "A"\nminiatures.one.move = 8\nminiatures.two.range = 9\nminiatures.one.wounds = 4\n',
    'name = "A"\n[miniatures]\none.move = 8\ntwo.range = 9\none.wounds = 4\n',
    'name = "A"\n[miniatures.one]\nskills = []\n[[skills]]\nname = "S"\neffects = []\n'
    '[miniatures.two]\n[[miniatures.one.latent]]\nname = "L"\neffects = []\n',
    'name = "A"\n[[miniatures.one.skills]]\nname = "W"\n[[miniatures.one.skills.effects]]\n'
    'effect = "fly"\n[miniatures.two]\n[[miniatures.one.skills]]\nname = "X"\neffects = []\n',
]


def own_file(text=HAND_WRITTEN):
    Folder.WARBANDS.path.mkdir(exist_ok=True)
    path = Folder.WARBANDS.path / "company.toml"
    path.write_bytes(text.encode())
    return path


def edit(draft, key, **changes):
    changed = replace(edits.profile(draft.sheet, key), **changes)
    draft.change(edits.with_profile(draft.sheet, key, changed))


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_hand_written_file_changes_only_where_it_was_edited(ending):
    draft = WarbandDraft.of_file(path := own_file(HAND_WRITTEN.replace("\n", ending)))
    (wings,) = edits.profile(draft.sheet, "old-guard").skills
    edit(draft, "old-guard", wounds=5, vitality=3, skills=(replace(wings, name="Pinions"),))
    draft.change(replace(edits.without(draft.sheet, "boy"), name="Friends"))
    draft.change(edits.recruited(draft.sheet, Profile("Cook", move=6.0))[0])
    assert draft.save() == path
    expected = (
        HAND_WRITTEN.replace("wounds = 6", "wounds = 5")
        .replace('"4 / 4+"\n', '"4 / 4+"\nvitality = 3\n')
        .replace("Wings", "Pinions")
        .replace("Company", "Friends")
        .replace("# Still unpainted.\n[miniatures.boy]\nrange = 12\n\n", "")
        .replace("# The end.", "\n[miniatures.cook]\nmove = 6\n# The end.")
    )
    assert path.read_bytes().decode() == expected.replace("\n", ending)


def test_stray_spaces_do_not_cost_a_file_its_comments():
    draft = WarbandDraft.of_file(path := own_file())
    (wings,) = edits.profile(draft.sheet, "old-guard").skills
    edit(draft, "old-guard", skills=(replace(wings, text="Up and away! "),))
    draft.change(edits.recruited(draft.sheet, Profile("Cook "))[0])
    assert draft.save() == path
    assert "# Painted last winter." in path.read_text()
    saved = read_warband(path).profiles
    assert (saved["cook"].name, saved["old-guard"].skills[0].text) == ("Cook", "Up and away!")


def test_a_miniature_named_after_its_role_leaves_that_role_to_others_too():
    sheet = edits.EMPTY
    for name in ("Brute", "Ogre"):
        sheet, _ = edits.recruited(sheet, Profile(name, role="brute"))
    warband = warband_of(sheet)
    fielded = [warband.profiles[key].name for key in fill(["brute", "brute"], warband)]
    assert fielded == ["Brute", "Ogre"]
    assert not list(in_warband(warband))


def random_edit(sheet, random, profiles):
    key, other = random.choice(list(sheet.miniatures)), random.choice(profiles)
    now = edits.profile(sheet, key)
    skills = [*now.skills, *other.own_skills]
    skills = tuple({s.id: s for s in random.sample(skills, min(2, len(skills)))}.values())
    match random.randrange(7):
        case 0:
            return edits.recruited(sheet, other)[0]
        case 1 if edits.size(edits.without(sheet, key)):
            return edits.without(sheet, key)
        case 2:
            return edits.with_skills(sheet, [replace(s, name=f"All {s.name}") for s in skills])
        case 3:
            return edits.with_profile(sheet, key, replace(now, skills=skills, latent=()))
        case 4:
            return edits.with_profile(sheet, key, other)
        case 5:
            return replace(sheet, description=random.choice(("", 'Say "ah" \\')))
    return edits.with_profile(sheet, key, replace(now, name="Zoë #1", defensive=Pool(2, 2)))


@pytest.mark.parametrize("text", [HAND_WRITTEN, *OTHER_STYLES, *SCATTERED])
def test_whatever_is_saved_reads_back_the_same(text):
    chance = Random(0)
    skills = [replace(random_skill(chance), name=f"Skill {n}") for n in range(4)]
    profiles = [
        Profile("Hag", range=8.5, skills=tuple(skills[:2]), keywords=("old",)),
        Profile("Ogre", base=1.6, skills=(skills[2],), latent=(skills[3],)),
        Profile(),
    ]
    for seed in range(4):
        random, draft = Random(seed), WarbandDraft.of_file(own_file(text))
        for _ in range(3):
            for _ in range(3):
                draft.change(random_edit(draft.sheet, random, profiles))
            assert read_sheet(draft.save()) == draft.sheet
        assert text in SCATTERED or draft.path.name == "company.toml"


def test_any_skill_can_take_the_place_of_any_other_in_a_draft_and_its_file():
    random, draft = Random(0), WarbandDraft.of_file(path := own_file())
    for _ in range(40):
        edit(draft, "old-guard", skills=(replace(random_skill(random), name="Wings"),))
        assert [kept.sheet for kept in kept_drafts()] == [draft.sheet]
        assert draft.save() == path and read_sheet(path) == draft.sheet
    assert 'name = "Wings"  # borrowed' in path.read_text()


def test_a_built_in_warband_is_saved_as_a_copy():
    before = BUILT_IN["reavers"].read_bytes()
    first, second = (WarbandDraft.of_file(BUILT_IN["reavers"]).save() for _ in range(2))
    assert BUILT_IN["reavers"].read_bytes() == before
    assert first != second and first.parent == second.parent == Folder.WARBANDS.path.resolve()
    assert read_warband(first).profiles == read_warband(BUILT_IN["reavers"]).profiles


def test_undo_and_redo_keep_the_pictures_of_a_warband_saved_in_another_folder(tmp_path):
    Image.new("RGB", (32, 32), "red").save(tmp_path / "face.png")
    (path := tmp_path / "band.toml").write_text('name = "A"\nminiatures.one.picture = "face.png"')
    draft = WarbandDraft.of_file(path)
    edit(draft, "one", wounds=5)
    edit(draft, "one", wounds=4)
    draft.undo()
    draft.save(copy=True)
    for step in (draft.redo, draft.undo, draft.undo):
        step()
        assert read_warband(draft.save()).pictures


def test_a_file_that_was_changed_meanwhile_is_not_written_over():
    draft = WarbandDraft.of_file(path := own_file())
    edit(draft, "boy", wounds=9)
    path.write_text(theirs := HAND_WRITTEN + "move = 12\n")
    assert read_sheet(draft.save()) == draft.sheet
    assert path.read_text() == theirs


def test_unsaved_work_is_kept_until_it_is_saved():
    draft = WarbandDraft.of_file(path := own_file())
    assert not kept_drafts()
    edit(draft, "boy", wounds=9)
    reopened = WarbandDraft.of_file(path)
    assert reopened.sheet == draft.sheet and reopened.changed
    reopened.save()
    assert "# Still unpainted." in path.read_text() and not kept_drafts()


def test_a_full_disk_loses_neither_the_file_nor_the_work():
    draft = WarbandDraft.of_file(path := own_file())
    with room_for(0):
        edit(draft, "boy", wounds=9)
        with pytest.raises(OSError):
            draft.save()
    assert draft.at_risk and path.read_text() == HAND_WRITTEN
    assert read_warband(draft.save()).profiles["boy"].wounds == 9 and not draft.at_risk


def test_undo_takes_back_a_typed_name_at_once_and_redo_returns_it():
    draft = WarbandDraft()
    draft.change(recruited := edits.recruited(draft.sheet, Profile())[0])
    for name in ("Z", "Zo", "Zoë"):
        draft.change(replace(draft.sheet, name=name), typing_in="name")
    draft.undo()
    assert draft.sheet == recruited
    draft.redo()
    assert draft.sheet.name == "Zoë" and not draft.can_redo


def test_like_recruits_form_a_group_from_which_one_can_be_split():
    sheet, key = edits.recruited(edits.recruited(edits.EMPTY, Profile())[0], Profile())
    assert sheet.miniatures[key].count == 2
    sheet, other = edits.split(sheet, key)
    assert other != key and [entry.count for entry in sheet.miniatures.values()] == [1, 1]
    with pytest.raises(edits.CannotEdit, match="at most"):
        edits.with_count(sheet, key, edits.MOST_IN_WARBAND)
