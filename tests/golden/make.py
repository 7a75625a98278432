"""Makes the golden recordings of this format and these rules: `python -m tests.golden.make`.

Those of earlier formats and rules keep their own folders, and are never made again.
"""

from pathlib import Path

from game.recording.lines import FORMAT, RULES
from tests.recording.games import VARIANTS, eventful, saved
from tests.recording.schema import schema

GOLDEN = Path(__file__).parent
CURRENT = GOLDEN / f"format-{FORMAT}-rules-{RULES}"
SCHEMA = GOLDEN / f"format-{FORMAT}.txt"


def main():
    SCHEMA.write_text(schema(), encoding="utf-8", newline="\n")
    for variant in VARIANTS:
        print(saved(eventful(variant), CURRENT / f"{variant}.jsonl"))


if __name__ == "__main__":
    main()
