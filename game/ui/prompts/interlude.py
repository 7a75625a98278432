"""The cards for the choices between encounters, in camp and in lessons alike."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.analysis.odds.instinct import instinct_chance_in_camp
from game.play.narration.terms import skill_text
from game.rules.answers import Answer, Rest
from game.rules.campaign.advances import ChooseAdvance
from game.rules.campaign.bearers import ChooseBearer
from game.rules.campaign.interlude import ChooseRest, ChooseSwap
from game.rules.campaign.recruiting import ChooseRecruit
from game.rules.decision import AnyDecision
from game.rules.events.fight_or_flight import Swapped
from game.rules.fight_or_flight.working_memories import memory_name
from game.rules.profile import Profile
from game.rules.sides import Side
from game.rules.state import Miniature
from game.rules.wording import percent
from game.ui import kit
from game.ui.kit import Box, Prose, TextRun, Ui, palette
from game.ui.prompts.bearers import describe_bearing, safest_first
from game.ui.prompts.growth import describe_advance, describe_recruit
from game.ui.screens.menus.faces import face

TEXT = kit.BODY.sized(14)
PORTRAIT, BESIDE = 64, 12
LEAST_WIDTH = 400
"""Of a card. A box with room for several has them side by side."""


class OfferCard(NamedTuple):
    """One answer, as it is offered."""

    offer: Answer
    label: str
    more: Prose
    portrait: Profile | None = None
    tip: str = ""


def cards_for(decision: AnyDecision | None) -> list[OfferCard]:
    """The answers to a choice in camp. Work them out once, as the odds of a load take time."""
    if isinstance(decision, ChooseBearer):
        return [
            OfferCard(offer, *describe_bearing(decision, offer)) for offer in safest_first(decision)
        ]
    if isinstance(decision, ChooseRest | ChooseSwap):
        ordered = sorted(decision.offers, key=lambda offer: _regains_nothing(decision, offer))
        return [OfferCard(offer, *_describe(decision, offer)) for offer in ordered]
    if isinstance(decision, ChooseAdvance):
        return [OfferCard(offer, *describe_advance(decision, offer)) for offer in decision.offers]
    if isinstance(decision, ChooseRecruit):
        # Keeping a survivor comes first, so that a hasty Enter sends nobody home.
        ordered = sorted(decision.offers, key=lambda o: decision.is_dead == (o == decision.decline))
        return [OfferCard(offer, *describe_recruit(decision, offer)) for offer in ordered]
    return []


def offers_height(ui: Ui, width: float, cards: Sequence[OfferCard]) -> float:
    """The room that the cards need if they are not to scroll."""
    return sum(height for _, height in _rows(ui, width, cards))


def draw_offers(
    ui: Ui, box: Box, decision: AnyDecision, cards: Sequence[OfferCard]
) -> Answer | None:
    """A card for each answer. Gives the one that was clicked."""
    chosen, total = None, offers_height(ui, box.w, cards)
    label, id = f"Choices for {decision.subject}", f"offers/{decision.subject}"
    with kit.scroll_area(ui, box, label, total, id=id) as content:
        content = content if total > box.h else content._replace(w=box.w)
        for indexes, height in _rows(ui, box.w, cards):
            row, content = content.cut_top(height)
            for index, cell in zip(indexes, row.columns(_columns(box.w), 0), strict=False):
                if _draw_card(ui, cell.inset(4, 3), cards[index], index, decision.side):
                    chosen = cards[index].offer
    return chosen


def _columns(width: float) -> int:
    return max(1, int(width // LEAST_WIDTH))


def _rows(ui: Ui, width: float, cards: Sequence[OfferCard]) -> Iterator[tuple[range, float]]:
    """Which cards are in each row, and its height."""
    across = _columns(width)
    text_width = (width - kit.GUTTER) / across - 36
    for first in range(0, len(cards), across):
        row = range(first, min(first + across, len(cards)))
        yield row, 58 + max(_text_height(ui, cards[index], text_width) for index in row)


def _text_height(ui: Ui, card: OfferCard, width: float) -> float:
    if card.portrait is not None:
        width -= PORTRAIT + BESIDE
    return kit.paragraph_height(ui, card.more, width, TEXT) if card.more else 0


def _draw_card(ui: Ui, box: Box, card: OfferCard, index: int, side: Side) -> bool:
    key, accent = str(index + 1) if index < 9 else "", palette.team(side).main
    touch = kit.card(
        ui,
        box,
        card.label,
        id=f"offer/{card.offer}",
        key=key,
        accent=accent,
        autofocus=not index,
        tip=card.tip,
    )
    words = box.inset(14, 12)
    if card.portrait is not None:
        picture, words = words.cut_left(PORTRAIT, BESIDE)
        face(ui, picture.cut_top(PORTRAIT)[0], card.portrait, side)
    title, rest = words.cut_top(26)
    ui.text(card.label, title.cut_right(30)[1], kit.LABEL)
    if key:
        kit.key_cap(ui, key, (title.right, title.cy), 22, "right")
    kit.paragraph(ui, card.more, rest, TEXT)
    return touch.clicked


def _regains_nothing(decision: ChooseRest | ChooseSwap, offer: Answer) -> bool:
    points = decision.position[decision.who].ff
    return isinstance(offer, Rest) and points[offer.point - 1].memory is None


def _after_rest(miniature: Miniature, index: int, *, regains: bool) -> str:
    """What resting off one F/F does for a miniature."""
    rested = replace(miniature, ff=miniature.ff[:index] + miniature.ff[index + 1 :])
    before, after = (percent(instinct_chance_in_camp(each)) for each in (miniature, rested))
    change = f"stays at {before}" if before == after else f"falls from {before} to {after}"
    return (
        f"{'' if regains else 'No memory returns. '}Leaves {len(rested.ff)} F/F, a step further"
        f" from incapacity. The chance that instinct takes over an activation {change}."
    )


def _describe(decision: ChooseRest | ChooseSwap, offer: Answer) -> tuple[str, Prose]:
    miniature = decision.position[decision.who]
    if isinstance(offer, Rest):
        point = miniature.ff[offer.point - 1]
        back = memory_name(miniature, point.memory)
        where = f"{point.source}, aimline {point.aimline}"
        label = f"Regain {back} ({where})" if back else f"Shed 1 F/F ({where})"
        return label, _after_rest(miniature, offer.point - 1, regains=bool(back))
    swapped = decision.check(offer)
    if not isinstance(swapped, Swapped):
        return "Keep its skills", ""
    old, new = swapped.old, swapped.new
    old_text, new_text = (skill_text(s, decision.position.state.modules) for s in (old, new))
    gained: list[str | TextRun] = [
        TextRun(f"{new.name}: ", bold=True, colour=palette.GOOD),
        new_text,
    ]
    lost = [
        TextRun(f"\n{old.name}: ", bold=True, colour=palette.MUTED),
        TextRun(old_text, colour=palette.MUTED),
    ]
    return f"Swap {old.name} for {new.name}", [*gained, *lost]
