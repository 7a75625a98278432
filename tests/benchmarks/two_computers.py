"""Bot games between two real processes, over a line that lags and drops, with either killed.

`python -m tests.benchmarks.two_computers [GAMES] [SEED]`. It stays on the loopback address.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from game.play.network.invitation import LOOPBACK, Invitation
from game.recording.reading import read_recording
from game.recording.rerun import first_difference
from tests.play.network.proxy import Proxy

AT_ONCE = 3
LONGEST_GAME = 600
"""Seconds, after which a game counts as stuck."""
USUAL_LINES = 200
"""About as many as a first game's recording has. A mishap due later comes at the game's end."""
LARGER_GAMES = (
    ["first-game", "--module", "withdrawal", "--module", "fight-or-flight"],
    ["the-saints-bones"],
    ["chance-meeting"],
)


class Computer:
    """A data folder, and one command that is run there again after each kill."""

    def __init__(self, home, *arguments):
        self.home, self.arguments = home, arguments
        home.mkdir()
        self.start()

    def start(self):
        with (self.home / "out").open("ab") as out, (self.home / "errors").open("ab") as errors:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "game", *self.arguments],
                env=os.environ | {"STAND_OR_FLEE_HOME": str(self.home)},
                stdout=out,
                stderr=errors,
            )

    def kill(self):
        self.process.kill()
        self.process.wait()

    def printed(self, name):
        return (self.home / name).read_text(encoding="utf-8")

    @property
    def recordings(self):
        return sorted(self.home.glob("recordings/*.jsonl"))

    @property
    def whole_lines(self):
        return b"".join(path.read_bytes() for path in self.recordings).rpartition(b"\n")[0]

    @property
    def has_finished(self):
        """Whether it knows that both have the whole game, so that its command would begin anew."""
        return any(
            '"closed": true' in path.read_text() for path in self.home.glob("network/*.json")
        )


def play_one(number, seed, mishaps=None):
    """Play a game to its end, check it, and count what befell it."""
    random = Random(f"{seed}:{number}")
    larger = number % 10 == 9
    scenario = LARGER_GAMES[number // 10 % len(LARGER_GAMES)] if larger else ["first-game"]
    bot = ["--bot", "greedy" if number % 10 == 4 else "random"]
    if mishaps is None:
        kills = random.choices(["host killed", "guest killed"], k=random.randint(1, 3))
        mishaps = [*kills, *["line cut"] * random.randint(1, 3)]
    # Below 1, it comes while the two are still meeting.
    due = sorted((random.randint(-10, USUAL_LINES + 10), mishap) for mishap in mishaps)
    lag = Random(random.random())
    proxy = Proxy(delay=lambda: lag.uniform(0, 0.3 if lag.random() < 0.01 else 0.006))
    deadline, computers = time.monotonic() + LONGEST_GAME, []

    def wait_until(holds):
        while not holds():
            codes = [each.process.poll() for each in computers]
            said = [each.printed("errors") for each in computers]
            assert not any(codes) and time.monotonic() < deadline, (number, codes, said)
            time.sleep(0.02)

    with tempfile.TemporaryDirectory() as folder:
        try:
            listen = "--listen", f"{LOOPBACK}:0"
            host = Computer(Path(folder, "host"), "host", *scenario, *listen, *bot)
            computers.append(host)
            wait_until(lambda: "\n" in host.printed("out"))
            invitation = Invitation.parse(host.printed("out").splitlines()[0])
            proxy.target = invitation.address
            by_proxy = Invitation(proxy.address, invitation.secret)
            guest = Computer(Path(folder, "guest"), "join", str(by_proxy), *bot)
            computers.append(guest)
            wait_until(lambda: proxy.calls)
            counts, seen = Counter(games=1), []
            for lines, mishap in due:
                wait_until(lambda lines=lines: _has_reached(host, lines))
                time.sleep(random.uniform(0, 0.03))
                counts[_befall(mishap, host, guest, proxy, random)] += 1
                seen += [host.whole_lines, guest.whole_lines]
            wait_until(lambda: all(each.process.poll() == 0 for each in computers))
            counts["rolls"] = _check(host, guest, seen)
            assert {n for n in host.printed("out").splitlines() if LOOPBACK in n} == {
                str(invitation)
            }
            return counts
        finally:
            proxy.close()
            for each in computers:
                each.kill()


def _has_reached(host, lines):
    written = host.whole_lines
    return written.count(b"\n") >= lines or b'"event":"game-ended"' in written


def _befall(mishap, host, guest, proxy, random):
    if mishap == "line cut":
        proxy.cut()
        time.sleep(random.uniform(0, 0.6))
        proxy.restore()
        return mishap
    victim = host if mishap == "host killed" else guest
    victim.kill()
    if victim.has_finished:
        victim.process = subprocess.Popen([sys.executable, "-c", ""])  # Nothing is left to do.
        return "killed after the end"
    victim.start()
    return mishap


def _check(host, guest, seen):
    """Both have one recording, the same, that verifies, and keeps all that either ever had."""
    [path], [other] = host.recordings, guest.recordings
    final, read = path.read_bytes(), read_recording(path)
    assert final == other.read_bytes()
    assert all(final.startswith(earlier) for earlier in seen)
    assert read.damage is None
    assert read.recording.state.outcome is not None
    assert first_difference(read.recording) is None
    return final.count(b'"says":"reveal"')


def main(games=50, seed=0):
    total = Counter()
    with ThreadPoolExecutor(AT_ONCE) as threads:
        for counts in threads.map(lambda number: play_one(number, seed), range(games)):
            total += counts
            print(dict(total), flush=True)
    print("Every game ended, and its two recordings verify and are the same.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
