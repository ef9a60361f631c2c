"""The basic moves that are not attacks."""
