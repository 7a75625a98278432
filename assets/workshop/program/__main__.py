"""Builds `dist/Stand or Flee`, a folder with a program that needs no Python.

uv run --group program python -m assets.workshop.program
"""

import pkgutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__
from PIL import Image

from assets.workshop.program.notices import notices
from game.ui.kit.palette import GOLD
from game.ui.kit.vector import icon_picture

NAME = "Stand or Flee"
ROOT = Path(__file__).parents[3]
DIST = ROOT / "dist"
LEFT_OUT = ["av", "readline", "tkinter", "scipy", "setuptools", "pytest", "hypothesis", "mypy"]
"""What the game can do without. The first two would bring the GPL's terms with them."""
ICON_SIZE = 256


def game_modules(folder: Path, package: str) -> list[str]:
    """Every module, since effects and missions are found by being there and never imported."""
    found = []
    for module in pkgutil.iter_modules([str(folder)], f"{package}."):
        found.append(module.name)
        if module.ispkg:
            found += game_modules(folder / module.name.rpartition(".")[2], module.name)
    return found


def data_options() -> list[str]:
    """What the wheel holds besides its code."""
    options = []
    for package in ("assets", "maps"):
        options.append(f"--hidden-import={package}")
        for path in sorted((ROOT / package).iterdir()):
            if path.name not in ("workshop", "__pycache__", "__init__.py"):
                within = Path(package, path.name) if path.is_dir() else package
                options.append(f"--add-data={path}:{within}")
    return options


def write_icon(folder: Path) -> Path:
    """The window's own icon, which PyInstaller converts for Windows and macOS."""
    picture, path = icon_picture("hold", ICON_SIZE, GOLD), folder / "icon.png"
    pixels = picture.get_buffer().raw
    Image.frombytes("RGBA", picture.size, pixels, "raw", "BGRA", picture.get_pitch()).save(path)
    return path


def main() -> None:
    with TemporaryDirectory() as work:
        PyInstaller.__main__.run(
            [
                str(ROOT / "game" / "cli" / "double_click.py"),
                *("--noconfirm", "--windowed", "--log-level=WARN", f"--name={NAME}"),
                *(f"--paths={ROOT}", f"--distpath={DIST}"),
                *(f"--workpath={work}", f"--specpath={work}"),
                *([] if sys.platform == "linux" else [f"--icon={write_icon(Path(work))}"]),
                *(f"--hidden-import={name}" for name in game_modules(ROOT / "game", "game")),
                *(f"--exclude-module={name}" for name in LEFT_OUT),
                *data_options(),
                "--copy-metadata=stand-or-flee",
            ]
        )
    (DIST / NAME / "NOTICES.txt").write_text(notices(DIST / NAME), "utf-8")
    print(f"Built {DIST / NAME}")


if __name__ == "__main__":
    main()
