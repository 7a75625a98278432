"""The review in figures: why the chart moved in a step, and how sound each side's choices were."""

from itertools import accumulate, pairwise

from game.analysis.review.accounts import WORTH_A_MENTION, StepAccount, for_side
from game.analysis.review.mistakes import accuracy
from game.play.reviewing import RunningReview
from game.rules.sides import Side
from game.rules.wording import percent
from game.ui.kit import TextRun, palette

ACCURACY = (
    "The share of a side’s choices, while the game was open, "
    f"that gave away under {percent(WORTH_A_MENTION)}."
)


def account_words(account: StepAccount, side: Side) -> list[TextRun]:
    """A step's move of the chart as a side sees it, in whole figures that add up."""
    ends = account.before, account.after
    before, after = ends if side is Side.RED else (1 - ends[0], 1 - ends[1])
    shares = {}
    for each in (side, side.other):
        shares[f"{each.label}’s play"] = account.play_of(each)
        shares[f"{each.label}’s errors"] = account.errors_of(each)
    shares["dice"] = account.luck
    # The running total is rounded, and not each share, or they might miss the end by one.
    totals = accumulate((for_side(side, share) for share in shares.values()), initial=before)
    steps = [round(100 * later) - round(100 * earlier) for earlier, later in pairwise(totals)]
    parts = [f"{name} {step:+}" for name, step in zip(shares, steps, strict=True) if step]
    move = f"{side.label} goes from {percent(before)} to {percent(after)}"
    return [
        TextRun(move, bold=True, colour=palette.team(side).light),
        TextRun(f": {', '.join(parts).replace('-', '−')}." if parts else "."),
    ]


def accuracy_words(review: RunningReview) -> list[TextRun]:
    """Each side's figure, and what it means."""
    runs = []
    for side in Side:
        sound, choices = accuracy(review.accounts, side)
        figure = percent(sound / choices) if choices else "–"
        runs += [
            TextRun(f"{side.label} {figure}", bold=True, colour=palette.team(side).light),
            TextRun(f" ({sound} of {choices})    "),
        ]
    return [*runs, TextRun(f"\n{ACCURACY}", colour=palette.MUTED, size=13)]


def progress_words(review: RunningReview) -> str:
    """How far the review has got. Nothing, once it has finished."""
    done, asked = review.progress
    if review.failed:
        return "The process that reviews the game will not run."
    if not review.accounted:
        return f"Reviewing step {done + 1} of {asked}…"
    return "" if review.done else f"Playing out doubtful choice {done + 1} of {asked}…"
