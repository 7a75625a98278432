import os
import re
from pathlib import Path

import pytest

from game.content import limits
from game.content.limits import MAX_FILE_BYTES, read_text
from game.content.problems import BadFile


def test_a_byte_order_mark_is_not_part_of_the_text(tmp_path):
    (tmp_path / "a").write_text("Zoë", encoding="utf-8-sig")
    assert read_text(tmp_path / "a") == "Zoë"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "does not exist"),
        (os.mkdir, "not an ordinary file"),
        (lambda path: path.write_text("a\nZoë", encoding="cp1252"), "line 2: is not UTF-8"),
        (lambda path: path.write_text("Zoë", encoding="utf-16"), "not UTF-8"),
        (lambda path: path.write_bytes(b" " * (MAX_FILE_BYTES + 1)), "limit of 4 MB"),
    ],
)
def test_an_unreadable_file_is_refused_with_the_cause(tmp_path, make, cause):
    make(tmp_path / "a")
    with pytest.raises(BadFile, match=cause):
        read_text(tmp_path / "a")


def test_the_manual_gives_every_limit_at_its_true_value():
    page = read_text(Path(__file__).parents[2] / "docs/limits.md")
    documented = {
        name: int(number.replace(",", "")) * (limits.MEGABYTE if unit else 1)
        for number, unit, name in re.findall(r"\| ([\d,]+)( MB)? \| `(\w+)`", page)
    }
    assert documented == {k: v for k, v in vars(limits).items() if k.startswith(("MAX_", "MIN_"))}
