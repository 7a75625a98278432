"""Bases, terrain, contact, routes and sight, in inches."""
