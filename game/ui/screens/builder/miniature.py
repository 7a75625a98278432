"""The middle of the builder, for one of the warband or for a recruit."""

from msgspec.structs import replace

from game.content.pricing.prices import profile_price
from game.content.warband import MOST_IN_WARBAND, WarbandSheet
from game.play.builder import edits
from game.play.builder.review import review_of
from game.rules.profile import Profile
from game.ui import kit
from game.ui.kit import Box, Ui, palette
from game.ui.screens.builder.pictures import ask_for_picture
from game.ui.screens.builder.profile_sheet import draw_profile_sheet
from game.ui.screens.builder.workbench import Workbench
from game.ui.screens.menus.faces import face
from game.ui.screens.profile_editor.profile import ProfileEditor

PORTRAIT = 222, 200


def draw_miniature(ui: Ui, box: Box, bench: Workbench, key: str) -> None:
    """Its name and number are changed here, and all else in the profile editor."""
    profile, number = bench.review.warband.profiles[key], bench.sheet.miniatures[key].count
    words, buttons = _draw_frame(ui, box, bench, profile)
    name, facts, counting, pictures = words.rows(4, 12)

    def named(text: str) -> WarbandSheet:
        own = edits.profile(bench.sheet, key)
        return edits.with_profile(bench.sheet, key, replace(own, name=text))

    bench.text_entry(ui, name, "Miniature’s name", profile.name, named, id=f"name/{key}")
    _draw_facts(ui, facts, profile, " each" if number > 1 else "")
    _draw_count(ui, counting, bench, key)
    _draw_picture_buttons(ui, pictures, bench, key)
    dismiss, edit = buttons.cut_right(150, 10)
    if kit.button(ui, edit, "Edit numbers, skills and sculpt", id="edit", icon="edit", key="e"):
        open_editor(bench, key)
    if kit.button(ui, dismiss, "Dismiss", id="dismiss", icon="trash") or ui.key("delete"):
        keys = list(bench.sheet.miniatures)
        neighbours = [*keys[keys.index(key) + 1 :], *reversed(keys[: keys.index(key)]), None]
        bench.draft.change(edits.without(bench.sheet, key))
        bench.select(neighbours[0])


def draw_recruit(ui: Ui, box: Box, bench: Workbench, recruit: Profile) -> None:
    """One who has not joined yet."""
    words, buttons = _draw_frame(ui, box, bench, recruit)
    name, facts, note, _ = words.rows(4, 12)
    ui.text(recruit.name, name, kit.NAME)
    _draw_facts(ui, facts, recruit, "")
    kit.paragraph(ui, "Once it has joined, you can name it and change it.", note, kit.SMALL)
    if kit.button(ui, buttons, "Recruit", id="recruit", icon="plus", key="r", look="primary"):
        bench.enlist(recruit)


def open_editor(bench: Workbench, key: str | None) -> None:
    """The profile editor, on one of the warband or, with no key, on a new miniature."""

    def edited(profile: Profile) -> WarbandSheet:
        if key is None:
            return edits.recruited(bench.sheet, profile)[0]
        own = replace(profile, skills=profile.own_skills, picture_fingerprint="")
        return edits.with_profile(bench.sheet, key, own)

    def objection(profile: Profile) -> str:
        try:
            edited(profile)
        except edits.CannotEdit as why:
            return str(why)
        return ""

    def watch(profile: Profile) -> str:
        sheet = edited(profile)
        # Quitting asks nothing of an untouched page, so that must leave nobody behind.
        bench.draft.keep(bench.sheet if profile == opened else sheet)
        return review_of(sheet, bench.draft.folder).summary

    def done(profile: Profile) -> None:
        if key is None:
            bench.enlist(profile)
        else:
            bench.draft.change(edited(profile))

    warband = bench.review.warband
    opened = replace(edits.TROOPER, skills=warband.skills) if key is None else warband.profiles[key]
    if why := objection(opened):  # A full warband, which is better said before the work is done.
        bench.app.toast(why, warning=True)
        return
    bench.app.push(
        ProfileEditor(bench.app, opened, done, bench.side, objection=objection, watch=watch)
    )


def _draw_frame(ui: Ui, box: Box, bench: Workbench, profile: Profile) -> tuple[Box, Box]:
    """The portrait and the sheet. Returns the room beside the first, and under the second."""
    head, rest = box.cut_top(PORTRAIT[1], 14)
    picture, words = head.cut_left(PORTRAIT[0], 16)
    buttons, sheet = rest.cut_bottom(44, 14)
    face(ui, picture, profile, bench.side)
    draw_profile_sheet(ui, sheet, profile)
    return words, buttons


def _draw_facts(ui: Ui, box: Box, profile: Profile, each: str) -> None:
    price = ui.text(
        f"{profile_price(profile)} points{each}", box, kit.STAT.tinted(palette.GOLD), "right"
    )
    ui.text(
        profile.role.capitalize() or "No role", box.cut_right(price.w, 10)[1], kit.BODY.sized(18)
    )


def _draw_count(ui: Ui, box: Box, bench: Workbench, key: str) -> None:
    number = bench.sheet.miniatures[key].count
    most = MOST_IN_WARBAND - edits.size(bench.sheet) + number
    stepper, split = box.columns(2, 10)
    options = {n: f"×{n}" for n in range(min(1, number), most + 1)}
    chosen = kit.stepper(ui, stepper, "How many", options, number, id="count")
    tip = "Give one of them a profile of its own, to name or change."
    alone = "" if number > 1 else "With two or more, this gives one a profile of its own."
    with bench.editing():
        if kit.button(ui, split, "Single one out", id="split", tip=tip, disabled=alone):
            sheet, new = edits.split(bench.sheet, key)
            bench.draft.change(sheet)
            bench.select(new)
        elif chosen != number:
            bench.draft.change(edits.with_count(bench.sheet, key, chosen))


def _draw_picture_buttons(ui: Ui, box: Box, bench: Workbench, key: str) -> None:
    if bench.sheet.miniatures[key].picture:
        remove, box = box.cut_right(box.h, 10)
        if kit.icon_button(ui, remove, "Take the picture off", "cross", id="no_picture"):
            bench.draft.change(edits.with_picture(bench.sheet, key, ""))
    tip = "It becomes the token and the portrait. You can also drop a picture on the window."
    if kit.button(ui, box, "Your own picture…", id="picture", icon="folder", tip=tip):
        ask_for_picture(bench, key)
