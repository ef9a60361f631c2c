"""Places and ways that the player names by what is there, or by what was said of them."""

import re
from collections.abc import Iterable, Iterator

from solo.acts.routes import findable, seen_exits
from solo.acts.targets import DIRECTIONS
from solo.engine.world import World

_EMPTY = re.compile(
    r"the|and|that|this|with|where|which|who|was|were|had|has|have|are|all|those|these|some|our"
    r"|his|her|its|their|from|for|into|back|way|went|saw|found|left|met|got|there|to|of|in|on"
    r"|at|by|an|is|it|we|he|my|me|us|up|go|so|as|or|do"
)
# What a word is worth, by where a scene has it.
_NAME, _CONTENTS, _PROSE = 4, 3, 1


def keywords(*texts: str) -> list[str]:
    words = re.findall(r"[a-z]{2,}", " ".join(texts).lower())
    return [word.removesuffix("s") for word in words if not _EMPTY.fullmatch(word)]


def landmark(world: World, words: str, whole: bool = True) -> str | None:
    """The one other scene that the words bring to mind. With `whole`, it must have them all."""
    wanted, scores = set(keywords(words)) - set(DIRECTIONS), dict[str, int]()
    for id in findable(world) if wanted else ():
        known = _known_of(world, id)
        if wanted <= known.keys() or not whole:
            scores[id] = sum(known.get(word, 0) for word in wanted)
    best = [id for id, score in scores.items() if score and score == max(scores.values())]
    return best[0] if len(best) == 1 and best[0] != world.state.scene else None


def _known_of(world: World, id: str) -> dict[str, int]:
    """The words that the hero would connect with a scene."""
    scenario, scene = world.scenario, world.scenario.scenes[id]
    named = [scenario.items[ware] for ware in scene.sells]
    prose, contents = "", ["sells buy bought"] * bool(named)
    if world.visited(id):
        place = world.state.places[id]
        named += map(world.item, place.items)
        contents += (world.enemy(foe).name for foe in place.foes)
        contents += (thing.name for thing in scene.things.values())
        ways = (alias for _, way in seen_exits(world, id) for alias in way.aliases)
        prose = " ".join([scene.text.render(world), *ways])
    contents += (name for each in named for name in (each.name, *each.aliases))
    worth: Iterable[tuple[int, list[str]]] = (
        (_PROSE, keywords(prose)),
        (_CONTENTS, keywords(*contents)),
        (_NAME, keywords(scene.title, *scene.aliases, "start beginning" * (id == scenario.start))),
    )
    known = {word: value for value, words in worth for word in words}
    # What the description points out counts for more than a thing of the same name elsewhere.
    shown = set(keywords(prose))
    return {word: value + (word in shown) for word, value in known.items()}


def _heard(world: World) -> Iterator[tuple[str, str]]:
    """Passages that the hero knows, the most telling last, each with the words it is about."""
    for sentence in re.split(r"(?<=[.!?]) ", world.scene.text.render(world)):
        yield sentence, sentence
    for id in filter(world.state.people.__contains__, world.people):
        for key, topic in world.scenario.people[id].topics.items():
            if key in world.state.people[id].told:
                yield topic.text.render(world), " ".join(topic.say)
    yield from ((text, text) for text in world.state.shown)


def way_told_of(world: World, words: str) -> str | None:
    """The exit first named where the hero last heard of this way, or of any for "that way"."""
    cue = re.search(r"\b(that|the \w+|his|her|your) (way|route)\b|\bthe way\b", words, re.I)
    wanted = keywords(words.partition(" the ")[2])
    ends = tuple(word for word in wanted if len(word) > 3)  # "prints" are footprints
    about = [
        text
        for text, said in _heard(world)
        if (cue and cue[0].lower().removeprefix("the ") in said and cue[1])
        or any(word.endswith(ends) for word in keywords(said))
    ]
    for text in (about or world.state.shown * bool(cue))[-1:]:
        found = [
            (hit.start(), word)
            for word, way in world.exits.items()
            for name in (word, *way.aliases)
            if name not in ("in", "out", "on", "back", "up", "down")
            and (hit := re.search(rf"\b{re.escape(name)}\b", text, re.I))
        ]
        if found and (cue or len({word for _, word in found}) == 1):
            return min(found)[1]
    return None
