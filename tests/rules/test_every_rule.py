"""No rule goes without a test of its own."""

import re
from pathlib import Path

from game.content.rulebook import rulebook


def test_every_rule_has_a_test_named_after_it():
    sources = [
        path.read_text(encoding="utf-8") for path in Path(__file__).parent.rglob("test_*.py")
    ]
    names = [f"{name}_" for source in sources for name in re.findall(r"def test_(\w+)", source)]
    prefixes = [re.sub(r"\W", "_", rule.id) + "_" for rule in rulebook().rules]
    assert [p for p in prefixes if not any(name.startswith(p) for name in names)] == []
