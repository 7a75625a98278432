"""The game's own lessons, each read once."""

from functools import cache

from game.content.finder import ContentFinder, ContentKind
from game.content.lesson import read_lesson
from game.content.script import parse_line

LESSONS = ContentFinder().list(ContentKind.LESSON)


@cache
def lesson(name):
    return read_lesson(LESSONS[name], ContentFinder())


def say(attempt, *lines):
    """Give script lines as one choice of the learner's."""
    known = attempt.match.state.miniatures
    attempt.answer(*(parse_line(line, known) for line in lines))
