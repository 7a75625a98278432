"""Writes, reads, seeks and verifies recordings."""
