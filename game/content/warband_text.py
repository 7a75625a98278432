"""Writes a warband's keys into the text of its file, and changes nothing else there."""

import tomllib
from collections.abc import Iterator, MutableMapping, Sequence
from pathlib import Path
from typing import Any

import tomlkit
from msgspec import Struct, structs
from tomlkit.container import Container
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, Comment, InlineTable, Item, Null, Table, Whitespace

from game.content.problems import BadFile
from game.content.reader import Reader
from game.content.toml_text import toml_lines, toml_value
from game.content.warband import ProfileEntry, WarbandSheet
from game.rules.names import plain
from game.rules.profile import Skill, Use

TomlTable = MutableMapping[str, Any]
SKILL_LISTS = "skills", "latent"
UNSAID = None, "", (), Use.TRIGGERED
"""What a file says by leaving a key out. A skill is triggered if it has a `when`."""


def warband_text(sheet: WarbandSheet) -> str:
    """A new file for a sheet."""
    return _edited("", None, sheet)


def rewritten(text: str, before: WarbandSheet, after: WarbandSheet) -> str | None:
    """A file that said `before`, changed to say `after`. None if its layout defeats that.

    tomlkit can go wrong where a table's keys are scattered, so the result is read back. It
    must say what a new file would, which is not quite `after`: reading drops stray spaces.
    """
    try:
        written = _edited(text.replace("\r\n", "\n"), before, after)
        if _read_back(written) != _read_back(warband_text(after)):
            return None
    except (TOMLKitError, LookupError, ValueError, BadFile):
        return None
    return written.replace("\n", "\r\n") if "\r\n" in text else written


def _read_back(text: str) -> WarbandSheet | None:
    reader = Reader(Path())
    sheet = reader.build(tomllib.loads(text), WarbandSheet)
    reader.finish()
    return sheet


def _edited(text: str, before: WarbandSheet | None, after: WarbandSheet) -> str:
    document = tomlkit.parse(text)
    leads, ending = _lift_leads(document)
    _update(document, before, after)
    # Lifting again takes out the blank lines that tomlkit has put in, and lists the tables.
    for table, _ in _lift_leads(document)[0]:
        table.trivia.indent = next((lead for known, lead in leads if known is table), "\n")
    return document.as_string().rstrip("\n") + "\n" + ending


def _update(table: TomlTable, before: Struct | None, after: Struct) -> None:
    """Write the keys that differ. One that is back at its default stays, with its comment."""
    for field in structs.fields(after):
        key, new = _as_spelt(table, field.encode_name), getattr(after, field.name)
        old = field.default if before is None else getattr(before, field.name)
        if new == old:
            continue
        if field.name == "miniatures":
            _update_miniatures(table, key, {} if before is None else old, new)
        elif not field.required and new in UNSAID:
            table.pop(key, None)
        elif field.name in SKILL_LISTS:
            _update_skills(table, key, old, new)
        else:
            table[key] = _item(new, inline=isinstance(table, InlineTable))


def _update_miniatures(
    file: TomlTable, key: str, before: dict[str, ProfileEntry], after: dict[str, ProfileEntry]
) -> None:
    if key not in file:
        file[key] = tomlkit.table(is_super_table=True)
    for id, entry in after.items():
        spelt = _as_spelt(file[key], id)
        if id not in before:
            inline = isinstance(file[key], InlineTable)
            file[key][spelt] = _item(entry, inline=True) if inline else _new_table(entry)
        else:
            _update(file[key][spelt], before[id], entry)
    for id in before.keys() - after.keys():
        del file[key][_as_spelt(file[key], id)]


def _update_skills(
    owner: TomlTable, key: str, before: Sequence[Skill], after: Sequence[Skill]
) -> None:
    """A skill keeps its table, which is found by its name or, if it was renamed, by its place."""
    if isinstance(owner, InlineTable) or (before and isinstance(owner[key], Array)):
        owner[key] = _item(tuple(after), inline=isinstance(owner, InlineTable))
        return
    places = {skill.id: place for place, skill in enumerate(before)}
    renamed = {places[id] for id in places.keys() - {skill.id for skill in after}}
    tables = []
    for place, skill in enumerate(after):
        was = places.get(skill.id, place if place in renamed else None)
        if was is None:
            tables.append(_new_table(skill))
        else:
            tables.append(owner[key][was])
            _update(tables[-1], before[was], skill)
    if before:
        owner[key].clear()
        owner[key].extend(tables)
    else:
        owner.pop(key, None)
        owner[key] = AoT(tables)


def _new_table(value: Struct) -> Table:
    table = tomlkit.table(is_super_table=False)
    _update(table, None, value)
    return table


def _item(value: object, *, inline: bool) -> Item:
    """A long list has a line for each entry, unless it is inside an inline table."""
    lines = "\n".join(toml_lines({"key": value})).removeprefix("key = ")
    return tomlkit.value(toml_value(value) if inline else lines)


def _as_spelt(table: TomlTable, key: str) -> str:
    """A key as the file has it, which may be in another case."""
    return next((each for each in table if plain(each) == plain(key)), key)


def _lift_leads(document: Container) -> tuple[list[tuple[Table, str]], str]:
    """Take out the comments and blank lines above each table's heading, and at the file's end.

    To tomlkit they are the end of the table before: they would go when that one is removed, and a
    new key of that one would come after them.
    """
    leads = []
    above: list[tuple[Container, int]] = []
    for item, container, index in _in_order(document):
        if isinstance(item, Comment | Whitespace):
            above.append((container, index))
            continue
        if isinstance(item, Table):
            leads.append((item, _take_out(above) + item.trivia.indent))
            item.trivia.indent = ""
        above = []
    return leads, _take_out(above)


def _take_out(lines: list[tuple[Container, int]]) -> str:
    text = "".join(container.body[index][1].as_string() for container, index in lines)
    for container, index in lines:
        container.body[index] = None, Null()
    return text


def _in_order(container: Container) -> Iterator[tuple[Item, Container, int]]:
    """Each heading, value, comment and blank line, with where it is kept."""
    for index, (key, item) in enumerate(container.body):
        if isinstance(item, Null):
            continue
        if key is not None and key.is_dotted():
            yield Null(), container, index  # A value, though tomlkit keeps it as a table.
            continue
        if not isinstance(item, Table | AoT):
            yield item, container, index
            continue
        for table in item.body if isinstance(item, AoT) else [item]:
            if not table.is_super_table():
                yield table, container, index
            yield from _in_order(table.value)
