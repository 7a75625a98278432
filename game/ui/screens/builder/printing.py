"""Asks for the paper and the file, and makes a warband's PDF."""

from functools import partial
from pathlib import Path

from game.content.warband import with_pictures
from game.play.builder.draft import WarbandDraft
from game.play.folders import Folder, safe_name, unused_path
from game.ui.app import App
from game.ui.printout import SUFFIX, CannotExport, Paper, export_cards
from game.ui.screens.dialogs import Dialog, DialogButton, tell, telling_of_bad_files
from game.ui.screens.file_dialog import FileDialog

ABOUT = "A PDF with the roster, a card for each profile and a summary of the rules. On what paper?"


def ask_to_print(app: App, draft: WarbandDraft) -> None:
    """It prints the warband as it is now, saved or not."""
    papers = [
        DialogButton(paper.capitalize(), partial(_ask_where, app, draft, paper), primary=True)
        for paper in Paper
    ]
    app.push(Dialog(app, "Cards to print", ABOUT, [DialogButton("Cancel"), *papers]))


def _ask_where(app: App, draft: WarbandDraft, paper: Paper) -> None:
    def begin(out: Path) -> None:
        app.toast("Drawing the cards…")
        app.after_frame(partial(_export, app, draft, paper, out))

    folder = Folder.EXPORTS.path
    name = unused_path(folder / (safe_name(draft.sheet.name, "warband") + SUFFIX)).name
    app.push(FileDialog(app, "Save the cards as", folder, [SUFFIX], begin, save_as=name))


def _export(app: App, draft: WarbandDraft, paper: Paper, out: Path) -> None:
    app.toasts.clear()
    file = draft.path or draft.folder / safe_name(draft.sheet.name, "warband")
    with telling_of_bad_files(app):
        try:
            export_cards(with_pictures(draft.sheet, file), out, paper, draft.path)
        except CannotExport as why:
            tell(app, "Nothing was exported", str(why))
        else:
            app.toast(f"Saved {out}")
