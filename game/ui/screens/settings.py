"""The settings screen."""

from msgspec.structs import replace

from game.play.folders import data_folder
from game.play.lessons.progress import ProgressFile
from game.play.settings import LONGEST_PLAYER_NAME, Settings
from game.ui import kit
from game.ui.app import Screen
from game.ui.kit import Box, Ui

SPEEDS = {0.5: "Slow", 1.0: "Normal", 2.0: "Fast", 4.0: "Very fast"}
SCALES = {scale: f"{scale:.0%}" for scale in (0.8, 0.9, 1.0, 1.1, 1.25)}
ROW = 42
GAP = 12


class SettingsScreen(Screen):
    """Every change applies, and is saved, at once."""

    overlay = True

    def draw(self, ui: Ui) -> None:
        inside = kit.dialog(ui, "Settings", 640, 490 + 2 * (ROW + GAP))
        table, rest = inside.cut_top(20 + 5 * (ROW + GAP), 10)
        players, rest = rest.cut_top(20 + 3 * (ROW + GAP))
        settings = self._draw_players(ui, players, _draw_table(ui, table, self.app.settings))
        footer, note = rest.cut_bottom(44, 8)
        where = f"Settings and games are kept in {data_folder()}"
        kit.paragraph(ui, where, note.moved(0, 16), kit.SMALL, max_lines=2)
        if kit.button(ui, footer.cut_left(190)[0], "Restore defaults", id="restore_defaults"):
            settings = Settings(red_name=settings.red_name, blue_name=settings.blue_name)
        self.app.change_settings(settings)
        if kit.button(
            ui, footer.cut_right(150)[0], "Done", id="done", key="escape", look="primary"
        ):
            self.app.pop()

    def _draw_players(self, ui: Ui, box: Box, now: Settings) -> Settings:
        red, blue, tips = _form(ui, box, "Players", "Red’s name", "Blue’s name", "Tips")
        reset, switch = tips.cut_right(130, 8)
        changed = replace(
            now,
            red_name=_name_entry(ui, red, "red", now.red_name),
            blue_name=_name_entry(ui, blue, "blue", now.blue_name),
            tips=kit.toggle(ui, switch, "Explain what is new", now.tips, id="tips"),
        )
        if not kit.button(ui, reset, "Reset tips", id="reset_tips"):
            return changed
        notice = ProgressFile().forget_tips()
        self.app.toast(notice or "Every tip will be shown again.", warning=notice is not None)
        return replace(changed, tips=True)


def _draw_table(ui: Ui, box: Box, now: Settings) -> Settings:
    captions = "Volume", "Animation speed", "Camera", "Interface scale", "Window"
    volume, speed, camera, scale, window = _form(ui, box, "Sound and picture", *captions)
    figure, track = volume.cut_right(56, 8)
    loudness = kit.slider(ui, track, "Volume", now.volume, id="volume")
    ui.text(f"{loudness:.0%}" if loudness else "Off", figure, kit.LABEL, "right")
    ui.clicked |= loudness != now.volume  # lets the player hear the volume being set
    return replace(
        now,
        volume=loudness,
        animation_speed=kit.segmented(
            ui, speed, "Animation speed", SPEEDS, now.animation_speed, id="animation_speed"
        ),
        close_ups=kit.toggle(ui, camera, "Close in on fights", now.close_ups, id="close_ups"),
        interface_scale=kit.segmented(
            ui, scale, "Interface scale", SCALES, now.interface_scale, id="interface_scale"
        ),
        full_screen=kit.toggle(
            ui, window, "Full screen", now.full_screen, id="full_screen", key="f11"
        ),
    )


def _name_entry(ui: Ui, box: Box, side: str, name: str) -> str:
    kit.emblem(ui, side, (box.x - 26, box.cy), 26, disc=True)
    title = side.capitalize()
    return kit.text_entry(
        ui,
        box,
        f"{title}’s name",
        name,
        id=f"name/{side}",
        placeholder=title,
        limit=LONGEST_PLAYER_NAME,
    )


def _form(ui: Ui, box: Box, heading: str, *captions: str) -> list[Box]:
    """A heading and a column of captions. Returns the room beside each caption."""
    top, rest = box.cut_top(20, GAP)
    kit.heading(ui, heading, top)
    rows = [row.cut_left(200) for row in rest.rows(len(captions), GAP)]
    for caption, (left, _) in zip(captions, rows, strict=True):
        ui.text(caption, left, kit.BODY)
    return [right for _, right in rows]
