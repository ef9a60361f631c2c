"""A look at whatever a line is about, where the line would otherwise come to nothing."""

import re

from msgspec.structs import replace

from solo.acts import handling, mentions
from solo.engine.reading import Action, Kind, Reading, Ref, Scope, Sense
from solo.engine.world import World
from solo.language import aboutness
from solo.language.aboutness import Described
from solo.language.lexicon import lexicon

_ON_SCENERY = (Action.STUDY, Action.USE, Action.EXERT, Action.TAKE)
_LOOKS = (Sense.EXAMINE, Sense.LOOK, Sense.ASSESS)
_ASKING = re.compile(
    r"\?\s*$|\b(check|examine|see|look|watch|out|at) (when|how|wh\w+|if)\b", re.IGNORECASE
)
_READING = re.compile(r"\b(was|were|been) (reading|writing)\b")
_OWN_DOING = re.compile(r"\b(i|we)\b(?! (wonder|bet|like|love|hate|think|reckon))", re.IGNORECASE)


def described(world: World) -> dict[str, Described]:
    return {
        id: Described((thing.name, *thing.aliases), mentions.unspoken(thing.text.render(world)))
        for id, thing in world.things.items()
    }


def with_its_part(world: World, reading: Reading, scope: Scope) -> Scope | None:
    """A trolley's drawer is there to be opened, though nobody has yet looked at the trolley."""
    part = reading.missing_target
    if not part or reading.targets or reading.action not in _ON_SCENERY or world.fighting:
        return None
    if reading.sense is Sense.BUY or f"the {part}".lower() not in reading.words.lower():
        return None
    whole = aboutness.with_part(part, described(world))
    nouns = (
        replace(noun, aliases=(*noun.aliases, part))
        if (noun.kind, noun.id) == (Kind.THING, whole)
        else noun
        for noun in scope.nouns
    )
    return replace(scope, nouns=tuple(nouns)) if whole else None


def as_a_glance(world: World, reading: Reading, line: str) -> Reading:
    """A remark on a thing, or a question that it could settle, is answered by its description."""
    asked = bool(_ASKING.search(line))
    idle = reading.action is Action.NONE and reading.sure and reading.sense is not Sense.NEGATION
    idle = idle and (line.rstrip().endswith("?") or not _OWN_DOING.search(line))
    listed = any(target.kind is not Kind.SCENERY for target in reading.targets)
    unsettled = asked and reading.sense in _LOOKS and not listed
    unsettled = unsettled and (reading.sense is Sense.EXAMINE or "?" not in line)
    if not (idle or unsettled) or reading.authored or reading.move or world.hostiles:
        return reading
    things = described(world)
    id = aboutness.called_in(line, things)
    if asked and not reading.missing_target and not reading.targets and (id is None or unsettled):
        id = aboutness.best_to_ask(line, things) or id
    if id is None and unsettled and _READING.search(line):
        papers = (id for id, it in things.items() if _is_a_document(it))
        id = next(papers, None)
    if id is None or not (asked or handling.is_new(world, world.things[id])):
        return reading
    # `about` marks a look that was not asked for, so that the answer says what it is of.
    thing = Ref(Kind.THING, id)
    look = Reading(Action.STUDY, Sense.EXAMINE, targets=(thing,), about=thing)
    return replace(look, words=line if asked else "", mended=reading.mended)


def _is_a_document(thing: Described) -> bool:
    heads = (name.lower().rpartition(" ")[2] for name in thing.names)
    return any("document" in lexicon().classes.get(head, ()) for head in heads)


def with_its_prop(world: World, reading: Reading, last: bool) -> Reading:
    """What a flourish is made on becomes "it", and is described if the line ends there."""
    if reading.sense is not Sense.GESTURE or reading.targets or reading.tool or reading.authored:
        return reading
    id = aboutness.called_in(reading.retold, described(world))
    prop = Ref(Kind.THING, id) if id else None
    return replace(reading, tool=prop, about=prop if last and not world.hostiles else None)
