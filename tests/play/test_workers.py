"""What a task raises in a worker is raised where its result was wanted."""

from pathlib import Path

import pytest

from game.content.problems import BadFile, Problem
from game.play.workers import in_workers


class Unsendable(Exception):
    def __init__(self, first, second):
        super().__init__(f"{first} {second}")


def work(task):
    if task == "bad file":
        raise BadFile(Problem(Path("map.tmx"), "", "is gone."))
    if task == "lost line":
        raise ConnectionError("is gone.")
    if task == "unsendable":
        raise Unsendable("is", "gone.")
    return task


@pytest.mark.parametrize(
    ("task", "kind"),
    [("bad file", BadFile), ("lost line", ConnectionError), ("unsendable", RuntimeError)],
)
def test_an_error_comes_back_in_its_turn_and_the_worker_prints_nothing(capfd, task, kind):
    results = in_workers(work, ["first", task, "last"], 2)
    assert next(results) == "first"
    with pytest.raises(kind, match="is gone") as raised:
        next(results)
    assert "in work" in raised.value.__notes__[0]
    assert capfd.readouterr().err == ""
