"""A battle report in Markdown."""

import re
from collections.abc import Iterator, Mapping

from game.play.library import verdict_so_far
from game.play.narration import sentence
from game.play.narration.manners import manners_of, take_back_sentences
from game.recording.lines import Header
from game.recording.timeline import Span, Timeline
from game.rules.missions import mission_of
from game.rules.modules import position_of
from game.rules.sides import Side
from game.rules.state import Phase, State

_MARKUP = re.compile(r"[\\`*_\[\]<>&|#~$@{}]|^[-+=]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
_HEADINGS = {
    Phase.DEPLOY: "{side} deploys",
    Phase.TURN: "Turn {turn}: {side}",
    Phase.ROUND_END: "End of the round",
    Phase.INTERLUDE: "After the battle",
}


def literal(text: str) -> str:
    """Markdown that shows some words as they are, on one line."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line))


def report(timeline: Timeline, span: Span, captions: Mapping[int, str]) -> str:
    """The story of a game, or of a part of it, with a caption quoted at each of some moments."""
    header, last = timeline.recording.header, timeline.state_at(span.stop)
    blocks = [
        f"# {literal(header.title) or 'Battle report'}",
        _setting(header),
        f"**{literal(verdict_so_far(timeline.recording.state))}**",
        _sides(header, last),
        *_manners(timeline),
        *_story(timeline, span, captions),
        "## The warbands at the end",
        _warbands(last),
    ]
    return "\n\n".join(blocks) + "\n"


def _table(*rows: list[str]) -> str:
    head, *body = ([literal(cell) for cell in row] for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *body))


def _setting(header: Header) -> str:
    facts = [f"Played on {header.created.date()}"]
    facts += [] if header.map is None else [f"Map: {header.map.title}"]
    facts += [f"Mission: {mission_of(header.start).title}"]
    facts += [f"Module: {module}" for module in header.start.modules]
    return literal(" · ".join(facts))


def _sides(header: Header, state: State) -> str:
    strength = position_of(state).strength()
    return _table(
        ["Side", "Player", "Warband", "Score", "Wounds left"],
        *(
            [
                side.label,
                header.name_of(side),
                header.seat(side).warband,
                str(state.score[side]),
                str(strength[side]),
            ]
            for side in Side
        ),
    )


def _manners(timeline: Timeline) -> Iterator[str]:
    for side in Side:
        if facts := manners_of(timeline.recording, side):
            yield f"{side.label}: {', '.join(facts)}."


def _warbands(state: State) -> str:
    position = position_of(state)
    return _table(
        ["Side", "Miniature", "State", "Wounds left"],
        *(
            [m.side.label, m.name, m.off_table or m.status, str(position.wounds_left(m.id))]
            for m in state.miniatures.values()
        ),
    )


def _story(timeline: Timeline, span: Span, captions: Mapping[int, str]) -> Iterator[str]:
    round = None
    for step, state in timeline.steps:
        part = Span(max(step.start, span.start), min(step.stop, span.stop))
        if part.start >= part.stop:
            continue
        if state.round != round:
            round = state.round
            yield f"## Round {round}"
        if heading := _HEADINGS.get(state.phase):
            yield "### " + heading.format(side=state.turn.label, turn=timeline.turn_at(step.start))
        yield from _step(timeline, part, captions)
    if span.stop in captions:
        yield f"> {literal(captions[span.stop])}"


def _step(timeline: Timeline, span: Span, captions: Mapping[int, str]) -> Iterator[str]:
    items: list[str] = []
    take_backs = take_back_sentences(timeline.recording)
    for moment, event, before in timeline.walk(span):
        if moment - 1 in captions:
            yield from filter(None, ("\n".join(items), f"> {literal(captions[moment - 1])}"))
            items = []
        items += [f"- {literal(text)}" for _, text in take_backs.get(moment - 1, ())]
        if (said := sentence(event, before)) is not None:
            items.append(f"- {literal(said.text)}")
    if items:
        yield "\n".join(items)
