"""The licences of all that the built program holds and we did not write."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from unearth import PackageFinder

PREFACE = """\
Stand or Flee is built on the works below, each of which is under its own licence.

Some are under the GNU LGPL: pygame-ce, pytmx, GEOS, and some of the libraries for sound. They are
unchanged, and the source of each is published with the version named here. Those that are compiled
are separate files beside the program, which you may replace. To use another version of the rest,
build the program again from the game's source.
"""
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)
RULE = "=" * 80


def libraries(name: str = "stand-or-flee", extra: str = "") -> dict[str, Distribution]:
    """All that a package needs in order to run, by name."""
    found = {}
    for needed in map(Requirement, distribution(name).requires or ()):
        if needed.marker is None or needed.marker.evaluate({"extra": extra}):
            found[canonicalize_name(needed.name)] = distribution(needed.name)
            for its_extra in needed.extras or {""}:
                found |= libraries(needed.name, its_extra)
    return found


def licences_of(library: Distribution) -> list[str]:
    """The licence files that were installed with a library."""
    paths = (path for path in library.files or () if LICENCE_FILE.search(str(path)))
    return [_read(Path(path.locate())) for path in paths if path.suffix not in (".py", ".pyc")]


def _licences_in_source(library: Distribution) -> Iterator[str]:
    """Those that are only in its source archive, as for all that pygame-ce's wheel holds."""
    finder = PackageFinder(no_binary=[":all:"])
    source = finder.find_best_match(f"{library.name}=={library.version}").best
    if source is None:
        raise SystemExit(f"The source of {library.name} was not found, and its licences are in it.")
    with TemporaryDirectory() as folder:
        unpacked = finder.download_and_unpack(source.link, folder)
        for path in sorted([*unpacked.glob("*"), *unpacked.glob("docs/licenses/*")]):
            if path.is_file() and LICENCE_FILE.search(path.name):
                yield f"{path.name}\n\n{_read(path)}"


def _python_licence() -> str:
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return _read(next(path for place in places for path in place.glob("LICENSE*")))


def _system_licences(program: Path) -> dict[str, list[str]]:
    """For the libraries that PyInstaller took from a Debian system, or one like it.

    On Windows and macOS they come with Python, whose licence covers them.
    """
    if shutil.which("dpkg-query") is None:
        return {}
    # A link leads to a library of a wheel's.
    copied = (path for path in program.glob("_internal/lib*.so*") if not path.is_symlink())
    command = ["dpkg-query", "--search", *(f"*/{path.name}" for path in copied)]
    found = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    packages = sorted({line.split(":")[0] for line in found.splitlines()})
    paths = {name: Path("/usr/share/doc", name, "copyright") for name in packages}
    shared = {name: [_read(path)] for name, path in paths.items() if path.exists()}
    return shared | {
        f"{name}, to which those refer": [_read(Path("/usr/share/common-licenses", name))]
        for name in ("Apache-2.0", "GPL-3")
    }


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")


def notices(program: Path) -> str:
    """All of it, for a program that has been built in a folder."""
    works = {
        "Noto Sans": [(files("assets") / "fonts" / "OFL.txt").read_text("utf-8")],
        f"Python {platform.python_version()}": [_python_licence()],
    }
    for name, library in sorted(libraries().items()):
        texts = licences_of(library)
        if not texts or name == "pygame-ce":
            texts += _licences_in_source(library)
        if not texts:
            raise SystemExit(f"No licence was found for {name}.")
        works[f"{library.name} {library.version}"] = texts
    works |= _system_licences(program)
    parts = (f"{RULE}\n{name}\n{RULE}\n\n" + "\n\n".join(texts) for name, texts in works.items())
    return "\n\n".join([PREFACE, *parts])
