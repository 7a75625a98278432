"""The map of the code in docs/architecture.md names only files that exist."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
ROW = re.compile(r"^\| `([\w/]+/)` \| (.+) \|$", re.MULTILINE)
COMMANDS = {"check"}


def mapped_files():
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    for folder, files in ROW.findall(page):
        without_remarks = re.sub(r"\(.*?\)", "", files)
        for name in set(re.findall(r"`(\w+)`", without_remarks)) - COMMANDS:
            yield f"{folder}{name}.py"


def test_every_file_on_the_map_exists():
    files = list(mapped_files())
    assert len(files) > 200
    assert [file for file in files if not (ROOT / "game" / file).is_file()] == []
