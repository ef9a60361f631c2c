"""The author's workbench: checks, maps, bots and transcript tests. Internal."""
