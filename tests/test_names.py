"""A search for a type's name finds one type."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import game

ROOT = Path(game.__file__).parent
CAMEL_CASE = re.compile(r"_?[A-Z]\w*[a-z]\w*")


def type_names(source):
    """The classes and type aliases that a file defines. A leading underscore makes no new name."""
    for node in ast.parse(source).body:
        match node:
            case ast.Assign(value=ast.Call(func=ast.Name(id="TypeVar"))):
                continue
            case ast.ClassDef(name=name):
                yield name.lstrip("_")
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                if CAMEL_CASE.fullmatch(name):
                    yield name.lstrip("_")


def test_classes_and_aliases_count_as_types():
    source = "class _Row: ...\nLine = tuple[int, int]\nLIMIT = 3\nItem = TypeVar('Item')"
    assert list(type_names(source)) == ["Row", "Line"]


def test_no_type_name_is_defined_twice():
    homes = defaultdict(list)
    for path in ROOT.rglob("*.py"):
        for name in type_names(path.read_text(encoding="utf-8")):
            homes[name].append(path.relative_to(ROOT).as_posix())
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
