"""Attacks, damage and dying."""
