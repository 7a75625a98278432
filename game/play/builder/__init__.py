"""Building a warband: its edits, undo, saving and trial games. See docs/builder.md."""
