"""The miniatures that can be added: plain ones, and those of every warband."""

from pathlib import Path

from game.content.finder import ContentFinder, ContentKind
from game.content.problems import BadFile
from game.content.warband import Warband, load_warband
from game.play.catalogue import Catalogue
from game.rules.profile import Profile
from game.rules.sides import Side
from game.ui import kit
from game.ui.kit import Box, Ui
from game.ui.screens.menus.faces import face
from game.ui.screens.menus.form import Form
from game.ui.screens.menus.problems import draw_problems

PLAIN = {
    "trooper": Profile(),
    "shooter": Profile("Shooter", sculpt="crossbow", range=12.0),
}
ROW = 60


class Recruits:
    """Keeps which side, warband and profile are chosen."""

    def __init__(self, finder: ContentFinder) -> None:
        self.side = Side.RED
        self.wants_focus = False
        """Whether the list takes the keyboard when it appears."""
        self._warbands = Catalogue[Warband](
            finder, ContentKind.WARBAND, lambda path: load_warband(path, finder)
        )
        self._warband: str | None = None
        self._row = 0

    @property
    def chosen(self) -> tuple[str, Profile]:
        """The chosen profile, after its key."""
        return list(self._profiles.items())[self._row]

    def include(self, path: Path) -> None:
        """Offer a warband's file as it now is, and turn to it."""
        self._warbands.forget()
        self._warband, self._row = self._warbands.include(str(path)), 0

    def draw(self, ui: Ui, box: Box) -> bool:
        """Says whether a miniature was taken up with Enter or a double click."""
        rows = Form(ui, box.cut_top(4)[1])
        self.side = rows.side("Side", self.side, id="side")
        names: dict[str | None, str] = {None: "Plain troopers"}
        names |= {name: self._title(name) for name in self._warbands.names}
        warband = kit.stepper(
            ui, rows.row(36), "Warband", names, self._warband, id="warband", wrap=True
        )
        if warband != self._warband:
            self._warband, self._row = warband, 0
        room = box.cut_top(rows.rest.y - box.y + 2)[1]
        if warband is not None and isinstance(bad := self._warbands.content(warband), BadFile):
            draw_problems(ui, room, bad)
            return False
        profiles = list(self._profiles.values())
        row, opened = kit.list_box(
            ui,
            room._replace(h=min(room.h, ROW * len(profiles) + 10)),
            "Profiles",
            [profile.name for profile in profiles],
            self._row,
            id="profiles",
            row_height=ROW,
            autofocus=self.wants_focus,
            draw_row=lambda index, row: _draw_profile(ui, row, profiles[index], self.side),
        )
        self._row = row or 0
        return opened

    @property
    def _profiles(self) -> dict[str, Profile]:
        warband = None if self._warband is None else self._warbands.get(self._warband)
        return PLAIN if warband is None else warband.profiles

    def _title(self, name: str) -> str:
        warband = self._warbands.get(name)
        return Path(name).stem if warband is None else warband.name


def _draw_profile(ui: Ui, row: Box, profile: Profile, side: Side) -> None:
    picture, words = row.inset(6).cut_left(54, 10)
    face(ui, picture, profile, side)
    name, numbers = words.rows(2)
    ui.text(profile.name, name, kit.LABEL)
    reach = "melee" if profile.range is None else f"range {profile.range:g}″"
    ui.text(f"Move {profile.move:g}″ · {profile.aggressive} · {reach}", numbers, kit.SMALL)
