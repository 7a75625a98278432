"""What a lesson puts on the table that a battle does not: fixed dice, and a night's choices."""

from collections.abc import Sequence

from game.analysis.odds.fatigue import fatigue_forecast
from game.rules.answers import Answer, Carry, Rest, Swap
from game.rules.campaign.bearers import ChooseBearer
from game.rules.decision import AnyDecision
from game.rules.fight_or_flight.working_memories import memory_name
from game.rules.wording import percent
from game.ui import kit
from game.ui.hud.table_view import Dock
from game.ui.kit import Box, Ui, palette

DIE, MOST_DICE = 30, 14
BUTTON_WIDTH, MOST_ACROSS = 270, 4


def draw_dice_to_come(ui: Ui, table: Box, dice: Sequence[int]) -> None:
    """A puzzle's dice, in the order in which they will fall."""
    dice, across = dice[:MOST_DICE], MOST_DICE // 2
    rows = -(-len(dice) // across)
    box = Box(table.x + 12, table.y + 12, across * (DIE + 5) + 23, rows * (DIE + 5) + 44)
    kit.panel(ui, box, palette.GOLD, cut=8)
    top, rest = box.inset(14, 10).cut_top(20, 6)
    kit.heading(ui, "Dice to come", top)
    for number, face in enumerate(dice):
        row, column = divmod(number, across)
        centre = rest.x + DIE / 2 + column * (DIE + 5), rest.y + DIE / 2 + row * (DIE + 5)
        kit.die(ui, centre, face, size=DIE, sides=6 if face <= 6 else 10)


def interlude_dock(decision: AnyDecision) -> Dock:
    """The room for the choices that follow an encounter."""
    count = len(decision.offers)
    return Dock(min(count, MOST_ACROSS) * BUTTON_WIDTH, -(-count // MOST_ACROSS) * 58)


def draw_interlude(ui: Ui, box: Box, decision: AnyDecision) -> Answer | None:
    """A button for each way to carry, rest or swap. Returns the one that is chosen."""
    offers, chosen = decision.offers, None
    rows = box.rows(-(-len(offers) // MOST_ACROSS), 8)
    places = [place for row in rows for place in row.columns(min(len(offers), MOST_ACROSS), 10)]
    accent = palette.team(decision.side).main
    for number, (offer, place) in enumerate(zip(offers, places, strict=False), 1):
        key = str(number) if number < 10 else ""
        if kit.button(
            ui, place, _words(decision, offer), id=f"offer/{offer}", key=key, accent=accent
        ):
            chosen = offer
    return chosen


def _words(decision: AnyDecision, offer: Answer) -> str:
    match offer:
        case Carry(who, target):
            laden = fatigue_forecast(decision.position, who, target)
            bearer = decision.position.name(who)
            return f"{bearer}: {laden.fatigue.total} F/F, dies {percent(laden.dies)}"
        case Rest(who, number):
            point = decision.position[who].ff[number - 1]
            name = memory_name(decision.position[who], point.memory)
            return f"Get back {name}" if name else f"Clear aimline {point.aimline}"
        case Swap(who, skill, latent):
            profile = decision.position[who].profile
            names = {each.id: each.name for each in (*profile.skills, *profile.latent)}
            return f"{names[skill]} for {names[latent]}"
    return "Leave it, with no rest" if isinstance(decision, ChooseBearer) else "Keep its skills"
