"""Work that is set aside at its checkpoints gives the same result in the end."""

from functools import partial
from math import inf

import pytest

from game.table.jobs import MOST_PAUSED, Job, checkpoint
from game.table.regions import reach
from tests.table.tables import random_table


def counting(log, steps=3):
    try:
        for step in range(steps):
            log.append(step)
            checkpoint()
        return "finished"
    finally:
        log.append("left")


def test_a_job_with_no_time_goes_from_one_checkpoint_to_the_next():
    job = Job(partial(counting, log := []))
    assert not job.run_until(0) and log == [0]
    assert not job.run_until(0) and log == [0, 1]
    assert job.run_until(inf) and job.result == "finished"


def test_a_fault_in_a_job_reaches_whoever_runs_it():
    with pytest.raises(ZeroDivisionError):
        Job(lambda: 1 / 0).run_until(inf)


def test_a_job_left_too_long_is_unwound_and_can_begin_again():
    job = Job(partial(counting, log := []))
    job.run_until(0)
    for _ in range(MOST_PAUSED):
        Job(partial(counting, [])).run_until(0)
    assert log == [0, "left"] and not job.done
    assert job.run_until(inf) and log[2:] == [0, 1, 2, "left"]


def test_a_reach_is_the_same_however_it_is_interrupted():
    table = random_table(16)
    work = [partial(reach, table, table.mover(who, 8)) for who in ("b0", "b1")]
    jobs, breaks = [Job(each) for each in work], 0
    while False in [job.run_until(0) for job in jobs]:
        breaks += 1
    assert breaks > 20
    assert [job.result for job in jobs] == [each() for each in work]
