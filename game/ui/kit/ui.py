"""The canvas that listens: who is under the mouse, who has the keyboard, and what was pressed.

Widgets are functions that a screen calls each time it draws. Nothing is kept between drawings
but the regions that were drawn last, which say what the next press lands on.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from math import dist
from typing import NamedTuple, TypeVar, cast

import pygame

from game.ui.kit.box import Box, Spot
from game.ui.kit.canvas import Canvas
from game.ui.kit.focus import next_focus
from game.ui.kit.input import LEFT, RIGHT, Input

T = TypeVar("T")
DRAG_THRESHOLD = 6
EDITING = ("backspace", "delete", "left", "right", "home", "end")


class Region(NamedTuple):
    """Something that takes the mouse. With no label it only shields what lies under it."""

    id: str
    label: str
    box: Box
    enabled: bool = True


class WidgetState(NamedTuple):
    """What the player is doing to a region."""

    id: str
    hovered: bool = False
    focused: bool = False
    pressed: bool = False
    """The left button has just gone down on it."""
    held: bool = False
    """The left button went down on it, and is still down."""
    clicked: bool = False
    """By the left button, by Enter or Space while it has the focus, or by its hotkey."""
    double_clicked: bool = False
    right_clicked: bool = False
    dragged: bool = False
    """The button that went down on it has travelled since; still true as it is released."""
    drag: Spot = (0, 0)
    """How far the mouse has just moved with any button held on it."""
    wheel: float = 0

    @property
    def lit(self) -> bool:
        return self.hovered or self.focused


class Ui(Canvas):
    """One screen's canvas, mouse and keyboard."""

    def __init__(self) -> None:
        super().__init__(pygame.Surface((1, 1)))
        self.input = Input()
        self.regions: list[Region] = []
        self.stops: dict[str, Box] = {}
        """Where the focus can rest, in Tab order."""
        self.focus: str | None = None
        self.typist: str | None = None
        """The text entry that takes the letters, which are then no hotkeys."""
        self.hovered: Region | None = None
        self.tip: tuple[str, Box] | None = None
        self.aside: Box | None = None
        """Where toasts and its own tips go, on a screen whose middle must not be covered."""
        self.link: str | None = None
        """The link that has just been followed."""
        self.clicked = False
        self.stale = False
        """Set, in a drawing or an idle task, to have the screen drawn once more."""
        self.idle_tasks: list[Iterator[object]] = []
        """Work that makes later frames quick, done an item at a time while the player is still."""
        self._key_free = False
        self._confirmed: str | None = None
        self._newcomer: str | None = None
        self._stops_before: dict[str, Box] = {}
        self._grabbed: str | None = None
        self._grabbed_at: Spot = (0, 0)
        self._dragged = False
        self._pressed_among: list[Region] = []
        """The regions that there were at the last press."""
        self._uses: Counter[str] = Counter()
        self._memory: dict[tuple[str, object], object] = {}

    @property
    def mouse(self) -> Spot:
        """The mouse in points; far away when it is not over this screen."""
        return self.input.mouse[0] / self.scale, self.input.mouse[1] / self.scale

    @property
    def typing_in(self) -> Box | None:
        """The text entry that has the keyboard, if one does."""
        if self.focus is None or self.focus != self.typist:
            return None
        return self.stops.get(self.focus) or self._stops_before.get(self.focus)

    def begin(self, surface: pygame.Surface, scale: float, given: Input) -> None:
        """Start a drawing, and settle whom the input is for."""
        self.draw_on(surface, scale)
        self.input = given
        self.hovered = self._under_mouse(self.regions)
        if given.pressed and given.double and self._replaced_since_press():
            # The second half of a double click was not meant for what the first has brought up.
            self.input = given = given.at_rest()
        self._key_free = bool(given.key)
        self._confirmed = self._newcomer = self.tip = self.link = self.aside = None
        self.clicked = self.stale = False
        if given.pressed:
            self._grabbed = None if self.hovered is None else self.hovered.id
            self._grabbed_at, self._dragged, self.focus = self.mouse, False, None
            self._pressed_among = self.regions
        elif not given.buttons and not given.released:
            self._grabbed = None
        self._dragged |= dist(self.mouse, self._grabbed_at) > DRAG_THRESHOLD
        if self.focus in self.stops and self.focus != self.typist and self.key("enter", "space"):
            self._confirmed = self.focus
        self._stops_before, self.stops, self.regions = self.stops, {}, []
        self.idle_tasks = []
        self._uses.clear()

    def end(self) -> None:
        """Finish a drawing. Tab and the arrows move the focus if nothing else took them."""
        if self.focus not in self.stops:
            self.focus = self._newcomer
            self.stale |= self.focus is not None
        if self._key_free:
            self.focus = next_focus(self.stops, self.focus, self.input.key)
        self.stale |= self._under_mouse(self.regions) != self.hovered

    def key(self, *names: str) -> bool:
        """Whether one of these keys was just pressed. The first to ask for a key takes it."""
        given = self.input
        if not self._key_free or not (given.key in names or given.symbol in names):
            return False
        if self.typing_in is not None and (given.writes or given.key in EDITING):
            return False
        self._key_free = False
        return True

    def take_key(self) -> None:
        """Keep the key that was just pressed from everything else."""
        self._key_free = False

    def forget_press(self) -> None:
        """Everything is new, even if it looks the same: the rest of a double click is ignored."""
        self._pressed_among, self._grabbed = [], None

    def block(self, box: Box) -> None:
        """Keep the mouse from whatever was drawn under the box."""
        self.regions.append(Region("", "", self.clip.overlap(box)))

    def region(
        self,
        label: str,
        box: Box,
        *,
        id: str,
        key: str = "",
        tip: str = "",
        disabled: str = "",
        focusable: bool = True,
        autofocus: bool = False,
    ) -> WidgetState:
        """Make a box answer to the mouse and keyboard. `disabled` is the reason it will not.

        The focus, the mouse's grip and remembered state go by `id`, so a label may change freely.
        Regions that share an id are told apart by the order in which they are drawn.
        With `autofocus` it takes the focus when it appears, unless something else has it.
        """
        id = self._unique(id)
        self.regions.append(Region(id, label, self.clip.overlap(box), not disabled))
        if focusable:
            self.stops[id] = box
        if autofocus and id not in self._stops_before:
            self._newcomer = self._newcomer or id
        hovered = self.hovered is not None and self.hovered.id == id
        hovered = hovered and self._grabbed in (None, id)
        focused = self.focus == id
        if (disabled or tip) and (hovered or (focused and self.tip is None)):
            self.tip = disabled or tip, box
        if disabled:
            return WidgetState(id, hovered, focused)
        touch = self._touch(id, hovered, focused, bool(key) and self.key(key))
        self.clicked |= touch.clicked and focusable
        return touch

    def remember(self, id: str, make: Callable[[], T]) -> T:
        """A widget's own state, such as how far it has scrolled, made on first use."""
        if (id, make) not in self._memory:
            self._memory[id, make] = make()
        return cast(T, self._memory[id, make])

    def _touch(self, id: str, hovered: bool, focused: bool, by_hotkey: bool) -> WidgetState:
        given, grabbed = self.input, self._grabbed == id
        released = given.released if grabbed and hovered else None
        pressed = grabbed and given.pressed == LEFT
        dragging = grabbed and not given.pressed
        travel = 1 / self.scale if dragging else 0
        return WidgetState(
            id,
            hovered,
            focused,
            pressed=pressed,
            held=grabbed and LEFT in given.buttons,
            clicked=released == LEFT or self._confirmed == id or by_hotkey,
            double_clicked=pressed and given.double,
            right_clicked=released == RIGHT and not self._dragged,
            dragged=grabbed and self._dragged,
            drag=(given.motion[0] * travel, given.motion[1] * travel),
            wheel=given.wheel if hovered else 0,
        )

    def _unique(self, id: str) -> str:
        self._uses[id] += 1
        return id if self._uses[id] == 1 else f"{id}#{self._uses[id]}"

    def _replaced_since_press(self) -> bool:
        was, now = self._under_mouse(self._pressed_among), self.hovered
        return was is None or now is None or (was.id, was.label) != (now.id, now.label)

    def _under_mouse(self, regions: list[Region]) -> Region | None:
        mouse = self.mouse
        return next((each for each in reversed(regions) if each.box.holds(mouse)), None)
