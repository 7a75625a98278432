"""The sandbox's table as a map of its own."""

from dataclasses import replace as redraft
from os.path import realpath
from pathlib import Path
from tempfile import TemporaryDirectory

import PIL.Image
from msgspec.structs import replace

from game.content.maps import read_map
from game.content.maps.importing import write_picture_map
from game.content.maps.writing import NewMap, PictureLayer, made_by_game, write_map
from game.content.problems import BadFile, Problem
from game.play.folders import Folder, safe_name, unused_path
from game.play.sandbox.draft import Draft
from game.play.sandbox.terrain import on_map
from game.table import Layout


def own_path(draft: Draft) -> Path | None:
    """The draft's map, if it is a picture that the game made into one, and so may be saved over."""
    if draft.map is None or draft.map.picture is None or not made_by_game(draft.map.path):
        return None
    return draft.map.path


def is_own_path(draft: Draft, path: Path) -> bool:
    """Whether a path leads to that map, however it is spelt."""
    own = own_path(draft)
    return own is not None and realpath(own) == realpath(path)


def usual_map_path(draft: Draft) -> Path:
    """Where to offer to save."""
    name = "map" if draft.map is None else f"{draft.map.name} changed"
    return own_path(draft) or unused_path(Folder.MAPS.path / f"{safe_name(name.lower())}.tmx")


def drawn_layout(draft: Draft) -> Layout:
    """What the player has drawn. Zones that the game placed are placed anew, round the walls."""
    layout, game_map = draft.state.layout, draft.map
    if game_map is not None and not game_map.zones_drawn and layout.zones == game_map.layout.zones:
        layout = replace(layout, zones=())
    return replace(layout, control_points=layout.control_points or draft.put_by)


def saved_as_map(draft: Draft, path: Path, art: PIL.Image.Image | None) -> Draft:
    """Write the table, over a picture of its art, and go on with that map. Raises BadFile."""
    layout, old = drawn_layout(draft), draft.map
    _require_readable(layout, path)
    if old is not None and old.picture and old.art and is_own_path(draft, path):
        path = old.path
        picture, scale = PictureLayer("Picture", old.picture), round(old.art.pixels_per_inch)
        write_map(path, NewMap(old.name, layout, [picture], (), old.description, scale))
    else:
        write_picture_map(path, layout, art)
    # All of it is now the map's, and would otherwise be there twice.
    bare = replace(draft.state.layout, terrain=(), control_points=())
    cleared = replace(draft.state, layout=bare, owners=())
    saved, _ = on_map(redraft(draft, state=cleared, map=None, put_by=()), read_map(path))
    owners = dict(zip(draft.state.layout.control_points, draft.state.owners, strict=True))
    kept = tuple(owners.get(at) for at in saved.state.layout.control_points)
    tokens, taken = draft.state.tokens, draft.state.zones_taken
    return redraft(saved, state=replace(saved.state, owners=kept, tokens=tokens, zones_taken=taken))


def _require_readable(layout: Layout, path: Path) -> None:
    """A map has rules that the sandbox has not, so it is tried before it replaces a good one."""
    with TemporaryDirectory() as folder:
        write_map(trial := Path(folder, "trial.tmx"), NewMap("Trial", layout))
        try:
            read_map(trial)
        except BadFile as bad:
            raise BadFile(*(Problem(path, "", each.message) for each in bad.problems)) from bad
