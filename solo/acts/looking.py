"""Examining, searching, listening and remembering. A look takes no turn; a search does."""

import re

from solo.acts import handling, locks, peering
from solo.acts.finds import SEARCH_MINUTES as SEARCH_MINUTES
from solo.acts.finds import bearing_on, found_in, search_part, turn_up, words_of
from solo.acts.finds import unsearched as unsearched
from solo.acts.mentions import mention_of
from solo.acts.routes import best_route
from solo.acts.targets import (
    definition_of,
    gear_of,
    name_for,
    named_foes,
    refs,
    require_present,
    thing_of,
)
from solo.engine.definitions import Thing
from solo.engine.names import counted, listed
from solo.engine.reading import Kind, Ref, Sense
from solo.engine.state import Foe, Gear
from solo.engine.turn import Refusal, Turn
from solo.gm import description, foes, fronts
from solo.gm.nature import shaken, traits

_BEINGS = (Kind.FOE, Kind.PERSON)
_HIDDEN = re.compile(
    r"^(?:is|are|does|any|could)\b.*\b(?:(?P<magic>magic|enchant|curse|spell)|(?P<poison>poison|drugg))",
    re.IGNORECASE,
)
# A look that goes further than a glance finds what a search would.
_CLOSELY = re.compile(
    r"\b(in|into|inside|through|over|close|closer|closely|careful|carefully|good|proper|properly"
    r"|thorough|thoroughly|check|read|inspect|study|for|lock|locked|anything|back"
    r"|behind|under|beneath|underneath)\b",
    re.IGNORECASE,
)
_PLAIN_LOOK = re.compile(
    r"(i )?(x|l|look(?! in\b| inside$)|examine|read|reread)\b|$", re.IGNORECASE
)
_COMPARING = re.compile(r"\b(than|compares?d?|better|worse|upgrade|as good as)\b", re.IGNORECASE)
_SURROUNDINGS = re.compile(r"\b(here|there|around|about|else|see|find|where)\b", re.IGNORECASE)
_ANYTHING = ("anything", "something", "anyone", "someone", "here", "there", "else", "that", "them")


def look(turn: Turn) -> None:
    turn.free = True
    description.describe(turn)


def examine(turn: Turn) -> None:
    pointed = not turn.reading.targets or turn.reading.words.lower().endswith(("inside", " in"))
    if pointed and peering.look_beyond(turn):
        return
    require_present(turn)
    particular = turn.reading.topic and not _SURROUNDINGS.search(turn.reading.topic)
    if not turn.reading.targets and (turn.reading.gist or particular):
        turn.tell("cannot_tell")
        _worth_a_look(turn)
    elif not turn.reading.targets:
        look(turn)
    turn.free = True
    for ref in turn.reading.targets[:5]:
        _examine(turn, ref)
    if turn.reading.targets and (hidden := _HIDDEN.search(turn.reading.words)):
        turn.tell("cannot_see", hidden.lastgroup or "")


def _examine(turn: Turn, ref: Ref) -> None:
    name, definition = name_for(turn, ref), definition_of(turn, ref)
    thing = turn.things.get(ref.id) if ref.kind is Kind.THING else None
    finds = unsearched(turn, (ref.id, thing)) if thing else []
    told = definition.text.render(turn) if definition else ""
    repeated = _is_a_second_look(turn, ref, told)
    finds = [find for find in finds if not (repeated and words_of(find[1]) == told.lower())]
    # A note's find is its own words, so to look at it is to read it.
    again = repeated or any(told and told.lower() in words_of(found) for _, found in finds)
    again = again and not (turn.hostiles or turn.reading.targets[1:])
    if again and not finds:
        turn.tell("no_more_to_see")
    elif definition and told and not again and _needs_a_label(turn, ref):
        handling.describe(turn, name, definition)
    elif definition and not again:
        turn.say(definition.text)
    if ref.kind is Kind.THING and peering.peeks(turn) and (word := locks.named_exit(turn)):
        peering.peer(turn, word)
    elif ref.kind is Kind.FOE and (foe := turn.foe(ref.id)):
        _size_up(turn, foe)
    elif ref.kind is Kind.PERSON:
        turn.tell("mood", turn.acquaintance(ref.id).mood, person=name)
    elif ref.kind is Kind.EXIT:
        peering.peer(turn, ref.id)
    elif ref.kind is Kind.SELF:
        hurt = turn.hero.health < turn.hero.max_health
        turn.tell("yourself", "hurt" if hurt else "whole", name=turn.hero.name)
    elif ref.kind is Kind.PLACE:
        point_the_way(turn, ref.id)
    elif ref.kind is Kind.SCENERY:
        if search_part(turn, ref):
            turn.free = False
        elif mention := mention_of(turn, ref.id):
            turn.tell("scenery", thing=name, sentence=mention.sentence)
        else:
            turn.tell("scenery.ambient", thing=name)
            _worth_a_look(turn)
    elif definition:
        if not definition.text:
            turn.tell("plain", thing=name)
        if gear := gear_of(turn, ref):
            if (label := description.gear_label(turn, gear)) != name.text:
                turn.note(label)
            _compare(turn, gear)
        elif ref.id in turn.place.wrecked:
            turn.tell("wreckage", thing=name)
        elif uses := [tag for tag in USEFUL if tag in definition.tags and turn.hostiles]:
            turn.tell("could_serve", uses[0], thing=name)
        elif finds:
            closely = again or turn.reading.topic or _CLOSELY.search(turn.reading.words)
            if closely and not (turn.hostiles or turn.reading.targets[1:]):
                turn.free = False
                turn_up(turn, finds)
            else:
                turn.tell("worth_a_search", thing=name)


def _compare(turn: Turn, gear: Gear) -> None:
    """To ask whether a weapon or armor is "better than mine" is to ask after both."""
    if turn.reading.targets[1:] or not _COMPARING.search(turn.reading.words):
        return
    item = turn.item(gear)
    for other in turn.hero.gear:
        own = turn.item(other)
        arms = turn.rules.arms(item) and turn.rules.arms(own)
        if other.id != gear.id and (arms or ("armor" in item.tags and "armor" in own.tags)):
            turn.note(f"You have: {description.gear_label(turn, other)}")


def _is_a_second_look(turn: Turn, ref: Ref, told: str) -> bool:
    """Whether the description was just given, and the line asks for more than to hear it again."""
    fresh = bool(told) and told in " ".join(turn.state.shown[-2:]) and ref.kind not in _BEINGS
    return fresh and (turn.reading.about == ref or not _PLAIN_LOOK.match(turn.reading.words))


def _needs_a_label(turn: Turn, ref: Ref) -> bool:
    """Whether the player could be unsure what a description is of."""
    by_another_name = handling.called(turn, ref) != name_for(turn, ref)
    unasked = turn.reading.about == ref and turn.reading.sense is Sense.EXAMINE
    searched = by_another_name and turn.reading.sense is Sense.SEARCH
    return bool(turn.reading.targets[1:]) or unasked or searched


def _worth_a_look(turn: Turn) -> None:
    loose_first = sorted(turn.things.values(), key=lambda thing: "fixed" in thing.tags)
    if things := [turn.name(thing).the for thing in loose_first]:
        turn.tell("worth_a_look", things=listed(things[:6]))


def point_the_way(turn: Turn, scene_id: str) -> None:
    title, route = turn.scenario.scenes[scene_id].title, best_route(turn, scene_id)
    if scene_id == turn.state.scene:
        turn.tell("way_to", "here", place=title)
    elif route:
        turn.tell("way_to", "far" if route[1:] else "near", place=title, way=", then ".join(route))
    else:
        turn.tell("refuse.no_route", place=title)


def _size_up(turn: Turn, foe: Foe) -> None:
    health = foe.health / foe.max_health
    hurt = "whole" if health >= 1 else "hurt" if health > 1 / 3 else "failing"
    if not foe.standing:
        turn.tell("size_up", foe.stance, foe=turn.name(foe))
        return
    turn.tell("size_up", hurt, foe=turn.name(foe))
    if foe.hostile and shaken(turn, foe) and "mindless" not in traits(turn, foe):
        turn.tell("size_up.shaken", foe=turn.name(foe))
    notes = [*description.bearing(turn, foe), *(turn.name(gear).text for gear in foe.gear)]
    turn.note(f"{turn.name(foe).text} {foe.health}/{foe.max_health}: {', '.join(notes)}")


def search(turn: Turn) -> None:
    target = turn.reading.target
    asked, watched = turn.reading.words.endswith("?"), any(f.hostile for f in named_foes(turn))
    if watched or (target and target.kind not in (Kind.THING, Kind.SCENERY, Kind.FOE)):
        examine(turn)
        return
    if asked and turn.hostiles and not target:
        assess(turn)
        return
    if turn.fighting:
        raise Refusal("no_time_to_search")
    if fallen := named_foes(turn):
        _search_the_fallen(turn, fallen[0])
        return
    named = thing_of(turn)
    if target and target.kind is Kind.SCENERY and search_part(turn, target):
        return
    finds = unsearched(turn, named) or found_in(turn, named)
    if turn_up(turn, bearing_on(turn, finds) if asked and not target else finds):
        return
    if target:
        # One thing with nothing in it takes only a look.
        turn.free, name = True, handling.called(turn, target)
        holds = handling.nature_of(name) == "container"
        if fresh := named is None or asked or handling.is_new(turn, named[1]):
            examine(turn)
        if named and not asked and (holds or not fresh):
            turn.tell("search", "container" if holds else "thing", thing=name)
        return
    if holder := _holder(turn):
        turn.free = True
        handling.describe(turn, turn.name(holder), holder)
        return
    turn.free = asked or bool(turn.count(f"combed:{turn.state.scene}"))
    if not turn.free:
        fronts.pass_time(turn, SEARCH_MINUTES)
        turn.state.idle += 1
    if turn.place.items:
        turn.tell("search", "items", items=counted([turn.name(g) for g in turn.place.items]))
    else:
        turn.tell("search", "glance" if asked else "nothing")
        _worth_a_look(turn)


def _search_the_fallen(turn: Turn, foe: Foe) -> None:
    turn.free = True
    if turn.place.items:
        turn.tell("search", "items", items=counted([turn.name(g) for g in turn.place.items]))
    else:
        turn.tell("search", "body", foe=turn.name(foe))


def _holder(turn: Turn) -> Thing | None:
    """The thing that is, or whose description mentions, what the hero is looking for."""
    sought = re.findall(r"\w{4,}", turn.reading.topic.lower())[-1:]
    for thing in turn.things.values() if sought and sought[0] not in _ANYTHING else ():
        text = thing.text.render(turn)
        if text and sought[0] in re.findall(r"\w+", f"{thing.name} {text}".lower()):
            return thing
    return None


def sense(turn: Turn) -> None:
    """Listen or smell."""
    turn.free = True
    listening = turn.reading.sense is Sense.LISTEN
    if not listening and (held := refs(turn.reading, Kind.CARRIED, Kind.ITEM)):
        handling.answer(turn, held[0])
        return
    sniffed = [] if listening else refs(turn.reading, Kind.THING, Kind.SCENERY)
    if sniffed and (name := handling.called(turn, sniffed[0])):
        smell = turn.scene.smell.render(turn).lower()
        if name.text.lower().rpartition(" ")[2] not in smell:
            turn.tell("sniff" if smell else "handle.smell", thing=name)
    turn.say(turn.scene.sound if listening else turn.scene.smell)
    for word, exit in turn.exits.items() if listening and not turn.fighting else ():
        lurking = [foe for foe in turn.place_of(exit.to).foes if foe.hostile]
        if lurking and exit.minutes <= 5 and len(turn.events) < 3:
            crowd = "several" if lurking[1:] else "one"
            turn.tell("hear", crowd, *sorted(traits(turn, lurking[0])), way=foes.way(turn, word))
    if not turn.events:
        turn.tell("sense_nothing", turn.reading.sense, "fighting" if turn.fighting else "calm")


def assess(turn: Turn) -> None:
    target = turn.reading.target
    if target and target.kind is Kind.PERSON:
        examine(turn)
        person = turn.scenario.people[target.id]
        turn.say(person.want)
        known = turn.acquaintance(target.id)
        if any(t.secret and id not in known.told for id, t in person.topics.items()):
            turn.tell("holding_back", person=turn.name(person))
    elif target:
        examine(turn)
    elif not peering.look_beyond(turn):
        turn.free = True
        for foe in turn.hostiles[:3]:
            _size_up(turn, foe)
        if things := [turn.name(thing).the for thing in turn.things.values()]:
            turn.tell("worth_a_look", things=listed(things))
        elif not turn.hostiles:
            look(turn)


def recall(turn: Turn) -> None:
    turn.free = True
    target = turn.reading.target
    definition = definition_of(turn, target) if target else None
    foe = turn.foe(target.id) if target and target.kind is Kind.FOE else None
    if definition and definition.lore:
        turn.say(definition.lore)
    elif foe and turn.enemy(foe).instinct:
        instinct = turn.enemy(foe).instinct.lower().removeprefix("to ").rstrip(".")
        turn.tell("recall.instinct", foe=turn.name(foe), instinct=instinct)
    elif definition and definition.text and target and target.kind is not Kind.PERSON:
        turn.tell("recall.plain", thing=turn.name(definition))
        turn.say(definition.text)
    elif turn.scene.lore and not definition:
        turn.say(turn.scene.lore)
    else:
        turn.tell("recall.nothing")


USEFUL = ("hot", "deep", "sharp", "flammable", "climbable", "cover", "heavy", "loose", "fragile")
