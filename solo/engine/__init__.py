"""Definitions, state, dice, events and the turn. Internal; does no I/O."""
