"""What the player might type: suggestions, hints and completions. None gives a secret away."""

from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from solo.acts import authored, looking, recovery, talking
from solo.acts.targets import DIRECTIONS, likeliest_foe, name_for
from solo.engine.names import listed
from solo.engine.reading import Action, Reading, Sense
from solo.engine.terms import Plight
from solo.engine.world import World
from solo.gm.foes import impervious

WAYS_OUT = {
    Plight.HELD: "break free",
    Plight.CORNERED: "break free",
    Plight.PRONE: "get up",
    Plight.STUNNED: "shake it off",
}


def suggestions(world: World) -> Iterator[str]:
    """Lines that would work here, the most pressing first."""
    hero = world.hero
    yield from (phrase for plight, phrase in WAYS_OUT.items() if plight in hero.plights)
    if any(gear.jammed for gear in hero.gear):
        yield "clear the jam"
    if (foe := likeliest_foe(world)) and foe.hostile:
        yield f"attack {world.name(foe).the}"
    yield from islice(world.rules.offers(world), 1)
    if world.state.threat and world.fighting:
        yield "dodge"
    if hero.health * 2 <= hero.max_health:
        yield from (f"use {world.name(gear).the}" for gear in recovery.remedies(world)[:1])
    for key, action in authored.in_reach(world).items():
        if action.obvious and authored.available(world, key, action):
            yield action.say[0]
    if world.fighting:
        yield from ["run away"] * bool(world.exits)
        return
    for id in world.people[:1]:
        name, told = world.name(world.scenario.people[id]).the, world.acquaintance(id).told
        fresh = [words for t, words in talking.plain_topics(world, id).items() if t not in told]
        met = world.acquaintance(id).met
        yield f"ask {name} about {fresh[0]}" if fresh and met else f"talk to {name}"
    yield from (f"take {world.name(gear).the}" for gear in world.place.items[:1])
    yield from (f"examine {world.name(thing).the}" for thing in list(world.things.values())[:1])
    ways = [word for word in world.exits if world.passable(word)]
    ways.sort(key=lambda word: world.visited(world.exits[word].to))
    yield from (f"go {word}" if word in DIRECTIONS else f"go to the {word}" for word in ways[:2])
    yield from ("look", "inventory")


def examples(world: World) -> str:
    return listed([f'"{line}"' for line in list(dict.fromkeys(suggestions(world)))[:3]], "or")


def not_understood(world: World, reading: Reading) -> str:
    opening = {
        Sense.NEGATION: "Very well. No time passes.",
        Sense.CHATTER: "No time passes while you think it over.",
    }.get(reading.sense, "I did not follow that, and no time passes.")
    return f"{opening} You could try {examples(world)}."


def hint(world: World) -> str:
    """The author's hint for the way things stand, or else one worked out from the map."""
    # In a straight fight, a hint about the wider story would be no help.
    straight = world.fighting and not any(impervious(world, foe) for foe in world.hostiles)
    for given in (*world.scene.hints, *(() if straight else world.scenario.hints)):
        if world.allows(given.when):
            return given.text.render(world)
    if world.fighting or world.hero.plights:
        return f"Deal with what is in front of you: {examples(world)}."
    if looking.unsearched(world, None):
        return "This place would repay a search."
    for key, action in authored.in_reach(world).items():
        fresh = key.startswith("scene:") and key not in world.state.tally
        if fresh and authored.available(world, key, action):
            return f'You might try to "{action.say[0]}".'
    for id in sorted(world.state.places, key=lambda id: id != world.state.scene):
        scene = world.scenario.scenes.get(id)
        for word, exit in scene.exits.items() if scene and world.visited(id) else ():
            if not world.visited(exit.to) and world.passable(word, id):
                where = "here" if id == world.state.scene else world.scenario.scenes[id].title
                return f"You have not yet tried the exit '{word}' from {where}."
    return f"Look again at what you carry and whom you have met. You could try {examples(world)}."


def with_distinct_rivals(world: World, reading: Reading) -> Reading:
    """Nobody can choose between two readings that would be put in the same words."""
    rivals = reading.rivals
    labels = {paraphrase(world, rival, rivals)[0]: rival for rival in reversed(rivals)}
    if len(labels) == len(rivals):
        return reading
    distinct = tuple(rival for rival in rivals if any(rival is each for each in labels.values()))
    return replace(reading, rivals=distinct) if distinct[1:] else replace(distinct[0], sure=True)


def paraphrase(
    world: World, reading: Reading, rivals: Sequence[Reading]
) -> tuple[str, tuple[str, ...]]:
    """A reading in words, and the words that tell it from its rivals."""
    if reading.authored and (action := authored.in_reach(world).get(reading.authored)):
        return action.say[0], action.say[1:]
    verb = {Sense.CONSUME: "eat or drink", Sense.EQUIP: "ready", Sense.GESTURE: "do that"}.get(
        reading.sense, reading.sense.replace("_", " ")
    )
    targets = listed([name_for(world, ref).the for ref in reading.targets])
    if not (targets or reading.tool) and (rest := reading.missing_target or reading.missing_tool):
        targets = f"the {rest}"
    elif not (targets or reading.tool or rivals[1:]):
        return f'"{reading.words}", as something that you do now', ()
    if reading.sense is Sense.GO and targets and targets.removeprefix("the ") not in DIRECTIONS:
        verb = "go to"
    tool = name_for(world, reading.tool).the if reading.tool else ""
    if tool and (reading.action is Action.GIVE or reading.sense in (Sense.THROW, Sense.PUT)):
        joint = "to" if reading.action is Action.GIVE else "at"
        words = f"{verb} {tool}" + f" {joint} {targets}" * bool(targets)
    else:
        words = f"{verb} {targets}".strip() + f" with {tool}" * bool(tool)
    shared = [ref for ref in (*reading.targets, reading.tool) if ref]
    own = [ref for ref in shared if not all(ref in (*r.targets, r.tool) for r in rivals)]
    return words, tuple(name_for(world, ref).text for ref in own)


def nouns(world: World) -> list[str]:
    """What is really present, for completion."""
    present = [
        *(world.species(foe) for foe in world.place.foes if foe.standing),
        *(world.name(world.scenario.people[id]) for id in world.people),
        *(world.name(gear) for gear in (*world.place.items, *world.hero.gear)),
        *(world.name(thing) for thing in world.things.values()),
    ]
    topics = [
        words
        for id in world.people
        if world.acquaintance(id).met
        for words in talking.plain_topics(world, id).values()
    ]
    return list(dict.fromkeys([*world.exits, *(name.text for name in present), *topics]))
