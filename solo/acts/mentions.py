"""What the prose that the player has read says about something."""

import re
from typing import NamedTuple

from solo.engine.definitions import Thing
from solo.engine.world import World

_SPEECH = re.compile(r'"[^"]*"?|“[^”]*”?')
_STOP = re.compile(r"(?<!Mr)(?<!Mrs)(?<!Dr)(?<!St)[.!?]+[\"”]?(?=\s|$)")


class Mention(NamedTuple):
    sentence: str
    heard: bool  # it was said or written, and need not be here


def passages(world: World) -> list[str]:
    """The scene and the people in it, then its details, newest first."""
    people = (world.scenario.people[id].text.render(world) for id in world.people)
    return [world.scene.text.render(world), *reversed(world.state.shown), *people]


def unspoken(passage: str) -> str:
    return _SPEECH.sub(" ", passage)


def seen(world: World) -> str:
    """The details shown here, less whatever was only said."""
    return " ".join(map(unspoken, passages(world)[1:]))


def last_question(world: World) -> str:
    """What someone here has just asked aloud, if anything."""
    spoken = "".join(_SPEECH.findall("".join(world.state.shown[-1:]))) if world.people else ""
    return "".join(re.findall(r"[^.!?]+\?", spoken))


def mention_of(world: World, words: str) -> Mention | None:
    """The sentence that speaks of a thing. One that shows it is better than one that tells."""
    found = []
    head = "".join(re.findall(r"\w+", words)[-1:])
    forms = (re.escape(words), re.escape(head.removesuffix("s")) + "(?:e?s)?")
    for form in forms if head else ():
        for passage in passages(world):
            for hit in re.finditer(rf"\b{form}\b", passage, re.IGNORECASE):
                found.append(_mention(passage, hit.start()))
    return min(found, key=lambda mention: mention.heard, default=None)


def whole_of(world: World, words: str) -> tuple[str, Thing] | None:
    """The thing whose description shows this part: an altar, for "a hollow behind it"."""
    head = "".join(re.findall(r"\w+", words)[-1:])
    form = re.compile(rf"\b{re.escape(head.removesuffix('s'))}(?:e?s)?\b", re.IGNORECASE)
    if not head or form.search(world.scene.text.render(world)):
        return None
    shown = " ".join(world.state.shown)
    for id, thing in world.things.items():
        text = thing.text.render(world)
        if text in shown and form.search(unspoken(text)):
            return id, thing
    return None


def _mention(passage: str, at: int) -> Mention:
    speech = next((s for s in _SPEECH.finditer(passage) if s.start() <= at < s.end()), None)
    start, end = speech.span() if speech else (0, len(passage))
    stops = [stop.end() for stop in _STOP.finditer(passage, start, end)]
    start = max((stop for stop in stops if stop <= at), default=start)
    end = min((stop for stop in stops if stop > at), default=end)
    if passage[start:end].lstrip()[:1].islower():
        # A speech tag is no sentence without its speech.
        start = max(
            (stop for stop in stops if stop < start), default=speech.start() if speech else 0
        )
    sentence = passage[start:end].strip()
    if speech:
        sentence = re.sub(",$", ".", sentence.strip('"“” '))
    return Mention(sentence, speech is not None)
