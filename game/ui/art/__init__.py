"""Pictures of the table and of the miniatures on it. None of them needs a display."""
