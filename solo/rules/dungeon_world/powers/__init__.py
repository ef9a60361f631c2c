"""Carrying out class moves and spells from their data."""
