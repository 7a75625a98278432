"""What the commands print, and how they exit."""

import re
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from enum import IntEnum
from pathlib import Path
from typing import NoReturn

import msgspec

from game.cli.streams import SafeStream
from game.content.problems import BadFile

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class Exit(IntEnum):
    """Exit codes. Of several files, the worst decides."""

    FINE = 0
    DIFFERS = 1
    BAD_INPUT = 2
    """Or anything else that kept the command from doing its work."""
    TERMINATED = 143


def say(text: str = "", *, error: bool = False) -> None:
    """Print plain text. A player's words cannot steer the terminal."""
    stream = sys.stderr if error else sys.stdout
    shown = _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)
    print(shown, file=stream)


def say_json(value: object) -> None:
    """Print one line of JSON, in UTF-8 whatever the terminal."""
    sys.stdout.flush()
    sys.stdout.buffer.write(msgspec.json.format(msgspec.json.encode(value), indent=0) + b"\n")
    sys.stdout.buffer.flush()


def fail(message: str) -> NoReturn:
    """Stop, for input that cannot be used."""
    say(message, error=True)
    raise SystemExit(Exit.BAD_INPUT)


@contextmanager
def safe_output() -> Iterator[None]:
    """Let nothing that is printed raise an error. If wanted output was lost, fail at the end."""
    out, errors = SafeStream(sys.stdout), SafeStream(sys.stderr)
    with redirect_stdout(out.as_text()), redirect_stderr(errors.as_text()):
        try:
            yield
        except SystemExit:
            if out.failure is not None:
                fail(f"The output cannot be written: {out.failure.strerror}.")
            raise


@contextmanager
def tidy_when_terminated() -> Iterator[None]:
    """Make SIGTERM unwind as Ctrl+C does, so that no worker or unfinished file is left."""
    usual = signal.signal(signal.SIGTERM, lambda *_: sys.exit(Exit.TERMINATED))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual)


def judge_files(files: Iterable[Path], judge: Callable[[Path], Exit]) -> NoReturn:
    """Judge each file, going on past a bad one, and exit with the worst code."""
    worst = Exit.FINE
    for path in files:
        try:
            worst = max(worst, judge(path))
        except BadFile as bad:
            say(str(bad), error=True)
            worst = Exit.BAD_INPUT
    raise SystemExit(worst)
