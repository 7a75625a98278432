"""The games that the benchmarks play."""

from msgspec.structs import replace

from game.analysis.bots import BOTS
from game.cli.choices import chosen_game
from game.play.headers import header_of
from game.play.players.seating import seat_bots
from game.recording.recording import Recording
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.sides import Side
from game.table.layout import standard_zones

ACROSS, DOWN = 2, 5


def usual_header(seed=1, scenario="skirmish"):
    """By default the full-size scenario that `simulate` plays, with people in both seats."""
    return header_of(chosen_game(scenario, None, None, {}), Dice(seed))


def random_game(seed=1, scenario="skirmish"):
    """The recording of a whole game."""
    recording = Recording(header := usual_header(seed, scenario))
    bots = dict.fromkeys(Side, BOTS["random"](seed))
    for play in seat_bots(bots).play_out(Controller(header.start, header.dice)):
        recording.add(play)
    return recording


def tenfold(header):
    """Ten times the miniatures, terrain and Control Points, on ten times the area."""
    state, layout = header.start, header.start.layout
    shifts = [(layout.width * x, layout.height * y) for x in range(ACROSS) for y in range(DOWN)]

    def repeated(points):
        return [tuple((x + dx, y + dy) for x, y in points) for dx, dy in shifts]

    width, height = layout.width * ACROSS, layout.height * DOWN
    large = replace(
        layout,
        width=width,
        height=height,
        terrain=tuple(replace(p, polygon=at) for p in layout.terrain for at in repeated(p.polygon)),
        control_points=sum(repeated(layout.control_points), ()),
        zones=standard_zones(width, height),
    )
    copies = range(len(shifts))
    miniatures = [replace(m, id=f"{m.id}-{n}") for n in copies for m in state.miniatures.values()]
    start = replace(
        state,
        layout=large,
        miniatures={miniature.id: miniature for miniature in miniatures},
        owners=state.owners * len(shifts),
    )
    return replace(header, start=start, map=None)
