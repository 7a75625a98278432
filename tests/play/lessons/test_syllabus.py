"""The game's own lessons as a course, and the player's progress through it."""

import pytest

from game.content.finder import ContentFinder
from game.content.rulebook import rulebook
from game.play.lessons.progress import Progress, ProgressFile
from game.play.lessons.syllabus import Syllabus
from game.play.lessons.walkthrough import walk_through
from game.play.runner import result_of
from tests.play.lessons.built_in import LESSONS, lesson

SYLLABUS = Syllabus.of(ContentFinder())


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_asks_something_and_is_watched_to_the_result_that_it_expects(name):
    told, file = walk_through(lesson(name)), lesson(name).file
    assert any(step.ask for step in file.steps)
    assert file.expect.miniatures or file.expect.control_points
    assert file.expect.differences(result_of(told.recording.state)) == []
    assert [stop.step for stop in told.stops] == list(file.steps)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_does_not_hang_on_the_warbands_or_on_unlisted_dice(name):
    file = lesson(name).file
    assert not any("profile" in keys for keys in file.miniatures.values())
    assert walk_through(lesson(name)).recording.state.dice_rolled <= len(file.dice)


def test_the_first_five_lead_into_the_first_game():
    first = next(iter(SYLLABUS.chapters.values()))
    assert [each.file.leads_to for each in first] == [None, None, None, None, "first-game"]


@pytest.mark.parametrize("title", ["Charge", "Flee"])
def test_every_rule_of_a_charge_is_shown_and_some_are_drawn(title):
    rules = next(section for section in rulebook().sections if section.title == title).rules
    assert sum(len(SYLLABUS.diagrams(rule.id)) for rule in rules) >= 3
    assert [rule.id for rule in rules if SYLLABUS.showing(rule.id) is None] == []


def test_a_players_files_come_last_even_if_broken(home):
    (home / "lessons").mkdir()
    (home / "lessons" / "broken.toml").write_text("title = ")
    (home / "lessons" / "moving.toml").write_text('title = "Mine"\n[miniatures]')
    chapter, own = list(Syllabus.of(ContentFinder(home)).chapters.items())[-1]
    assert (chapter, [each.name for each in own]) == ("Your own", ["broken", "my-moving"])


def test_progress_adds_up_in_a_file_with_a_format(home):
    for name, tried in [("flee", True), ("moving", False), ("flee", True)]:
        assert ProgressFile().add(name, tried=tried) is None
    assert ProgressFile().load() == (Progress(watched=("moving",), tried=("flee",)), None)
    assert '"format": 1' in (home / "progress.json").read_text()


@pytest.mark.parametrize("text", ["{", '{"format": 2, "tried": ["flee"]}'])
def test_a_progress_file_that_cannot_be_read_is_kept(home, text):
    (home / "progress.json").write_text(text)
    assert "unreadable" in ProgressFile().load()[1]
    assert "is kept as" in ProgressFile().add("moving", tried=True)
    assert (home / "progress-unreadable.json").read_text() == text
    assert ProgressFile().load() == (Progress(tried=("moving",)), None)


def test_progress_that_cannot_be_saved_is_told(home):
    (home / "file").touch()
    assert "cannot be saved" in ProgressFile(home / "file" / "p.json").add("flee", tried=True)
