"""However deeds are strung together, each one is played or named as left undone."""

import random

import pytest

from tests.support import Player, dungeon

# The rooms in walking order: ways to reach each, and deeds there with the item that each gains.
ROOMS = [
    ("here", [], {"lamp": ["take the lamp", "pick up the lamp", "pocket the lamp"]}),
    (
        "yard",
        ["go south", "head out to the yard", "squelch on into the yard", "step into the yard"],
        {"rake": ["grab the rake", "take the rake"], "egg": ["search the coop"]},
    ),
    (
        "barn",
        ["go into the barn", "cross to the barn", "duck through the arch", "make for the barn"],
        {"bell": ["pull the cord", "give the cord a tug"], "sack": ["fetch the sack"]},
    ),
    (
        "loft",
        ["climb the ladder", "go up the ladder", "climb up to the loft", "carry on up the ladder"],
        {"map": ["take the map", "help myself to the map"], "pie": ["ask Tom about the pie"]},
    ),
]
LEGS = {"barn": ["on through the arch", "over to the barn"], "loft": ["up the ladder"]}
COLOUR = ["catch my breath", "wipe my boots", "turn up my collar", "whistle", "stretch"]
JOINTS = [" and ", ", ", ", then ", " and then ", ". I ", ". Then I ", ", and I ", ". Next I "]
ASIDES = ["", "", "", "Right. ", "No time to lose. ", "Okay, ", "Well, that is that. "]


@pytest.fixture(scope="module")
def farm(tmp_path_factory):
    arch, ladder = {"to": "barn", "aliases": ["arch"]}, {"to": "loft", "aliases": ["ladder"]}
    scenes = {
        "yard": {
            "exits": {"north": "here", "barn": arch},
            "items": ["rake"],
            "things": {"coop": {"search": {"give": "egg"}}},
        },
        "barn": {
            "exits": {"out": "yard", "up": ladder},
            "items": ["sack"],
            "things": {"cord": {}},
            "actions": [{"say": "pull the cord", "do": {"give": "bell"}}],
        },
        "loft": {"exits": {"down": "barn"}, "items": ["map"], "people": ["tom"]},
    }
    items = {id: {} for _, _, deeds in ROOMS for id in deeds}
    people = {"tom": {"name": "Tom", "topics": {"pie": {"text": "Here.", "do": {"give": "pie"}}}}}
    here = {"items": ["lamp"], "exits": {"south": {"to": "yard", "aliases": ["yard"]}}}
    folder = tmp_path_factory.mktemp("farm")
    scenario = dungeon(here, scenes=scenes, items=items, people=people)
    game = Player.start(scenario, folder, saves=folder).game
    yield game.table, game.world.state
    game.close()


def spliced(rng):
    """A line, and its deeds in order as (what it reaches or gains, its words)."""
    deeds, line, walking = [], "", False
    for room, ways, gains in ROOMS[: rng.randint(2, len(ROOMS))]:
        steps = [(room, rng.choice(ways))] if ways else []
        steps += [(id, rng.choice(said)) for id, said in gains.items() if rng.random() < 0.4]
        for goal, words in steps:
            joint = rng.choice(JOINTS)
            if walking and goal in LEGS and rng.random() < 0.3:
                joint, words = " and ", rng.choice(LEGS[goal])
            elif walking and goal != room and rng.random() < 0.3:
                joint = " to "
            elif line and rng.random() < 0.2:
                line += rng.choice(JOINTS) + rng.choice(COLOUR)
            line += (joint if line else rng.choice(ASIDES) + "I ") + words
            deeds.append((goal, words))
            walking = goal == room
    return line, deeds


@pytest.mark.parametrize("seed", range(6))
def test_no_deed_is_dropped_in_silence(farm, seed):
    table, state = farm
    rng, lost = random.Random(seed), []
    for _ in range(25):
        line, deeds = spliced(rng)
        result = table.start(state, line)
        world = table.world(result.state)
        undone = "".join(e.text for e in result.events if e.text.startswith("(Left undone"))
        reached = {id for id in world.scenario.scenes if world.visited(id)}
        reached |= {gear.id for gear in world.hero.gear}
        for goal, words in deeds:
            if (goal in reached) == (words in undone):
                lost.append((line, words))
        assert "did not follow" not in "".join(event.text for event in result.events), line
    assert lost == []
