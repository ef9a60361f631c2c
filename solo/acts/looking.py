"""Examining, searching, listening and remembering. A look takes no turn; a search does."""

import re

from solo.acts.targets import definition_of, gear_of, name_for, require_present, thing_of
from solo.engine.definitions import Thing
from solo.engine.effects import Effects
from solo.engine.names import counted, listed
from solo.engine.reading import Kind, Ref, Sense
from solo.engine.state import Foe
from solo.engine.turn import Refusal, Turn
from solo.engine.world import World
from solo.gm import description, effects, foes, fronts
from solo.gm.nature import shaken, traits

SEARCH_MINUTES = 5


def look(turn: Turn) -> None:
    turn.free = True
    description.describe(turn)


def examine(turn: Turn) -> None:
    require_present(turn)
    if not turn.reading.targets:
        look(turn)
    turn.free = True
    for ref in turn.reading.targets[:5]:
        _examine(turn, ref)


def _examine(turn: Turn, ref: Ref) -> None:
    name, definition = name_for(turn, ref), definition_of(turn, ref)
    if definition:
        turn.say(definition.text)
    if ref.kind is Kind.FOE and (foe := turn.foe(ref.id)):
        _size_up(turn, foe)
    elif ref.kind is Kind.PERSON:
        turn.tell("mood", turn.acquaintance(ref.id).mood, person=name)
    elif ref.kind is Kind.EXIT:
        _peer(turn, ref.id)
    elif ref.kind is Kind.SELF:
        hurt = turn.hero.health < turn.hero.max_health
        turn.tell("yourself", "hurt" if hurt else "whole", name=turn.hero.name)
    elif ref.kind is Kind.PLACE:
        raise Refusal("elsewhere", place=name)
    elif ref.kind is Kind.SCENERY:
        sentences = re.split(r"(?<=[.!?])\s+", turn.scene.text.render(turn))
        about = [line for line in sentences if ref.id.lower() in line.lower()]
        turn.tell("scenery", thing=name, sentence=about[0] if about else "")
    elif definition:
        if not definition.text:
            turn.tell("plain", thing=name)
        if gear := gear_of(turn, ref):
            if (label := description.gear_label(turn, gear)) != name.text:
                turn.note(label)
        elif ref.id in turn.place.wrecked:
            turn.tell("wreckage", thing=name)
        elif uses := [tag for tag in USEFUL if tag in definition.tags and turn.hostiles]:
            turn.tell("could_serve", uses[0], thing=name)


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


def _peer(turn: Turn, word: str) -> None:
    exit = turn.scene.exits[word]
    if not turn.passable(word):
        turn.tell("refuse.way_shut", words=exit.otherwise.render(turn))
    elif turn.visited(exit.to):
        turn.tell("peer", "known", place=turn.scenario.scenes[exit.to].title)
    else:
        turn.tell("peer", "unknown")


def unsearched(world: World, named: tuple[str, Thing] | None) -> list[tuple[str, Effects]]:
    """What a search would turn up: in the thing named, or else anywhere in the scene."""
    scene = world.state.scene
    finds = [
        (f"search:{scene}:{id}", t.search) for id, t in ([named] if named else world.things.items())
    ]
    if not named:
        finds.insert(0, (f"search:{scene}", world.scene.search))
    return [(key, found) for key, found in finds if found and key not in world.state.tally]


def search(turn: Turn) -> None:
    target = turn.reading.target
    if target and target.kind not in (Kind.THING, Kind.SCENERY, Kind.FOE):
        examine(turn)
        return
    if turn.fighting:
        raise Refusal("no_time_to_search")
    fronts.pass_time(turn, SEARCH_MINUTES)
    if (finds := unsearched(turn, thing_of(turn))) and not (target and target.kind is Kind.FOE):
        turn.count(finds[0][0])
        turn.surprised = True
        effects.apply(turn, finds[0][1])
        return
    turn.state.idle += 1
    if named := thing_of(turn):
        turn.say(named[1].text)
    if turn.place.items and not named:
        turn.tell("search", "items", items=counted([turn.name(g) for g in turn.place.items]))
    else:
        turn.tell("search", "nothing")
        if not named and (things := [turn.name(thing).the for thing in turn.things.values()]):
            turn.tell("worth_a_look", things=listed(things[:6]))


def sense(turn: Turn) -> None:
    """Listen or smell."""
    turn.free = True
    listening = turn.reading.sense is Sense.LISTEN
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
    else:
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
    elif turn.scene.lore and not definition:
        turn.say(turn.scene.lore)
    else:
        turn.tell("recall.nothing")


USEFUL = ("hot", "deep", "sharp", "flammable", "climbable", "cover", "heavy", "loose", "fragile")
