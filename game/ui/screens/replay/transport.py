"""The buttons that play and step."""

from game.recording.timeline import SeekUnit
from game.ui import kit
from game.ui.kit import Box, Ui
from game.ui.kit.keys import key_label
from game.ui.screens.replay.playback import SPEEDS, Playback

HEIGHT = 86
STEPS = {
    SeekUnit.ACTION: (("left", "left"), ("right", "right")),
    SeekUnit.TURN: (("step-back", "up"), ("step", "down")),
    SeekUnit.ROUND: (("skip-back", "pageup"), ("skip", "pagedown")),
}
"""The icon and the key that go back, and those that go forward."""


def draw_transport(ui: Ui, box: Box, playback: Playback) -> None:
    """Play in the middle with ever longer steps outwards, above speed and camera."""
    steps, settings = box.cut_top(50, 6)
    middle = steps.centred(62, steps.h)
    label, icon = ("Pause", "pause") if playback.playing else ("Play", "play")
    if kit.icon_button(ui, middle, label, icon, key="space", look="primary", id="play"):
        playback.toggle()
    pitch = (steps.w - middle.w) / 2 / len(STEPS)
    for rank, unit in enumerate(STEPS):
        left = Box(middle.x - pitch * (rank + 1), steps.y, pitch - 4, steps.h)
        right = left._replace(x=middle.right + pitch * rank + 4)
        if _step(ui, left, "Previous", unit, *STEPS[unit][0]):
            playback.back(unit)
        if _step(ui, right, "Next", unit, *STEPS[unit][1]):
            playback.forward(unit)
    speed, follow = settings.columns(2, 20)
    captions = {each: f"{each:g}×" for each in SPEEDS}
    playback.speed = kit.stepper(ui, speed, "Speed", captions, playback.speed, id="speed")
    tip = "The camera keeps to the action (F)."
    following = kit.toggle(
        ui, follow, "Follow", playback.view.follow, id="follow", key="f", tip=tip
    )
    if following != playback.view.follow:
        playback.follow(following)


def take_keys(ui: Ui, playback: Playback) -> None:
    """The keys that step and seek, unless a widget has the keyboard."""
    if ui.focus is not None:
        return
    for unit, ((_, back), (_, forward)) in STEPS.items():
        if ui.key(back):
            playback.back(unit)
        if ui.key(forward):
            playback.forward(unit)
    if ui.key("home"):
        playback.seek(0)
    if ui.key("end"):
        playback.seek(playback.timeline.end)
    faster = SPEEDS.index(playback.speed) + ui.key("]") - ui.key("[")
    playback.speed = SPEEDS[max(0, min(faster, len(SPEEDS) - 1))]


def _step(ui: Ui, box: Box, way: str, unit: SeekUnit, icon: str, key: str) -> bool:
    caption, plate = box.cut_bottom(16)
    ui.text(unit.capitalize(), caption.moved(0, 2).centre, kit.SMALL.sized(12), "centre")
    pressed = kit.icon_button(ui, plate, f"{way} {unit}", icon, id=f"step/{key}")
    if ui.tip is not None and ui.tip[1] == plate:
        ui.tip = f"{way} {unit} ({key_label(key)})", plate
    return pressed
