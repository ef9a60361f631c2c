"""The special moves of camp, road and town."""
