"""Gives a miniature the player's own picture."""

from functools import partial
from pathlib import Path

from game.content.map_files import PICTURE_SUFFIXES
from game.content.problems import BadFile
from game.play.builder import edits
from game.play.builder.pictures import add_picture
from game.ui.screens.builder.workbench import Workbench
from game.ui.screens.dialogs import tell
from game.ui.screens.file_dialog import FileDialog
from game.ui.screens.menus.problems import prose_of


def ask_for_picture(bench: Workbench, key: str) -> None:
    """For those who do not drop one."""
    then = partial(take_picture, bench, key)
    bench.app.push(FileDialog(bench.app, "Choose a picture", Path.home(), PICTURE_SUFFIXES, then))


def take_picture(bench: Workbench, key: str, path: Path) -> None:
    """Keep a copy beside the warband's file, or say why the picture will not do."""
    try:
        picture = add_picture(path, bench.draft.folder)
    except BadFile as bad:
        tell(bench.app, "That picture cannot be used", prose_of(bad))
    else:
        bench.draft.change(edits.with_picture(bench.sheet, key, picture))
