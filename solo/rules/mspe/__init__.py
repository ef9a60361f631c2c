"""Mercenaries, Spies & Private Eyes, by Michael Stackpole, ruled for one player."""
