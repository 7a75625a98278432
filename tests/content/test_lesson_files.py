"""Reading lesson files."""

import pytest

from game.content.finder import ContentFinder
from game.content.lesson import locate, read_lesson
from game.content.problems import BadFile

TABLE = """
[miniatures]
raider = { side = "red", at = [5, 18] }
scout = { side = "blue", at = [25, 18] }
"""


@pytest.fixture
def read(tmp_path):
    def read(steps, keys=""):
        path = tmp_path / "it.toml"
        path.write_text(keys + TABLE + steps, encoding="utf-8")
        return read_lesson(path, ContentFinder())

    return read


def test_the_steps_lines_make_up_the_script(read):
    lesson = read("""
        [[steps]]
        say = "One."
        play = ["raider move 9,18", "raider done"]
        [[steps]]
        say = "Two."
        play = ["scout done"]
    """)
    assert [line.verb for line in lesson.situation.script] == ["move", "done", "done"]
    assert [lesson.lines(index) for index in range(3)] == [range(2), range(2, 3), range(3, 3)]


def test_a_bare_situation_is_a_lesson_told_in_one_step(read):
    lesson = read("", 'title = "What if"\nscript = ["raider done"]')
    assert (lesson.steps[0].say, lesson.steps[0].play) == ("What if", ("raider done",))
    assert not lesson.steps[-1].play


def test_a_place_is_read_as_people_type_it(read):
    state = read('[[steps]]\nsay = "."\nlook = ["Raider", " 3.5, 4 "]').situation.state
    assert locate("Raider", state) == ((5, 18), 0.5)
    assert locate(" 3.5, 4 ", state) == ((3.5, 4), 0)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ('play = ["raider fly"]', 'steps[1].play ("raider fly")'),
        ('rules = ["flee.awy"]', 'Did you mean "flee.away"?'),
        ('look = ["raidr"]', 'Did you mean "raider"?'),
        ('tapes = [["raider", "9000,1"]]', "far off the table"),
        ('card = "nobody"', '"nobody" is not a miniature here'),
        ('ask = "Go."', 'needs "play"'),
        ("goal = {}", 'needs "ask"'),
        ('ask = "Go."\nplay = ["raider done"]\nturns = 1', 'needs a "goal"'),
        ('replies = ["scout flee"]', 'Give it "turns"'),
        (
            'ask = "Go."\nplay = ["raider done"]\ngoal.result.miniatures.ogre.wounds = 1',
            '"ogre" is not a miniature here',
        ),
    ],
)
def test_a_mistake_in_a_step_is_named_with_its_place(read, keys, said):
    with pytest.raises(BadFile) as bad:
        read(f'[[steps]]\nsay = "."\n{keys}')
    assert said in str(bad.value)
    assert "steps[1]" in str(bad.value)


def test_a_script_cannot_go_with_steps(read):
    with pytest.raises(BadFile, match="cannot go with steps"):
        read('[[steps]]\nsay = "."', 'script = ["raider done"]')


def test_hardship_needs_fight_or_flight(read):
    with pytest.raises(BadFile, match="hardship"):
        read("", "hardship = { fatigue = 1 }")
