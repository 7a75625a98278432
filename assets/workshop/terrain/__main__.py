"""Paint whatever is missing from maps/tilesets, and write the built-in maps."""

import argparse
from fnmatch import fnmatch
from pathlib import Path

from .layouts import LAYOUTS
from .tilesets import COLLECTIONS, SHEETS, save_png, write_collection, write_sheet
from .tmx import write_map

MAPS = Path(__file__).parents[3] / "maps"


def main() -> None:
    """Run the painter."""
    parser = argparse.ArgumentParser(prog="python -m assets.workshop.terrain", description=__doc__)
    parser.add_argument("repaint", nargs="*", help="names to paint afresh, such as dirt or 'pond*'")
    patterns = parser.parse_args().repaint

    def wanted(path: Path) -> bool:
        return not path.exists() or any(fnmatch(path.stem, pattern) for pattern in patterns)

    folder = MAPS / "tilesets"
    for name, props in COLLECTIONS.items():
        (folder / name).mkdir(parents=True, exist_ok=True)
        for prop in props:
            if wanted(path := folder / name / f"{prop.name}.png"):
                save_png(prop.paint(), path)
        write_collection(name, folder)
    for name in SHEETS:
        if wanted(folder / f"{name}.tsx"):
            write_sheet(name, folder)
    for name, layout in LAYOUTS.items():
        write_map(name, layout, MAPS)


if __name__ == "__main__":
    main()
