"""A profile's numbers and skills, on parchment."""

from collections.abc import Sequence

from game.play.narration.terms import describe_skill, flavour_of
from game.play.profile_editor.skill_draft import SkillDraft
from game.play.profile_editor.wording import use_and_cost
from game.rules.profile import Profile, Skill
from game.ui import kit
from game.ui.kit import Box, TextRun, Ui, palette

INK = kit.BODY.sized(17).tinted(palette.PARCHMENT_TEXT)
FADED = palette.PARCHMENT_MUTED


def draw_profile_sheet(ui: Ui, box: Box, profile: Profile) -> None:
    """The numbers in a row, and the skills under them."""
    kit.parchment(ui, box)
    numbers, skills = box.inset(20, 14).cut_top(50, 22)
    foot, skills = skills.cut_bottom(20, 6)
    ui.text(_small_print(profile), foot, kit.SMALL.tinted(FADED), "centre")
    shown = {
        "Move": f"{profile.move:g}″",
        "Aggressive": str(profile.aggressive),
        "Defensive": str(profile.defensive),
        "Wounds": str(profile.wounds),
        "Range": "Melee" if profile.range is None else f"{profile.range:g}″",
    }
    for (name, number), cell in zip(shown.items(), numbers.columns(len(shown)), strict=True):
        above, below = cell.cut_top(20)
        ui.text(name, above, kit.SMALL.sized(13).tinted(FADED), "centre")
        ui.text(number, below, kit.STAT.sized(23).tinted(palette.PARCHMENT_TEXT), "centre")
    ui.fill(Box(numbers.x, numbers.bottom + 9, numbers.w, 1), palette.fade(FADED, 0.5))
    prose = _skills(profile.skills, profile) or [TextRun("No skills.", italic=True, colour=FADED)]
    skills = skills._replace(w=skills.w + 10)
    height = kit.paragraph_height(ui, prose, skills.w - kit.GUTTER, INK)
    with kit.scroll_area(ui, skills, "Skills", height, id="skills") as content:
        kit.paragraph(ui, prose, content, INK)


def _skills(skills: Sequence[Skill], owner: Profile) -> list[str | TextRun]:
    runs: list[str | TextRun] = []
    for skill in skills:
        whose = " · the whole warband’s" if skill.warband else ""
        use = use_and_cost(SkillDraft.of(skill, [owner])) + whose
        runs += ["\n\n" if runs else "", TextRun(skill.name, bold=True, size=18)]
        runs += [TextRun(f"  {use}", colour=FADED, size=14), f"\n{describe_skill(skill)}"]
        if flavour := flavour_of(skill):
            runs.append(TextRun(f" {flavour}", italic=True, colour=FADED, size=15))
    return runs


def _small_print(profile: Profile) -> str:
    """What matters only in some games."""
    parts = [f"Base {profile.base:g}″", *profile.keywords]
    parts += [f"Vitality {profile.vitality}", f"Physique {profile.physique}"]
    return " · ".join([*parts, *(f"Latent: {skill.name}" for skill in profile.latent)])
