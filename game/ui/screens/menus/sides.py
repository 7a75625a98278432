"""The panel in which one side's warband and player are chosen."""

from collections.abc import Sequence
from math import ceil
from pathlib import Path

from msgspec.structs import replace

from game.content.finder import ContentFinder, ContentKind
from game.content.pricing.prices import list_price, profile_price
from game.content.warband import Warband, load_warband
from game.play.catalogue import Catalogue
from game.play.narration.terms import skill_text
from game.play.settings import LONGEST_PLAYER_NAME, Settings
from game.play.setup import Setup
from game.recording.difficulties import DIFFICULTIES
from game.rules.modules import hooks_of
from game.rules.profile import Profile
from game.rules.sides import Side
from game.rules.state import Module, State
from game.rules.wording import count
from game.ui import kit
from game.ui.kit import Box, Ui, palette
from game.ui.screens.menus.faces import bust, face, ground

ACROSS = 4
ROW = 40
PLAYERS: dict[str | None, str] = {None: "Person"} | DIFFICULTIES
ABOUT_BOTS = {
    "random": "Makes any legal move.",
    "easy": "Makes a beginner’s mistakes.",
    "greedy": "Plays by the odds.",
    "strong": "Looks ahead to your reply.",
}


class SidePanels:
    """Both sides' panels, and the names typed in them."""

    def __init__(self, finder: ContentFinder, settings: Settings) -> None:
        self.warbands = Catalogue(
            finder, ContentKind.WARBAND, lambda path: load_warband(path, finder)
        )
        self.names = {side: settings.typed_name(side) for side in Side}

    def named(self, settings: Settings) -> Settings:
        """The settings, with the names as they are typed."""
        return replace(settings, red_name=self.names[Side.RED], blue_name=self.names[Side.BLUE])

    def draw(
        self, ui: Ui, box: Box, side: Side, setup: Setup, usual: str | None, start: State | None
    ) -> Setup:
        """`usual` is the warband unless another is chosen, and `start` shows who is fielded."""
        kit.panel(ui, box, palette.mix(palette.team(side).main, palette.PANEL, 0.35))
        seat, inside = box.inset(18).cut_bottom(2 * ROW + 36, 8)
        if (name := setup.side_setup(side).warband or usual) is not None:
            chosen = self._draw_warband(ui, inside, side, self.warbands.include(name), start)
            setup = setup if chosen == name else setup.changing(side, warband=chosen)
        return setup.changing(side, bot=self.draw_seat(ui, seat, side, setup.side_setup(side).bot))

    def _draw_warband(self, ui: Ui, box: Box, side: Side, name: str, start: State | None) -> str:
        warband = self.warbands.get(name)
        fielded = _fielded(side, warband, start)
        head, rest = box.cut_top(min(190, max(96, box.h - 316)), 10)
        choice, rest = rest.cut_top(ROW, 8)
        about, roster = rest.cut_top(62, 4)
        _draw_head(ui, head, side, fielded)
        caption = Path(name).name if warband is None else warband.name
        captions = dict.fromkeys(self.warbands.names, "") | {name: caption}
        chosen = kit.stepper(
            ui, choice, f"{side.label}’s warband", captions, name, id=f"warband/{side}", wrap=True
        )
        words = "Its file has problems." if warband is None else warband.description
        kit.paragraph(ui, words, about, kit.BODY.sized(14), "centre", max_lines=3)
        _draw_roster(ui, roster, side, fielded, () if start is None else start.modules)
        return chosen

    def draw_seat(self, ui: Ui, box: Box, side: Side, bot: str | None) -> str | None:
        """Who plays the side. Returns the bot that is chosen, or None for a person."""
        top, rest = box.cut_top(20, 8)
        kind, name = rest.rows(2, 8)
        kit.heading(ui, "Played by a person or a bot", top)
        accent, label = palette.team(side).main, side.label
        bot = kit.segmented(
            ui, kind, f"{label}’s player", PLAYERS, bot, id=f"player/{side}", accent=accent
        )
        if bot is None:
            self.names[side] = kit.text_entry(
                ui,
                name,
                f"{label}’s name",
                self.names[side],
                id=f"name/{side}",
                placeholder="Your name, if you like",
                limit=LONGEST_PLAYER_NAME,
            )
        else:
            ui.icon("bot", (name.x + 16, name.cy), 22, palette.MUTED)
            ui.text(ABOUT_BOTS[bot], name.cut_left(38)[1], kit.SMALL.sized(15))
        return bot


def _fielded(side: Side, warband: Warband | None, start: State | None) -> list[Profile]:
    if start is not None:
        return [m.profile for m in start.warband(side)]
    return [] if warband is None else warband.fielded


def _draw_head(ui: Ui, box: Box, side: Side, fielded: Sequence[Profile]) -> None:
    ground(ui, box, side, 8)
    picture, words = box.inset(1).cut_right(box.w * 0.58)
    x = words.x + 16
    kit.emblem(ui, side, (x + 14, box.y + 22), 28, disc=True)
    named = ui.text(side.label, (x, box.bottom - 44), kit.NAME)
    if fielded:
        bust(ui, picture.cut_top(4)[1], fielded[0], side)
        size, points = count(len(fielded), "miniature"), f"{list_price(fielded)} points"
        ui.text(
            points, (named.right + 10, box.bottom - 40), kit.SMALL.sized(15).tinted(palette.TEXT)
        )
        ui.text(size, (x, box.bottom - 18), kit.SMALL.tinted(palette.team(side).light))


def _draw_roster(
    ui: Ui, box: Box, side: Side, fielded: Sequence[Profile], modules: Sequence[Module]
) -> None:
    across = max(3, len(fielded)) if len(fielded) <= ACROSS else ACROSS
    rows = ceil(len(fielded) / across)
    pitch = min(box.w / across + 16, box.h / min(2, rows or 1))
    with kit.scroll_area(
        ui, box, f"{side.label}’s miniatures", rows * pitch - 1, id=f"miniatures/{side}"
    ) as content:
        width = (content.w if rows > 2 else box.w) / across
        for index, profile in enumerate(fielded):
            row, column = divmod(index, across)
            spare = across - min(across, len(fielded) - row * across)
            cell = Box(box.x + (column + spare / 2) * width, content.y + row * pitch, width, pitch)
            caption, picture = cell.cut_bottom(24)
            face(ui, picture.inset(3, 0), profile, side)
            ui.text(profile.name, caption, kit.SMALL.sized(12).tinted(palette.TEXT), "centre")
            ui.region(
                profile.name,
                cell,
                id=f"profile/{side}",
                tip=_summary(profile, modules),
                focusable=False,
            )


def _summary(profile: Profile, modules: Sequence[Module]) -> str:
    toughness = hooks_of(modules).toughness(profile)
    health = " · ".join(f"{name} {number}" for name, number in toughness.items())
    reach = "" if profile.range is None else f" · Range {profile.range:g}″"
    title = f"{profile.name}, {profile.role}" if profile.role else profile.name
    lines = [
        f"{title} · {profile_price(profile)} points",
        f"Move {profile.move:g}″{reach} · {health}",
        f"Aggressive {profile.aggressive} · Defensive {profile.defensive}",
    ]
    lines += [f"{skill.name}: {skill_text(skill, modules)}" for skill in profile.skills]
    return "\n".join(lines)


def draw_switch(
    ui: Ui, box: Box, label: str, about: str, on: bool, disabled: str = "", *, id: str
) -> bool:
    """A toggle, with a line on what it does."""
    switch, line = box.cut_top(30, 2)
    kit.paragraph(ui, about, line.cut_left(4)[1], kit.SMALL, max_lines=2)
    return kit.toggle(ui, switch, label, on, id=id, disabled=disabled)


def draw_typed_dice(ui: Ui, box: Box, setup: Setup) -> Setup:
    """The switch for those who roll real dice."""
    about = "Roll real dice, and type in what they show."
    return replace(
        setup,
        typed_dice=draw_switch(ui, box, "Typed dice", about, setup.typed_dice, id="typed_dice"),
    )


def draw_start(ui: Ui, box: Box, label: str, icon: str, *, playable: bool) -> bool:
    """The large button that starts what has been chosen."""
    return kit.button(
        ui,
        box.inset(0, 14),
        label,
        id="start",
        icon=icon,
        look="primary",
        style=kit.NAME.sized(26),
        disabled="" if playable else "Mend the file, or choose another.",
        autofocus=True,
    )
