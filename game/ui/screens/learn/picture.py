"""A step of a lesson as a still picture, drawn by the board from the rules' own events."""

from pathlib import Path

import pygame

from game.content.lesson import read_lesson
from game.content.problems import BadFile
from game.play.headers import content_finder
from game.play.lessons.attempt import Attempt
from game.rules.ids import Refusal
from game.ui import kit
from game.ui.board.animator import Animator
from game.ui.board.board import Board
from game.ui.kit import Box, Ui, palette
from game.ui.screens.learn.step_view import area_marks, step_marks, view_of

Key = tuple[Path, int | None, Box]


class Pictures:
    """Paints each picture once, between frames, so that its screen opens without waiting."""

    def __init__(self) -> None:
        self._scale = 0.0
        self._drawn: dict[Key, pygame.Surface | None] = {}
        self._wanted: Key | None = None

    @property
    def due(self) -> bool:
        """Whether a picture is waiting for `update`."""
        return self._wanted is not None

    def update(self) -> None:
        """Paint the picture that was last found missing."""
        if (key := self._wanted) is not None:
            self._drawn[key], self._wanted = _paint(*key, self._scale), None

    def draw(self, ui: Ui, box: Box, path: Path, index: int | None = None) -> None:
        """A step with its marks; or with None, just the table as the lesson begins."""
        if not ui.shows(box):
            return
        if ui.scale != self._scale:
            self._scale, self._drawn = ui.scale, {}
        key = path, index, box._replace(x=0, y=0)
        if key not in self._drawn:
            self._wanted = key
            ui.fill(box, palette.INK)
        elif (surface := self._drawn[key]) is None:
            ui.fill(box, palette.INK)
            ui.icon("warning", box.centre, 48, palette.WARNING)
        else:
            ui.blit(surface, box.centre)
        ui.rect(box.inset(-1), None, palette.INK, 2, 3)


def _paint(path: Path, index: int | None, box: Box, scale: float) -> pygame.Surface | None:
    try:
        attempt = Attempt(read_lesson(path, content_finder()), index or 0)
    except (BadFile, Refusal):
        return None
    match, state = attempt.match, attempt.match.state
    animator, board = Animator(match.header.start), Board(match.header.map)
    board.last_move = False
    animator.jump(match.header.start, attempt.events())
    drawn = []
    if index is not None:
        drawn = [*area_marks(match.decision, None), *step_marks(attempt.step, state)]
    surface = pygame.Surface((round(box.w * scale), round(box.h * scale)), depth=32)
    board.camera.frame(view_of(attempt.lesson, attempt.index, state), 0.8, at_once=True)
    board.draw(kit.Canvas(surface, scale), box, state, drawn, animator)
    return surface
