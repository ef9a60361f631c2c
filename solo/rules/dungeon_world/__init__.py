"""Dungeon World, by Sage LaTorra and Adam Koebel, ruled for one player."""
