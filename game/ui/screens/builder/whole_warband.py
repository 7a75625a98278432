"""The middle of the builder, for the warband as a whole: its description and shared skills."""

from functools import partial

from msgspec.structs import replace

from game.play.builder import edits
from game.play.narration.terms import describe_skill
from game.rules.profile import MOST_WARBAND_SKILLS, Profile, Skill
from game.ui import kit
from game.ui.kit import Box, Ui, palette
from game.ui.screens.builder.workbench import Workbench
from game.ui.screens.profile_editor.library import SkillLibrary
from game.ui.screens.profile_editor.skill import SkillEditor
from game.ui.screens.profile_editor.skill_card import ICONS

LONGEST_DESCRIPTION = 300
NOBODY_YET = (
    "Nobody has joined yet",
    "Choose from the recruits on the right. Click one to look it over, and its plus to take it.",
)
NO_SKILLS = (
    "No shared skills",
    "A skill of the whole warband belongs to every miniature in it. It is priced for them all.",
)


def draw_whole_warband(ui: Ui, box: Box, bench: Workbench) -> None:
    """With nobody in it, it says how to begin."""
    heading, rest = box.cut_top(20, 8)
    entry, rest = rest.cut_top(40, 18)
    kit.heading(ui, "Description", heading)
    bench.text_entry(
        ui,
        entry,
        "A line about the warband",
        bench.sheet.description,
        lambda text: replace(bench.sheet, description=text),
        id="description",
        limit=LONGEST_DESCRIPTION,
        required=False,
    )
    if not bench.sheet.miniatures:
        _draw_hint(ui, rest, "person", *NOBODY_YET)
        return
    heading, rest = rest.cut_top(20, 8)
    buttons, listing = rest.cut_bottom(44, 14)
    kit.heading(ui, "Skills of the whole warband", heading)
    skills = bench.review.warband.skills
    if not skills:
        _draw_hint(ui, listing, "flag", *NO_SKILLS)
    for skill, plate in zip(skills, listing.rows(MOST_WARBAND_SKILLS, 8), strict=False):
        _draw_skill(ui, plate, bench, skill)
    owners, add = _owners(bench), partial(_put, bench, None)
    full = edits.NO_ROOM_FOR_SKILLS if len(skills) >= MOST_WARBAND_SKILLS else ""
    library, invent = buttons.columns(2, 10)
    if kit.button(ui, library, "Ready-made skill", id="library", icon="book", disabled=full):
        bench.app.push(SkillLibrary(bench.app, owners, add, warband=True))
    if kit.button(ui, invent, "Invent a skill", id="invent_skill", icon="plus", disabled=full):
        bench.app.push(SkillEditor(bench.app, None, owners, add, warband=True))


def _draw_hint(ui: Ui, box: Box, icon: str, title: str, text: str) -> None:
    disc, rest = box.centred(min(box.w, 400), 190).cut_top(72, 12)
    name, words = rest.cut_top(30, 6)
    kit.badge(ui, icon, disc.centre, 34)
    ui.text(title, name, kit.STAT, "centre")
    kit.paragraph(ui, text, words, kit.BODY.tinted(palette.MUTED), "centre")


def _draw_skill(ui: Ui, plate: Box, bench: Workbench, skill: Skill) -> None:
    ui.rect(plate, palette.fade(palette.INK, 0.6), palette.EDGE)
    icon, rest = plate.inset(12, 8).cut_left(26, 10)
    buttons, rest = rest.cut_right(76, 8)
    name, words = rest.cut_top(24, 2)
    ui.icon(ICONS[skill.use], (icon.cx, name.cy), 24, palette.GOLD)
    ui.text(skill.name, name, kit.LABEL)
    kit.paragraph(ui, describe_skill(skill), words, kit.SMALL, max_lines=2)
    edit, remove = buttons.cut_top(36)[0].columns(2, 4)
    if kit.icon_button(ui, edit, f"Edit {skill.name}", "edit", id="edit_skill"):
        owners, put = _owners(bench), partial(_put, bench, skill)
        bench.app.push(SkillEditor(bench.app, skill, owners, put, warband=True))
    if kit.icon_button(ui, remove, f"Remove {skill.name}", "trash", id="remove_skill"):
        _put(bench, skill, None)


def _owners(bench: Workbench) -> list[Profile]:
    """A profile for each miniature, as a shared skill is priced by them all."""
    warband = bench.review.warband
    return warband.fielded or list(warband.profiles.values())


def _put(bench: Workbench, old: Skill | None, new: Skill | None) -> None:
    """Add, change or remove a skill."""
    skills = [new if each == old else each for each in (*bench.review.warband.skills, None)]
    with bench.editing():
        bench.draft.change(edits.with_skills(bench.sheet, [s for s in skills if s is not None]))
