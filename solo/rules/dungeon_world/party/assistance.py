"""What followers add to the hero's own rolls."""

from solo.engine.events import Modifier
from solo.engine.world import World
from solo.rules.dungeon_world.party import followers

# The trainings that let the ranger's animal lend its cunning to a move.
_TRAINED_FOR = {
    "hunt_and_track": ("hunt",),
    "discern_realities": ("search", "scout"),
    "parley": ("perform",),
    "take_watch": ("guard",),
    "perilous_journey": ("travel",),
}


def bonuses(world: World, move: str) -> list[Modifier]:
    if move in _TRAINED_FOR and (animal := followers.animal(world, *_TRAINED_FOR[move])):
        cunning = followers.animal_figure(world, "cunning")
        return [Modifier(followers.name(world, animal).text, cunning)]
    return []
