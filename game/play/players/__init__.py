"""Whatever answers Decisions: a person, a bot or a script. None of them needs a display."""
