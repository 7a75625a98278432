"""Shares work among processes that never outlive their use.

The standard pools will not do: one cannot stop a task that has begun, and the other waits for ever
for a worker that was killed. Nor will pebble, whose workers share semaphores: when the parent is
killed they leak, and Python prints a warning.
"""

import os
import pickle
import signal
import threading
import traceback
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")


class WorkerLost(Exception):
    """A process could not be started, or ended before its task did."""


@dataclass(frozen=True)
class _Failure:
    """What a worker sends in place of a result."""

    error: Exception


def in_workers(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int
) -> Generator[Result, None, None]:
    """Each task's result, in order. Closing the generator ends the workers.

    Raises WorkerLost, or in a task's turn whatever that task raised.
    """
    with closing(_replies(work, tasks, jobs)) as replies:
        for reply in replies:
            yield result_of(reply)


def start_worker(work: Callable[[Task], Result]) -> tuple[BaseProcess, Connection]:
    """A process that replies to each task sent down its pipe, and ends with this one."""
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    with theirs:
        process = context.Process(target=_serve, args=(work, theirs), daemon=True)
        process.start()
    return process, ours


def result_of(reply: Result | _Failure) -> Result:
    """The result in a worker's reply. Raises whatever its task raised."""
    if isinstance(reply, _Failure):
        raise reply.error
    return reply


def _replies(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int
) -> Generator[Result | _Failure, None, None]:
    waiting = enumerate(tasks)
    busy: dict[Connection, int] = {}
    done: dict[int, Result | _Failure] = {}

    def hand_out(pipe: Connection) -> None:
        if (following := next(waiting, None)) is not None:
            busy[pipe], task = following
            pipe.send(task)

    try:
        with ExitStack() as workers:
            count = min(jobs, len(tasks))
            for pipe in [workers.enter_context(_worker(work)) for _ in range(count)]:
                hand_out(pipe)
            for index in range(len(tasks)):
                while index not in done:
                    ready = wait(busy)
                    for pipe in [each for each in busy if each in ready]:
                        done[busy.pop(pipe)] = pipe.recv()
                        hand_out(pipe)
                yield done.pop(index)
    except (EOFError, OSError) as error:
        raise WorkerLost from error


@contextmanager
def _worker(work: Callable[[Task], Result]) -> Iterator[Connection]:
    # Ctrl+C reaches every process in the terminal. A worker inherits this while it is loading.
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        process, pipe = start_worker(work)
    finally:
        signal.signal(signal.SIGINT, usual)
    try:
        yield pipe
    finally:
        process.kill()
        process.join()
        pipe.close()


def _serve(work: Callable[[Task], Result], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_attempt(work, pipe.recv()))


def _attempt(work: Callable[[Task], Result], task: Task) -> Result | _Failure:
    try:
        return work(task)
    except Exception as error:
        sent, trace = error, traceback.format_exc()
    try:
        pickle.loads(pickle.dumps(sent))
    except Exception:  # Not every exception can be made again from its arguments.
        sent = RuntimeError(repr(sent))
    sent.add_note(f"In a worker:\n{trace}")
    return _Failure(sent)


def _end_with_parent() -> None:
    """A parent that is killed outright has no chance to end its workers."""
    parent = parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
