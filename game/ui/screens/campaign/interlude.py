"""The interlude's Decisions, and what has come of it so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.play.narration import Sentence, sentence
from game.play.narration.terms import skill_text
from game.recording.recording import Recording
from game.rules.answers import Answer, Faces, Rest
from game.rules.campaign.bearers import ChooseBearer
from game.rules.campaign.interlude import ChooseRest, ChooseSwap
from game.rules.decision import AnyDecision
from game.rules.dice import D6, Throw
from game.rules.events.fight_or_flight import Fatigued, Swapped
from game.rules.fight_or_flight.working_memories import memory_name
from game.rules.state import Id
from game.ui import kit
from game.ui.kit import Box, Prose, TextRun, Ui, palette
from game.ui.screens.campaign.bearers import describe_bearing, safest_first
from game.ui.screens.menus.faces import bust, ground

TEXT = kit.BODY.sized(14)


@dataclass
class InterludeLog:
    """What has happened since the battle ended."""

    log: list[Sentence] = field(default_factory=list)
    fatigue: dict[Id, Fatigued] = field(default_factory=dict)

    @classmethod
    def of(cls, recording: Recording) -> "InterludeLog":
        """From an encounter's recording."""
        account, state = cls(), recording.header.start
        for event in recording.events():
            if state.outcome is not None and (said := sentence(event, state)) is not None:
                account.log.append(said)
                if isinstance(event, Fatigued):
                    account.fatigue[event.who] = event
            state = event.apply(state)
        return account


def draw_log(ui: Ui, box: Box, account: InterludeLog, from_the_top: bool = False) -> None:
    """Every line of the interlude, with its rule."""
    top, rest = box.cut_top(20, 6)
    kit.heading(ui, "Fatigue, line by line" if from_the_top else "Around the fire", top)
    lines: list[Prose] = [[f"{said.text}  ", kit.rule_link(said.rule)] for said in account.log]
    heights = [kit.paragraph_height(ui, line, rest.w - kit.GUTTER - 24, TEXT) + 5 for line in lines]
    label = "Fatigue" if from_the_top else "Interlude"
    with kit.scroll_area(
        ui,
        rest,
        label,
        sum(heights),
        id="fatigue" if from_the_top else "interlude",
        follow=not from_the_top,
    ) as content:
        for said, line, height in zip(account.log, lines, heights, strict=True):
            row, content = content.cut_top(height)
            if ui.shows(row):
                if said.side is not None:
                    kit.emblem(ui, said.side, (row.x + 8, row.y + 10), 13)
                kit.paragraph(ui, line, row.cut_left(24)[1], TEXT, focusable=False)


def draw_question(ui: Ui, box: Box, decision: AnyDecision, player: str) -> None:
    """Who decides what, beside the miniature that it is about."""
    ground(ui, box, decision.side, 8)
    picture, words = box.inset(1).cut_right(box.h * 1.1)
    if decision.subject is not None:
        bust(ui, picture, decision.position[decision.subject].profile, decision.side)
    who, question = words.inset(14, 10).cut_top(24, 4)
    kit.emblem(ui, decision.side, (who.x + 10, who.cy), 20, disc=True)
    style = kit.LABEL.tinted(palette.team(decision.side).light)
    ui.text(f"{player} decides", who.cut_left(28)[1], style)
    kit.paragraph(ui, decision.question, question, kit.STAT.sized(19), max_lines=2)


class OfferCard(NamedTuple):
    """One answer, as it is offered."""

    offer: Answer
    label: str
    more: Prose


def cards_for(decision: AnyDecision | None) -> list[OfferCard]:
    """The answers to a choice in camp. Work them out once, as the odds of a load take time."""
    if isinstance(decision, ChooseBearer):
        return [
            OfferCard(offer, *describe_bearing(decision, offer)) for offer in safest_first(decision)
        ]
    if isinstance(decision, ChooseRest | ChooseSwap):
        ordered = sorted(decision.offers, key=lambda offer: _regains_nothing(decision, offer))
        return [OfferCard(offer, *_describe(decision, offer)) for offer in ordered]
    return []


def draw_offers(
    ui: Ui, box: Box, decision: AnyDecision, offers: Sequence[OfferCard]
) -> Answer | None:
    """A card for each answer. Gives the one that was clicked."""
    width = box.w - kit.GUTTER - 36
    heights = [44 + kit.paragraph_height(ui, more, width, TEXT) * bool(more) for *_, more in offers]
    chosen, accent = None, palette.team(decision.side).main
    total = sum(heights) + 14 * len(heights)
    with kit.scroll_area(
        ui, box, f"Choices for {decision.subject}", total, id=f"offers/{decision.subject}"
    ) as content:
        content = content if total > box.h else content._replace(w=box.w)
        for index, ((offer, label, more), height) in enumerate(zip(offers, heights, strict=True)):
            cell, content = content.cut_top(height + 14)
            cell, key = cell.inset(4, 3), str(index + 1) if index < 9 else ""
            if kit.card(
                ui, cell, label, id=f"offer/{offer}", key=key, accent=accent, autofocus=not index
            ).clicked:
                chosen = offer
            title, rest = cell.inset(14, 12).cut_top(26)
            ui.text(label, title.cut_right(30)[1], kit.LABEL)
            if key:
                kit.key_cap(ui, key, (title.right, title.cy), 22, "right")
            kit.paragraph(ui, more, rest._replace(w=width), TEXT)
    return chosen


def _regains_nothing(decision: ChooseRest | ChooseSwap, offer: Answer) -> bool:
    points = decision.position[decision.who].ff
    return isinstance(offer, Rest) and points[offer.point - 1].memory is None


def _describe(decision: ChooseRest | ChooseSwap, offer: Answer) -> tuple[str, Prose]:
    miniature = decision.position[decision.who]
    if isinstance(offer, Rest):
        point = miniature.ff[offer.point - 1]
        back = memory_name(miniature, point.memory)
        where = f"{point.source}, aimline {point.aimline}"
        return f"Regain {back} ({where})" if back else f"Regain nothing ({where})", ""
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


def draw_throw(ui: Ui, box: Box, throw: Throw, faces: list[int]) -> Faces | None:
    """Takes real dice one at a time into `faces`. Gives the answer once it has them all."""
    line, rest = box.cut_top(36, 8)
    asked: Prose = [
        f"Click what die {len(faces) + 1} of {throw.count} shows.  ",
        kit.rule_link(throw.rule),
    ]
    kit.paragraph(ui, asked, line.moved(0, 8))
    rows = rest.cut_top(150)[0].rows(3, 6)
    cells = [cell for row in rows[:2] for cell in row.columns(max(5, -(-throw.sides // 2)), 6)]
    for face, cell in zip(range(1, throw.sides + 1), cells, strict=False):
        if kit.button(ui, cell, str(face), id=f"face/{face}", autofocus=face == 1) or ui.key(
            str(face % 10)
        ):
            faces.append(face)
    for index, face in enumerate(faces):
        centre = rows[2].x + 24 + 48 * index, rows[2].cy + 4
        kit.die(ui, centre, face, throw.side, size=36, sides=max(D6, throw.sides))
    return Faces(throw.side, tuple(faces)) if len(faces) >= throw.count else None
