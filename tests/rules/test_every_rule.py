"""No rule goes without a test of its own."""

import re
from pathlib import Path

from game.rules.ids import Rule


def test_every_rule_has_a_test_named_after_it():
    sources = [
        path.read_text(encoding="utf-8") for path in Path(__file__).parent.rglob("test_*.py")
    ]
    names = [f"{name}_" for source in sources for name in re.findall(r"def test_(\w+)", source)]
    prefixes = {rule: re.sub(r"\W", "_", rule) + "_" for rule in Rule}
    assert [r for r in Rule if not any(name.startswith(prefixes[r]) for name in names)] == []
