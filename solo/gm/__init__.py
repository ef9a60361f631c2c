"""The GM: moves, threats, bargains, foes, fronts and the oracle. Internal."""
