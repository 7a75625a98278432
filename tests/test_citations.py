"""A rule id is a citation: no code chooses what to do by one."""

import ast
from pathlib import Path

import pytest

import game

ROOT = Path(game.__file__).parent
ABOUT_CITATIONS = {
    "content/rulebook.py": "finds a rule's entry",
    "play/checking.py": "compares a refusal with the one that a situation expects",
    "play/lessons/syllabus.py": "finds the lesson that teaches a rule",
    "ui/screens/sandbox/editor_state.py": "asks whether the pointer is on a rule's link",
}


def is_rule_id(node):
    match node:
        case ast.Attribute(value=ast.Name(id="Rule")) | ast.Attribute(attr="rule"):
            return True
        case ast.Name(id="rule"):
            return True
        case ast.Tuple(elts=items) | ast.List(elts=items) | ast.Set(elts=items):
            return any(map(is_rule_id, items))
    return False


def is_none(node):
    return isinstance(node, ast.Constant) and node.value is None


def steers(node):
    """Whether a node compares a rule id, matches on one or looks something up by one."""
    match node:
        case ast.Compare(left=left, comparators=others):
            return any(map(is_rule_id, [left, *others])) and not any(map(is_none, others))
        case ast.MatchValue(value=key) | ast.Subscript(slice=key, ctx=ast.Load()):
            return is_rule_id(key)
        case ast.Call(func=ast.Attribute(attr="get"), args=[key, *_]):
            return is_rule_id(key)
        case ast.Dict(keys=keys):
            return any(map(is_rule_id, keys))
    return False


def steering_lines(source):
    return sorted({node.lineno for node in ast.walk(ast.parse(source)) if steers(node)})


@pytest.mark.parametrize(
    "source",
    [
        "event.rule == 'flee.who'",
        "cited is Rule.FLEE_WHO",
        "cited in (Rule.FLEE_WHO, Rule.FLEE_AWAY)",
        "WORDS.get(event.rule)",
        "WORDS[rule]",
        "{Rule.FLEE_WHO: 'flees'}",
        "match event:\n case Moved(rule=Rule.FLEE_WHO): pass",
    ],
)
def test_each_way_of_steering_is_seen(source):
    assert steering_lines(source)


def test_citing_a_rule_is_not_steering():
    assert not steering_lines("if rule is not None: emit(Held(Rule.FLEE_WHO, who))")


def test_no_code_steers_by_a_rule_id():
    found = [
        f"{name}:{line}"
        for path in sorted(ROOT.rglob("*.py"))
        if (name := path.relative_to(ROOT).as_posix()) not in ABOUT_CITATIONS
        for line in steering_lines(path.read_text(encoding="utf-8"))
    ]
    assert found == []
