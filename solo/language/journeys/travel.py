"""Where a movement leads: an exit, a direction, a known place or something here."""

from typing import NamedTuple

from solo.engine.reading import Action, Kind, Ref, Sense
from solo.language.act import Act
from solo.language.grammar.casting import PURSUED, Casting
from solo.language.grammar.clauses import Link
from solo.language.grammar.nouns import resolve
from solo.language.grammar.phrases import Phrase, main_part
from solo.language.lexicon import lexicon
from solo.language.lines.habits import words_of
from solo.language.scene import Scene, names, ref
from solo.language.tokens import Tag, Token

_TOWARD = ("to", "into", "toward", "through", "down", "up", "for", "across", "along", "out")
_BOUND_FOR = ("for", "by", "through", "via", "toward", "out")


class _Heading(NamedTuple):
    word: str  # as typed
    direction: str


def travel(roles: Casting, rest: list[Token]) -> None:
    act = roles.act
    if held := [phrase for phrase in act.phrases if phrase.after("with") and phrase.content]:
        # What follows "with the mirror" is likelier to be about the mirror.
        start = held[0].tokens[0].start
        roles.left = [p for p in roles.left if p.tokens[0].start < start or p.after(*_TOWARD)]
    roles.left = [phrase for phrase in roles.left if not phrase.after("from", "with", "using")]
    roles.left = [p for p in roles.left if p.head.word != "myself"] or roles.left
    if any([t.word for t in p.tokens[:2]] == ["the", "way"] for p in roles.left[:1]):
        # "The way Mara showed us" does not lead to Mara.
        roles.left = [p for p in roles.left if p.prepositions or p.head.word == "way"]
    roles.left = [p for p in roles.left if not (p.after("for") and p.is_a("carried"))]
    # Nobody leaves by all the exits at once.
    roles.left = [p for p in roles.left if p.head.word not in ("all", "both") or roles.scene.empty]
    if any(phrase.after("to", "into") for phrase in roles.left):
        roles.left = [p for p in roles.left if p.content or not p.after("past")]
    if not act.clause.asked and any(is_set_off(phrase, rest) for phrase in roles.left):
        roles.left = [phrase for phrase in roles.left if not is_set_off(phrase, rest)]
        act.update(sense=Sense.GO if act.sense is Sense.APPROACH else act.sense)
    if act.sense in (Sense.GO, Sense.APPROACH) and any(map(_is_passed, roles.left)):
        roles.left = [phrase for phrase in roles.left if not _is_passed(phrase)]
        act.update(sense=Sense.GO)
    if act.action is Action.GO and any(map(_is_a_trail, roles.left)):
        roles.left = [phrase for phrase in roles.left if not _is_a_trail(phrase)]
        act.update(sense=Sense.GO)
    if act.verb == "leave" or act.action is Action.GO:
        roles.left = [phrase for phrase in roles.left if not is_left(phrase, act, roles.scene)]
    if act.sense in (Sense.CLIMB, Sense.JUMP, Sense.SWIM):
        roles.left = list(act.phrases)
        roles.instrument()
    if act.sense is Sense.APPROACH and any(p.is_a("being", "thing") for p in roles.left):
        roles.kinds = PURSUED
    # "north" is a direction even where some exit leads to the North Tower.
    roles.left = [p for p in roles.left if p.head.word not in lexicon().sets["compass"]]
    found = [resolve(phrase, roles.kinds, roles.scene) for phrase in roles.left]
    ways = [p for p, f in zip(roles.left, found, strict=True) if f.is_a(Kind.EXIT, Kind.PLACE)]
    named = any(each.refs for each in found)
    # In "up to the desk" the particle is no direction.
    headings = [h for h in _headings(act, rest) if not (named and h.word in lexicon().tags)]
    # In "east through the gate", the bearing says which of two gates.
    unclear = any(each.rivals for each in found) and _has_a_bearing(headings)
    if (unclear or not ways) and _take_exit(roles, headings):
        return
    lacking = [heading for heading in headings if _insists(act, heading.word)]
    if lacking and not named and not any(phrase.tangible for phrase in roles.left):
        act.update(missing_target=lacking[0].direction)
        act.update(sense=Sense.GO if act.action is Action.GO else act.sense)
        return
    roles.target(ways or roles.left)
    if act.sense is Sense.BACK and not (act.reading.targets or act.reading.missing_target):
        if Ref(Kind.EXIT, "back") in roles.scene.nouns:
            act.update(sense=Sense.GO, targets=(Ref(Kind.EXIT, "back"),))
    elif act.sense is Sense.BACK:
        act.update(sense=Sense.GO)


def is_set_off(phrase: Phrase, rest: list[Token]) -> bool:
    """Nothing after the comma of "let's fly, pilot" or "go in, lamp in hand" says where to."""
    at = rest.index(phrase.tokens[0]) if phrase.tokens[0] in rest else 0
    comma = max((n for n in range(at) if rest[n].word == ","), default=None)
    kinds = frozenset().union(*(token.classes for token in phrase.tokens))
    if comma is None or kinds.isdisjoint(("being", "carried", "weapon", "body")):
        return False
    placed = phrase.is_a("place") and not phrase.is_a("being")
    return rest[comma + 1].tag != Tag.PREPOSITION and not placed


def one_journey(acts: list[Act]) -> list[Act]:
    """In "The mill first. I walk down to the ford", the ford is only on the way."""
    plan, step = acts[0], acts[1] if acts[1:] else None
    if not (step and plan.action is step.action is Action.GO and step.clause.link is Link.SENTENCE):
        return acts
    kinds = [target.kind for target in (*plan.reading.targets, *step.reading.targets)]
    between = {
        t.word for t in step.clause.line if plan.tokens[-1].end <= t.start < step.tokens[-1].end
    }
    if kinds != [Kind.PLACE, Kind.EXIT] or between & words_of("afterward") or step.reading.authored:
        return acts
    plan.update(targets=(*plan.reading.targets, *step.reading.targets))
    plan.tokens = plan.tokens + step.tokens
    return [plan, *acts[2:]]


def _is_passed(phrase: Phrase) -> bool:
    """The sentry of "stroll past the sentry" is not where the hero is going."""
    return phrase.after("past") and (phrase.is_a("being") or phrase.has("them", "him", "her"))


def _is_a_trail(phrase: Phrase) -> bool:
    """Going on "after the tracks" leads away from them."""
    return phrase.after("after") and not phrase.is_a("being")


def is_this_room(phrase: Phrase) -> bool:
    """A bare "the room" is this one, whatever the next is called."""
    bare = bool(phrase.content) and not (phrase.content[1:] or phrase.after("into", "through"))
    return bare and phrase.head.base in ("room", "chamber", "place", "area")


def is_left(phrase: Phrase, act: Act, scene: Scene) -> bool:
    """Whether it is what the hero leaves behind: "leave the pier", "step out of the car"."""
    if phrase.head.word in ("myself", "ourselves"):
        return not scene.scope.fighting
    if phrase.is_a("vehicle") and phrase.after("out") and not phrase.after("to", "onto", "into"):
        return not scene.empty
    if act.verb != "leave" or scene.empty:
        return False
    return not phrase.after(*_BOUND_FOR)


def look_along(roles: Casting, rest: list[Token]) -> bool:
    """Take the exit in "look north" as the target, if there is one."""
    headings = _headings(roles.act, rest)
    if any(t.kind is Kind.THING and not way_of(t, roles.scene) for t in roles.scene.recent[:1]):
        # At a window or a chest, "look in" is not the way in.
        headings = [heading for heading in headings if heading.direction != "in"]
    return _take_exit(roles, headings)


def _headings(act: Act, rest: list[Token]) -> list[_Heading]:
    directions = lexicon().directions
    said = [token.word for token in main_part(rest)]
    ending = [token.word for token in rest[len(said) :] if token.tag != Tag.STOP][-2:]
    if ending[:1] == [","] and ending[-1] in lexicon().sets["compass"]:
        said.append(ending[-1])  # "the way we have not tried, east"
    found = []
    for at, word in enumerate(said):
        direction = directions.get(word)
        leads_on = word in ("in", "out", "right") and said[at + 1 :] and act.sense is not Sense.GO
        if direction and not leads_on:
            found.append(_Heading(word, direction))
    if act.verb in lexicon().sets["directed"]:
        found.append(_Heading(act.verb, directions[act.verb]))
    return found


def _has_a_bearing(headings: list[_Heading]) -> bool:
    return any(each.word in lexicon().sets["compass"] for each in headings)


def _take_exit(roles: Casting, headings: list[_Heading]) -> bool:
    act, directions = roles.act, lexicon().directions
    exits = roles.scene.of_kind(Kind.EXIT)
    for word, direction in headings:
        # After "open the shed door", "inside" is the shed.
        handled = [way_of(thing, roles.scene) for thing in roles.scene.recent[:1]]
        ways = [way for way in exits if direction == "in" and ref(way) in handled]
        ways += [way for way in exits if directions.get(way.id.replace("_", "")) == direction]
        ways += [way for way in exits if {direction, word} & set(map("".join, names(way)))]
        ways += [way for way in exits if direction in map(directions.get, way.aliases)]
        if ways:
            walks = act.sense in (Sense.BACK, Sense.APPROACH)
            act.update(targets=(ref(ways[0]),), sense=Sense.GO if walks else act.sense)
            return True
    return False


def way_of(thing: Ref, scene: Scene) -> Ref | None:
    """The exit itself, or the one that this door is the door of."""
    if thing not in scene.nouns or thing.kind is Kind.EXIT:
        return thing if thing in scene.nouns else None
    if thing.kind is not Kind.THING:
        return None
    known = set(names(scene.nouns[thing])[: None if "portal" in scene.classes(thing) else 1])
    return next((ref(w) for w in scene.of_kind(Kind.EXIT) if not known.isdisjoint(names(w))), None)


def _insists(act: Act, word: str) -> bool:
    """Whether the player asked for this very direction, and should hear that there is none."""
    if word in lexicon().tags:
        return act.action is Action.GO and act.sense not in (Sense.APPROACH, Sense.BACK)
    return word not in ("enter", "exit", "leave")
