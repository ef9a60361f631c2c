"""Saved games, as folders of small TinyDB files. Internal."""
