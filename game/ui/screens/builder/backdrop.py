"""The page that the builder's screens are drawn on."""

from functools import cache

from game.content.finder import ContentFinder, ContentKind
from game.content.maps import read_map
from game.play.headers import art_of
from game.recording.lines import MapArt
from game.table import Layout
from game.ui import kit
from game.ui.kit import Box, Ui
from game.ui.screens.menus.maps import draw_backdrop

BACKDROP = "village"


def builder_page(ui: Ui, title: str, subtitle: str) -> tuple[Box, bool]:
    """As `kit.page`, with a table out of focus behind it."""
    body, back = kit.page(ui, title, subtitle)
    draw_backdrop(ui, body.inset(-32, -24), *_table())
    return body.centred(min(body.w, 1700), min(body.h, 900)), back


@cache
def _table() -> tuple[MapArt | None, Layout]:
    game_map = read_map(ContentFinder().find(ContentKind.MAP, BACKDROP))
    return art_of(game_map), game_map.layout
