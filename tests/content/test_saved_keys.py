"""The keys with which a situation holds the middle of a game."""

import pytest

from game.content.finder import ContentFinder
from game.content.problems import BadFile
from game.content.situation import read_situation
from game.rules.memories import FF, Source

FF_ON = 'modules = ["fight-or-flight"]'


def read(folder, top, keys):
    path = folder / "s.toml"
    others = 'b = { side = "blue", at = [5, 5] }'
    path.write_text(f'{top}\n[miniatures]\na = {{ side = "red"{keys} }}\n{others}')
    return read_situation(path, ContentFinder())


@pytest.mark.parametrize(
    ("top", "keys", "said"),
    [
        ("format = 2", ", at = [1, 1]", "later release"),
        ('map = "meadow"\ntable = [20, 20]', ", at = [1, 1]", 'cannot go with "map"'),
        ("table = [6, 6]", ", at = [7, 1]", "cannot leave the table"),
        ('avoiding = "red"', ", at = [1, 1]", "needs avoidable"),
        ("zones = [[[0, 0], [1, 1]]]", ", at = [1, 1]", "corners"),
        ("", "", 'needs the key "at"'),
        ("", ', at = [1, 1], state = "dead"', "does not suit"),
        ("", ', at = [1, 1], guard = "c"', '"c" is not a miniature'),
        (FF_ON, ', at = [1, 1], ff = [{ aimline = 1, memory = "x" }]', "one of its memories"),
    ],
)
def test_what_no_game_could_reach_is_refused(tmp_path, top, keys, said):
    with pytest.raises(BadFile, match=said):
        read(tmp_path, top, keys)


def test_ff_is_an_aimline_or_a_table_in_any_case(tmp_path):
    keys = ', at = [1, 1], ff = [4, { Aimline = 2, source = "Control", controller = "B" }]'
    assert read(tmp_path, FF_ON, keys).state["a"].ff == (FF(4), FF(2, Source.CONTROL, None, "b"))
