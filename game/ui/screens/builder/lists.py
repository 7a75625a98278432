"""The two lists: who is in the warband, and who could be recruited."""

from game.content.pricing.prices import profile_price, shared_skills_price
from game.play.builder.recruiting import RecruitList
from game.play.builder.review import SheetReview
from game.rules.profile import Profile
from game.rules.sides import Side
from game.rules.wording import count
from game.ui import kit
from game.ui.kit import Box, Ui, palette
from game.ui.screens.menus.faces import face

ROW = 54
WHOLE_WARBAND = "The whole warband"


def draw_warband_list(
    ui: Ui, box: Box, review: SheetReview, side: Side, selected: int | None
) -> kit.Picked:
    """Row 0 is the warband as a whole. A row for each profile follows."""
    warband = review.warband
    keys = list(warband.profiles)

    def draw_row(index: int, row: Box) -> None:
        if index == 0:
            disc, words = row.inset(6, 5).cut_left(50, 10)
            kit.badge(ui, "flag", disc.centre, 18)
            shared = count(len(warband.skills), "shared skill")
            detail = shared if warband.skills else "Description and shared skills"
            _draw_titles(ui, words, WHOLE_WARBAND, detail)
            if warband.skills:
                _draw_price(ui, row.inset(11, 0), shared_skills_price(warband))
            return
        profile, number = warband.profiles[keys[index - 1]], warband.roster.count(keys[index - 1])
        points = profile_price(profile) * number
        price, rest = row.inset(6, 5).cut_right(max(50, ui.measure(str(points), kit.LABEL) + 12))
        many, rest = rest.cut_right(0 if number == 1 else 38)
        _draw_profile(ui, rest, profile, side)
        if number != 1:
            ui.text(f"×{number}", many, kit.LABEL, "right")
        _draw_price(ui, price.inset(5, 0), points)

    names = [WHOLE_WARBAND, *(profile.name for profile in warband.profiles.values())]
    return kit.list_box(
        ui, box, "Miniatures", names, selected, id="miniatures", row_height=ROW, draw_row=draw_row
    )


def draw_recruit_list(
    ui: Ui, box: Box, faction: RecruitList, side: Side, selected: int | None
) -> kit.Picked:
    """A row is opened by Enter, a double click, or its plus."""
    taken: list[int] = []

    def draw_row(index: int, row: Box) -> None:
        recruit = faction.recruits[index]
        plus, rest = row.inset(6, 5).cut_right(32, 8)
        price, rest = rest.cut_right(42)
        _draw_profile(ui, rest, recruit, side)
        _draw_price(ui, price, profile_price(recruit))
        label = f"Recruit {recruit.name}"
        touch = ui.region(label, plus, id=f"recruit/{index}", tip=label, focusable=False)
        fill, ink = (palette.GOLD, palette.INK) if touch.hovered else (palette.RAISED, palette.GOLD)
        ui.circle(plus.centre, 14, fill, palette.GOLD)
        ui.icon("plus", plus.centre, 16, ink)
        if touch.clicked:
            taken.append(index)
            ui.clicked = True

    names = [recruit.name for recruit in faction.recruits]
    picked = kit.list_box(
        ui, box, "Recruits", names, selected, id="recruits", row_height=ROW, draw_row=draw_row
    )
    return kit.Picked(taken[0], opened=True) if taken else picked


def _draw_profile(ui: Ui, box: Box, profile: Profile, side: Side) -> None:
    picture, words = box.cut_left(50, 10)
    face(ui, picture, profile, side)
    role = profile.role.capitalize() or "No role"
    skills = f" · {count(len(profile.own_skills), 'skill')}" if profile.own_skills else ""
    _draw_titles(ui, words, profile.name, role + skills)


def _draw_titles(ui: Ui, box: Box, title: str, detail: str) -> None:
    above, below = box.inset(0, 2).rows(2)
    ui.text(title, above, kit.LABEL)
    ui.text(detail, below, kit.SMALL.sized(13))


def _draw_price(ui: Ui, box: Box, points: int) -> None:
    ui.text(str(points), box, kit.LABEL.tinted(palette.GOLD), "right")
