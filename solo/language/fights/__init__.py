"""Blows, stunts, spells and orders to followers."""
