"""The line that tells whether a new game is even."""

from game.content.pricing.matchup import Matchup
from game.rules.sides import Side
from game.ui import kit
from game.ui.kit import Box, Ui, palette

MATCHUP_HEIGHT = 36


def draw_matchup(ui: Ui, box: Box, matchup: Matchup) -> None:
    """Both totals, and any limit that a side breaks. Neither keeps a game from starting."""
    breakers = [side for side in Side if matchup.broken[side]]
    broken = [f"{side.label}: {reason}" for side in breakers for reason in matchup.broken[side]]
    words, warning = matchup.verdict(), matchup.uneven or bool(broken)
    if broken:
        others = f" (and {len(broken) - 1} more)" if broken[1:] else ""
        words += f" Outside this scenario’s limits. {broken[0]}{others}"
    elif warning:
        words += " You may still play it."
    kit.panel(ui, box)
    mark, line = box.inset(14, 0).cut_left(22, 8)
    colour = palette.WARNING if warning else palette.MUTED
    ui.icon("warning" if warning else "tick", mark.centre, 18, colour)
    ui.text(words, line, kit.BODY.sized(15).tinted(palette.WARNING if warning else palette.TEXT))
    ui.region(words, box, id="matchup", tip="\n".join(broken), focusable=False)
