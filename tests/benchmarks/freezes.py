"""The longest that the window ignores input, in the games that are slowest to preview."""

from itertools import islice
from pathlib import Path

from game.analysis.bots import BOTS
from game.play.players.seating import seat_bots
from game.rules.controller import Controller
from game.rules.sides import Side
from tests.benchmarks.figures import Figure
from tests.benchmarks.frames import blits_ms
from tests.benchmarks.games import usual_header
from tests.benchmarks.timed_player import TimedPlayer

INPUTS = Path(__file__).with_name("inputs")
GAMES = {
    "in the forest, at Move 24": ("forest-move24.toml", 1),
    "in the maze, at Move 30": ("maze-move30.toml", 2),
    "at 70 a side": ("seventy-a-side.toml", 2),
    "with 30 dice a roll": ("big-ff-game.toml", 6),
}
"""Each one's scenario, and how many activations of it are played."""
AIDS = "t", "v"
"""The keys of the threat ranges and of sight."""
RESTS = 40
"""How many steps of idle work the player waits for."""


def look_about(player, who):
    """Point at the ground and at an enemy, rest, ask for the next stop, and take up the aids."""
    player.hover_round(who, glide=3, rest=lambda: player.think(RESTS))
    for key in ("shift+tab", *AIDS):
        player.frame("pressing", *player.stroke(key))
        player.wait_for_previews()
    player.frame("pressing", *player.stroke("escape"))


def longest_ms(player, scenario, activations):
    """The longest frame, answer or idle step after the table has opened, and which it was."""
    header = usual_header(scenario=str(INPUTS / scenario))
    bots = seat_bots(dict.fromkeys(Side, BOTS["random"](1)))
    plays = bots.play_out(Controller(header.start, header.dice))
    player.times.clear()
    for who in islice(player.play_through(header, plays, dt=1, thinks=[False]), activations):
        look_about(player, who)
    player.app.pop()
    sums = "opening", "preparing", "hurrying"
    return max((max(ms), doing) for doing, ms in player.times.items() if ms and doing not in sums)


def freezes():
    with TimedPlayer() as player:
        blits = blits_ms(player.app.window.surface)
        for where, game in GAMES.items():
            longest, doing = longest_ms(player, *game)
            yield Figure(f"Deaf {where} ({doing})", longest, "ms", blits, most=35)
            yield Figure("  opening the table", player.times["opening"][0], "ms", blits)
