"""What a choice may win or lose in the mission, in words."""

from game.analysis.odds.stakes import ChangesHands, Scores, Stake, StakeChances
from game.rules.position import Position
from game.rules.wording import count, percent, spelt_out
from game.ui.kit import TextRun, palette


def stake_words(position: Position, stakes: StakeChances, *, chances: bool) -> list[TextRun]:
    """A sentence for each, the likeliest first. What is certain needs no figure."""
    said = []
    for stake, chance in sorted(stakes.items(), key=lambda each: -each[1]):
        who, verb, what = _clause(position, stake)
        if chance == 1:
            said.append(f"{who} {verb}s {what}.")
        elif chances:
            said.append(f"{who} {verb}s {what}: {percent(chance)}.")
        else:
            said.append(f"{who} may {verb} {what}.")
    return [TextRun(" ".join(said), bold=True, colour=palette.GOLD)] if said else []


def _clause(position: Position, stake: Stake) -> tuple[str, str, str]:
    match stake:
        case Scores(side, points):
            return side.label, "score" if points > 0 else "lose", count(abs(points), "point")
        case ChangesHands(token, str(loser), str(taker)):
            return position.name(loser), "lose", f"the {spelt_out(token)} to {position.name(taker)}"
        case ChangesHands(token, loser, taker):
            verb = "drop" if taker is None else "take"
            return position.name(loser or taker or ""), verb, f"the {spelt_out(token)}"
