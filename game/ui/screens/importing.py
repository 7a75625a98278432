"""What follows when a picture or a Universal VTT file is dropped on the window."""

from pathlib import Path

from game.content.finder import ContentKind
from game.content.maps.importing import size_and_terrain
from game.play.importing import import_to_own_maps
from game.ui.app import App
from game.ui.navigation import ToSandbox, ToSetup
from game.ui.screens.dialogs import Dialog, DialogButton


def open_import(app: App, source: Path) -> None:
    """Make the map, and offer to trace over it or to play on it. Raises BadFile."""
    made = import_to_own_maps(source)
    has_walls = bool(made.layout.terrain)
    text = f"“{made.name}” is now among your maps: {size_and_terrain(made)}. " + (
        "Its doors stand open. Play on it as it is, or add more terrain in the sandbox."
        if has_walls
        else "Trace its walls, fences and marshes in the sandbox, or play on it as open ground."
    )
    trace = DialogButton("Trace terrain", lambda: app.go(ToSandbox(made.path)), not has_walls)
    play = DialogButton(
        "Play on it", lambda: app.go(ToSetup(ContentKind.MAP, made.path)), has_walls
    )
    app.push(Dialog(app, "A new map", text, [play, trace] if has_walls else [trace, play]))
