"""Writes a situation as a file that stands alone, with its profiles and terrain spelt out."""

from collections.abc import Iterator

from msgspec import structs

from game.content.expect import NOTHING
from game.content.finder import ContentFinder, ContentKind
from game.content.script import write_line
from game.content.situation import FORMAT, Situation, SituationFile, start_of
from game.content.toml_text import Keys, keys_of, toml_key, toml_lines, toml_value
from game.content.warband import label
from game.rules.memories import FF
from game.rules.missions import mission_of
from game.rules.modules import hooks_of
from game.rules.state import Miniature, State
from game.table import standard_zones

_USUAL = structs.asdict(SituationFile({}))
_ALWAYS = ("name", "move", "aggressive", "defensive", "wounds")
"""A reader of the file should not have to know the defaults of these."""


def situation_text(situation: Situation, finder: ContentFinder) -> str:
    """The file from which `read_situation` gives the same situation.

    Its state must be between turns, and have every standing miniature on the table.
    """
    state = situation.state
    heading: Keys = {"format": FORMAT, "title": situation.title}
    parts = [toml_lines(heading | _game(state)), toml_lines(_played(situation))]
    parts.append(toml_lines(_table(situation, finder)))
    for miniature in state.miniatures.values():
        parts += _sections(f"miniatures.{toml_key(miniature.id)}", _miniature(miniature, state))
    if situation.expect is not None:
        parts.append(["[expect]", *_expected(keys_of(situation.expect))])
    return "\n\n".join("\n".join(part) for part in parts if part) + "\n"


def _game(state: State) -> Keys:
    mission = mission_of(state)
    keys: Keys = {
        "mission": mission.id,
        "tokens": None if state.tokens == mission.tokens(state.layout) else state.tokens,
        "modules": state.modules,
        "avoidable": state.avoidable,
        "surprised": state.surprised,
        "avoiding": state.avoiding,
        "hardship": state.hardship,
        "start": start_of(state),
        "first": None if state.first is state.turn else state.first,
        "rounds": None if state.last_round == mission.rounds else state.last_round,
        "souls": state.souls,
        "score": state.score,
    }
    return {"round": state.round, "turn": state.turn} | _unusual(keys)


def _played(situation: Situation) -> Keys:
    return _unusual(
        {
            "seed": situation.dice.seed or 0,
            "dice": situation.dice.listed,
            "finish_round": situation.finish_round,
            "script": tuple(map(write_line, situation.script)),
        }
    )


def _table(situation: Situation, finder: ContentFinder) -> Keys:
    state, game_map = situation.state, situation.map
    layout = state.layout
    size = layout.width, layout.height
    owners = tuple(owner or NOTHING for owner in state.owners)
    return _unusual(
        {
            "table": size,
            "picture": game_map and finder.name_of(ContentKind.MAP, game_map.path),
            "control_points": layout.control_points,
            "owners": owners if any(state.owners) else (),
            "landmarks": layout.landmarks,
            "zones": None if layout.zones == standard_zones(*size) else layout.zones,
            "zones_taken": tuple(index + 1 for index in state.zones_taken),
            "terrain": layout.terrain,
        }
    )


def _unusual(keys: Keys) -> Keys:
    return {key: value for key, value in keys.items() if value != _USUAL[key]}


def _miniature(m: Miniature, state: State) -> Keys:
    profile = m.profile
    now: Keys = {
        "called": None if m.name == profile.name else m.name,
        "side": m.side,
        "at": m.at,
        "off_table": m.off_table,
        "heading": m.heading,
        "mode": m.mode,
        "wounds_left": None if m.wounds == profile.wounds else m.wounds,
        "ff": tuple(_point(point) for point in m.ff) or None,
        "state": None if m.status is hooks_of(state.modules).status_by_harm(m) else m.status,
        "has_fallen": m.has_fallen if m.has_fallen != m.fallen else None,
        "moved": m.moved or None,
        "shot_at": m.shot_at or None,
        "cast": m.cast or None,
        "spent": m.spent or None,
        "travelled": m.travelled or None,
        "withdrew": m.withdrew or None,
        "fled": m.fled or None,
        "guard": m.guard,
        "damage_taken": m.damage or None,
    }
    numbers = {key: getattr(profile, key) for key in _ALWAYS} | keys_of(profile)
    if profile.name == label(m.id):
        del numbers["name"]
    if profile.ranged:
        numbers["sculpt"] = profile.sculpt
    keys = {key: value for key, value in now.items() if value is not None}
    return keys | numbers | {"under": m.active_skills}


def _point(point: FF) -> Keys:
    return {"aimline": point.aimline, "source": point.source} | keys_of(point)


def _sections(name: str, keys: Keys) -> Iterator[list[str]]:
    """A miniature's table, and then a table for each of its skills."""
    skills = {key: keys.pop(key, ()) for key in ("skills", "latent", "under")}
    yield [f"[{name}]", *toml_lines(keys)]
    for key, each in skills.items():
        assert isinstance(each, tuple)
        yield from ([f"[[{name}.{key}]]", *toml_lines(keys_of(skill))] for skill in each)


def _expected(keys: Keys) -> Iterator[str]:
    miniatures = keys.pop("miniatures", {})
    assert isinstance(miniatures, dict)
    yield from (
        f"miniatures.{toml_key(id)} = {toml_value(each)}" for id, each in miniatures.items()
    )
    yield from toml_lines(keys)
