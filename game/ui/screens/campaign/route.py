"""A campaign's encounters, in a row."""

from collections.abc import Sequence

from game.play.saved_campaign import Encounter, SavedCampaign
from game.rules.campaign.carry import points, stakes_of
from game.rules.memories import Hardship
from game.rules.sides import Side
from game.rules.state import Ending, Outcome
from game.ui import kit
from game.ui.kit import Box, Ui, palette
from game.ui.screens.menus.maps import thumbnail

SHOWN = 3


def hardship_words(hardship: Hardship | None) -> str:
    """What an encounter will take out of those who fight it."""
    if hardship is None:
        return "The last encounter: no fatigue follows."
    changes = {"weather": hardship.weather, "preparedness": hardship.preparedness}
    listed = "".join(
        f", {name} {'+' if n > 0 else '−'}{abs(n)}" for name, n in changes.items() if n
    )
    return f"Fatigue {hardship.fatigue}{listed}"


def outcome_words(outcome: Outcome, saved: SavedCampaign) -> str:
    """How an encounter came out, in the players' own names."""
    if outcome.ending is Ending.AVOIDED:
        alone = len(outcome.escaped) == 1
        return f"{saved.name_of(outcome.escaped[0])} got away" if alone else "Both slipped away"
    if outcome.winner is None:
        return "Nobody came" if outcome.ending is Ending.FORFEIT else "A draw"
    if outcome.ending is Ending.FORFEIT:
        return f"{saved.name_of(outcome.winner.other)} forfeited"
    if outcome.ending is Ending.CONCEDED:
        return f"{saved.name_of(outcome.winner.other)} conceded"
    return f"{saved.name_of(outcome.winner)} won"


def draw_route(ui: Ui, box: Box, saved: SavedCampaign, outcomes: Sequence[Outcome]) -> None:
    """The present encounter and its neighbours, with the points of those that are decided."""
    first = max(0, min(saved.index - 1, len(saved.encounters) - SHOWN))
    shown = list(enumerate(saved.encounters))[first : first + SHOWN]
    for (index, encounter), cell in zip(shown, box.columns(len(shown), 16), strict=True):
        present = index == saved.index and not saved.over
        kit.panel(ui, cell, palette.GOLD if present else palette.EDGE)
        outcome = outcomes[index] if index < len(outcomes) else None
        number = f"Encounter {index + 1} of {len(saved.encounters)}"
        if (stakes := stakes_of(encounter.table)) > 1:
            number += f" · scores ×{stakes}"
        line = _draw_stop(ui, cell.inset(14), encounter, number, present)
        if outcome is None:
            ui.text(hardship_words(encounter.table.hardship), line, kit.SMALL)
            continue
        scored, tally = points(outcome, stakes), line.cut_right(104)[0]
        ui.text(outcome_words(outcome, saved), line.cut_right(108)[1], kit.BODY.sized(14))
        for side, room in zip(Side, tally.columns(2), strict=True):
            kit.emblem(ui, side, (room.x + 12, room.cy), 15)
            ui.text(f"+{scored[side]}", (room.x + 23, room.cy), kit.LABEL)


def _draw_stop(ui: Ui, box: Box, encounter: Encounter, number: str, present: bool) -> Box:
    picture, words = box.cut_left(box.h, 14)
    ui.picture(thumbnail(encounter.map, encounter.table.layout), picture, cover=True)
    ui.rect(picture, None, palette.fade(palette.GOLD, 0.6), 1, 1)
    top, title, line = words.rows(3)
    kit.heading(ui, number, top, palette.GOLD if present else palette.MUTED)
    ui.text(encounter.title, title, kit.STAT.sized(18))
    return line
