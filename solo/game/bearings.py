"""A destination given by what is there, or what leads there: "the room with the well"."""

import re

from solo import language
from solo.acts import routes
from solo.acts.landmarks import landmark
from solo.engine.reading import Action, Kind, Reading, Ref, Scope, Sense
from solo.engine.world import World
from solo.game.chains import is_journey, words_in

_END = r"(?=\s*(?:$|[.,;!?]|(?:and|then|to|so|for|again)\b(?! the\b)))"
_DESCRIBED = re.compile(
    r"\b(?:to|towards?|for|into|find) (?P<place>"
    r"(?:(?:the|that|a) (?:\w+ ){1,2}(?:with|where|that|which) |where(?:ver)? |somewhere )"
    rf"[\w' -]+?){_END}",
    re.IGNORECASE,
)
_NAMED = re.compile(rf"\bback (?:\w+ )?to (?P<place>(?:the|that|those) [\w' -]+?){_END}", re.I)
_ONWARD = re.compile(
    rf"\b(?:across|through|along|over|via) (?P<by>the [\w ]+?) to the (?P<place>[\w' ]+?){_END}",
    re.I,
)
_ERRAND = re.compile(r"\w to (?P<deed>(?:buy|sell|hire|look for|search|read) [^.?!]+)")
_THERE = re.compile(
    r"(?:(?:ok(?:ay)?|right|fine|good|then|so|yes|let['’]s|i|we|i['’]ll),? )*"
    r"(?:go|head|walk|take (?:me|us)) (?:over )?(?:there|that way)(?:,? (?:then|now|please))?[.!]?",
    re.IGNORECASE,
)
_LOST = (Action.GO, Action.SNEAK, Action.FLEE, Action.TALK, Action.NONE)
_COMPANY = re.compile(r"\bwith (?!the\b|an?\b|all\b|those\b|that\b)", re.IGNORECASE)


def thither(world: World, line: str, told: str) -> str | None:
    """The journey that "go there" means, when the GM has just named a place."""
    if not _THERE.fullmatch(line):
        return None
    titles = (world.scenario.scenes[id].title for id in routes.findable(world))
    named = {told.lower().find(title.lower().removeprefix("the ")): title for title in titles}
    named = {at: title for at, title in named.items() if at >= 0 and title != world.scene.title}
    return f"go to {named[min(named)]}" if named else None


def by_landmark(
    world: World, line: str, first: Reading, scope: Scope
) -> tuple[Reading, list[str]] | None:
    """The line read again with the place named outright, if that makes a journey of it."""
    if first.authored or scope.fighting or "?" in line:
        return None
    described = _DESCRIBED.search(line) if first.action in _LOST or "somewhere" in line else None
    # A journey with a topic is to fetch that thing.
    arrives = is_journey(first) and bool(first.targets or first.topic)
    found = described or (None if arrives or first.targets else _NAMED.search(line))
    if not found or _COMPANY.search(found["place"]):
        return None
    # In "to the inn with the lamp", only a bare "room" or "place" needs what follows it.
    words = re.sub(r"^\w+ (room|place|spot|one|chamber) ", "", found["place"], flags=re.I)
    if arrives and words == found["place"] and not words.lower().startswith("where"):
        return None
    scene = landmark(world, words, whole=not described)
    if scene is None:
        return None
    start, end = found.span("place")
    plain = line[:start] + world.scenario.scenes[scene].title.lower() + line[end:]
    if len(plain) > language.MAX_LINE:
        return None
    reading, later = language.read_first(plain, scope)
    ways = [Ref(Kind.EXIT, word) for word, way in world.exits.items() if way.to == scene]
    bound = is_journey(reading) and reading.target in (Ref(Kind.PLACE, scene), *ways)
    return (reading, later) if bound else None


def next_leg(world: World, reading: Reading) -> list[str]:
    """The end of "across the yard to the gallery", which can only be found from the yard."""
    way, found = reading.target, _ONWARD.search(reading.words)
    if not (found and way and way.kind is Kind.EXIT and is_journey(reading)) or reading.authored:
        return []
    scenes, goal = world.scenario.scenes, found["place"].lower()
    beyond = scenes[world.exits[way.id].to]
    ahead = {word for word, exit in beyond.exits.items() if exit.to != world.state.scene}
    verb = "sneak" if reading.action is Action.SNEAK else "go"
    legs = [word for word in re.findall(r"\bthe (\w+)", found["by"].lower()) if word in ahead]
    if goal not in ahead and not legs:
        head = goal.rpartition(" ")[2]
        titles = [scenes[beyond.exits[word].to].title for word in sorted(ahead)]
        return [f"I {verb} to {title}" for title in titles if head in words_in(title)][:1]
    return [f"I {verb} to the {leg}" for leg in dict.fromkeys([*legs[:1], goal])]


def errand_of(reading: Reading) -> list[str]:
    """What a journey is made for, if the parser took that for colour: "to the inn to buy a pie"."""
    errand = _ERRAND.search(reading.words) if is_journey(reading) and reading.targets else None
    return [f"I {errand['deed']}"] if errand and not reading.authored else []


def along_the_trail(world: World, reading: Reading) -> list[str]:
    """The step that "follow the tracks" ends in, if their description names the way onward."""
    target = reading.target
    follows = not words_in(reading.words).isdisjoint({"follow", "following"})
    if not (follows and target and target.kind is Kind.THING) or reading.sense is not Sense.SEARCH:
        return []
    if reading.authored or world.hostiles or "?" in reading.words:
        return []
    told = words_in(world.things[target.id].text.render(world)) - {"in", "out", "up", "down"}
    ways = [w for w, way in world.exits.items() if w in told and way.to != world.state.previous]
    return [] if ways[1:] else [f"go {word}" for word in ways]
