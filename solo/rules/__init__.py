"""The two games' rules, each behind the Ruleset protocol. Internal."""

from functools import cache

from solo.engine.errors import SoloError, did_you_mean
from solo.engine.ruleset import Ruleset

RULESETS = ("dungeon_world", "mspe")


@cache
def ruleset(id: str) -> Ruleset:
    """Imports only the game that is asked for."""
    if id == "dungeon_world":
        from solo.rules.dungeon_world.ruleset import DungeonWorld

        return DungeonWorld()
    if id == "mspe":
        from solo.rules.mspe.ruleset import Mspe

        return Mspe()
    raise SoloError(f"unknown rules '{id}'{did_you_mean(id, RULESETS)}")
