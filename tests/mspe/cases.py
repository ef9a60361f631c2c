"""Small MSPE scenarios. Every attribute is 10 unless a test says otherwise, so adds are 0."""

AVERAGE = dict.fromkeys(("str", "luck", "int", "dex", "con", "cha", "speed"), 10)
# Dice for a level 1 roll at attribute 10.
MAKE, MISS, JAM = (6, 5), (2, 3), (1, 2)


def case(*foes, stats=None, skills=None, gear=(), scene=None, mook=None, **sections):
    """One scene. `mook` is a foe with Constitution 30 that makes no move but plain damage."""
    hero = {"stats": AVERAGE | {"con": 30} | (stats or {}), "skills": skills or {}}
    enemy = {"moves": ["damage"]} | (mook or {})
    enemy["stats"] = AVERAGE | {"con": 30} | enemy.get("stats", {})
    here = {"text": "A bare room.", "exits": {"north": "away"}, "enemies": list(foes)}
    return {
        "title": "Test",
        "rules": "mspe",
        "start": "here",
        "heroes": {"sam": hero | {"gear": list(gear), "coins": 50}},
        **sections,
        "enemies": {"mook": enemy} | sections.get("enemies", {}),
        "scenes": {
            "here": here | (scene or {}),
            "away": {"exits": {"south": "here"}},
            **sections.get("scenes", {}),
        },
    }


def at(yards, enemy="mook", **placement):
    return {"enemy": enemy, "range": yards, **placement}


def play(player, line, *dice):
    """Type a line with exactly these dice: all must be used, and no others drawn."""
    player.script(*dice)
    before = player.state.dice.position
    player.say(line)
    assert (player.state.scripted, player.state.dice.position) == ([], before), player.reply.text
    return player


def modifiers(roll):
    return {modifier["label"]: modifier["amount"] for modifier in roll["modifiers"]}
