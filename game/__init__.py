"""Stand or Flee: a tabletop skirmish game."""

import os

# pytmx imports pygame, whose banner would corrupt `--json` output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
