"""A warband to print, for those who play with real miniatures. Needs no display."""

from pathlib import Path

from game.content.warband import Warband
from game.ui.export import CannotExport, writing
from game.ui.paper import Paper

__all__ = ["SUFFIX", "CannotExport", "Paper", "export_cards"]

SUFFIX = ".pdf"


def export_cards(
    warband: Warband, out: Path, paper: Paper = Paper.A4, source: Path | None = None
) -> None:
    """Write a PDF of the roster, the cards and the rules summary. Raises CannotExport.

    It is written whole or not at all, and never over `source`, the warband's own file.
    """
    # Imported here, as ReportLab is slow to load and few runs of the game need it.
    from game.ui.printout.document import write_document

    with writing(out, source) as file:
        write_document(file, warband, paper)
