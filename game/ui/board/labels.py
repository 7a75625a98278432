"""Labels and call-outs, which stay on screen and keep off each other."""

from collections.abc import Iterable, Iterator
from math import dist, inf

from game.ui.board import paths
from game.ui.board.marks import Callout, Label
from game.ui.board.pen import Pen
from game.ui.board.placing import covered
from game.ui.kit import Box, Canvas, Spot, Style, palette, unbroken_words
from game.ui.kit.palette import INK, TEXT

PLAIN, STRONG = Style(15), Style(15, bold=True)
STAMP = Style(12, bold=True, spacing=1.1)
PAD, ICON, POINTER = 10, 22, 8
WIDEST = 300
RINGS = range(6)
"""How many steps away a label will go."""
RANK_COST = 30
"""The square points of a miniature that are worth hiding to stay one choice nearer."""
CLASH_COST = 10_000
PLATE = "#0E1218EE"


def draw_labels(pen: Pen, labels: Iterable[Label | Callout], miniatures: list[Box]) -> list[Box]:
    """Draw each where it hides least, the first first. Returns where they went."""
    canvas, room = pen.canvas, pen.canvas.clip.inset(8)
    placed: list[Box] = []

    def best(places: Iterable[Box]) -> Box:
        least, choice = inf, room
        for rank, place in enumerate(places):
            if least <= RANK_COST * rank:
                break
            box = place.kept_in(room)
            clash = covered(box.inset(-1), placed)
            hidden = (clash and CLASH_COST + 8 * clash) + covered(box, miniatures)
            cost = hidden + RANK_COST * rank + 12 * dist(box.centre, place.centre)
            if cost < least:
                least, choice = cost, box
        return choice

    for label in labels:
        anchor = pen.spot(label.at)
        if isinstance(label, Label):
            box = best(_around(anchor, *_label_size(canvas, label), pen.camera.box))
            _label(canvas, box, label)
        else:
            lines = _wrapped(canvas, label.text)
            width = max(canvas.measure(line, STRONG) for line in lines)
            size = width + 2 * PAD + ICON * bool(label.icon), 8 + STRONG.line_height * len(lines)
            box = best(_beside(anchor, label.clear * pen.zoom + POINTER, *size, pen.camera.box))
            _callout(pen, box, label, lines)
        placed.append(box)
    return placed


def _around(anchor: Spot, width: float, height: float, clear: Box) -> Iterator[Box]:
    home = Box.around(anchor, width, height)
    yield home
    for steps in RINGS[1:]:
        for dx, dy in ((0, 1), (0, -1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)):
            yield home.moved(dx * steps * (width / 2 + 4), dy * steps * (height + 4))
    yield home.kept_in(clear)


def _beside(anchor: Spot, gap: float, width: float, height: float, clear: Box) -> Iterator[Box]:
    home = Box.around(anchor, width, height)
    for more in (steps * (height + 4) for steps in RINGS):
        across, down = gap + more + width / 2, gap + more + height / 2
        for dx, dy in ((across, 0), (0, -down), (-across, 0), (0, down)):
            yield home.moved(dx, dy)
    yield home.kept_in(clear)


def _words(label: Label) -> list[tuple[str, Style]]:
    if label.filled:
        text = f"{label.strong} {label.text}".strip().upper()
        return [(text, STAMP.tinted(palette.legible_on(label.colour)))]
    bright = palette.mix(label.colour, TEXT, 0.25)
    if label.strong:
        return [(label.strong + " ", STRONG.tinted(bright)), (label.text, PLAIN)]
    return [(label.text, STRONG.tinted(bright))]


def _label_size(canvas: Canvas, label: Label) -> tuple[float, float]:
    width = sum(canvas.measure(text, style) for text, style in _words(label))
    return width + 2 * PAD + ICON * bool(label.icon), 21 if label.filled else 27


def _label(canvas: Canvas, box: Box, label: Label) -> None:
    words, x = _words(label), box.x + PAD
    if label.filled:
        canvas.rect(box, palette.fade(label.colour, 0.92), radius=box.h / 2)
    else:
        canvas.rect(box, PLATE, label.colour, 1.5)
    if label.icon:
        canvas.icon(label.icon, (x + 7, box.cy), 16, words[0][1].colour)
        x += ICON
    for text, style in words:
        x = canvas.text(text, (x, box.cy), style).right


def _wrapped(canvas: Canvas, text: str) -> list[str]:
    lines = [""]
    for word in unbroken_words(text):
        if lines[-1] and canvas.measure(f"{lines[-1]} {word}", STRONG) > WIDEST:
            lines.append(word)
        else:
            lines[-1] = f"{lines[-1]} {word}".lstrip()
    return lines


def _callout(pen: Pen, box: Box, callout: Callout, lines: list[str]) -> None:
    canvas, colour, anchor = pen.canvas, callout.colour, pen.spot(callout.at)
    root = Box.around(anchor, 0, 0).kept_in(box.inset(9)).centre
    if not box.holds(anchor):
        wide = box.x <= anchor[0] <= box.right
        bearing = (0 if anchor[1] < box.y else 180) if wide else 270 if anchor[0] < box.x else 90
        root = paths.ahead(root, bearing, 8)
        corners = [paths.ahead(root, bearing + turn, POINTER) for turn in (-90, 0, 90)]
        pen.shape(corners, colour, INK)
    canvas.rect(box, PLATE, colour, 1.5)
    x, y = box.x + PAD, box.y + 4 + STRONG.line_height / 2
    if callout.icon:
        canvas.icon(callout.icon, (x + 7, y), 17, colour)
        x += ICON
    for index, line in enumerate(lines):
        canvas.text(line, (x, y + index * STRONG.line_height), STRONG.tinted(colour))
