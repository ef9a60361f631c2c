"""Hirelings, companions and animals."""
