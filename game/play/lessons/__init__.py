"""Lessons being watched and tried, the order they come in, and which have been done."""
