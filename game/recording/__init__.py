"""Recordings: write, read, seek and verify. The format is in docs/recordings.md."""
