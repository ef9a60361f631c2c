"""Shut exits. Improvising gets past one only where its author gave a test for that."""

import re

from msgspec.structs import replace

from solo.acts import authored, handling, moving
from solo.acts.defending import require_footing
from solo.acts.targets import carried_gear, name_for, refs
from solo.engine.reading import Action, Kind, Ref, Sense
from solo.engine.terms import Outcome
from solo.engine.turn import Refusal, Turn
from solo.engine.world import World
from solo.gm import bargains, foes, moves


def named_exit(turn: Turn) -> str | None:
    """The exit that the line means: by name, or as the thing that stands in its way."""
    if exits := refs(turn.reading, Kind.EXIT):
        return exits[0].id
    scenery = refs(turn.reading, Kind.THING, Kind.SCENERY)
    noun = name_for(turn, scenery[0]).text if scenery else turn.reading.missing_target
    head = noun.lower().split()[-1:]
    # Of several doors, the baize door is the one called just that.
    for word, exit in turn.exits.items():
        if noun.lower() in map(str.lower, exit.aliases):
            return word
    for word, exit in turn.exits.items():
        if head and head[0] in (
            word,
            *exit.aliases,
            *re.findall(r"\w+", exit.otherwise.source.lower()),
        ):
            return word
    shut = [word for word in turn.exits if not turn.passable(word)]
    vague = head in ([], ["lock"], ["door"], ["padlock"]) and not turn.reading.target
    return shut[0] if len(shut) == 1 and (vague or head == ["lock"]) else None


def open_exit(turn: Turn, word: str) -> None:
    key = carried_gear(turn) if turn.reading.tool else None
    if key and not turn.passable(word) and turn.name(key).text.lower().endswith(("key", "keys")):
        shut = turn.scene.exits[word].otherwise.render(turn)
        raise Refusal("wrong_key", key=turn.name(key), shut=shut)
    if key and not turn.passable(word) and turn.scene.exits[word].pick:
        turn.reading = replace(turn.reading, action=Action.SNEAK, sense=Sense.PICK_LOCK)
        break_through(turn, word)  # with a hairpin, or the tip of an arrow
        return
    moving.require_open(turn, word)
    if "through" in turn.reading.words.lower().split():
        moving.leave(turn, word)
        return
    turn.free = True
    turn.tell("way_open", way=name_for(turn, Ref(Kind.EXIT, word)))
    turn.state.tally[f"opened:{turn.state.scene}:{word}"] = turn.state.turn
    # The way, and not its door, is what a look "inside" will mean.
    turn.state.mentioned.insert(0, Ref(Kind.EXIT, word))


def just_opened(world: World, word: str) -> bool:
    """Whether opening this way was the last thing that the hero did."""
    fresh = world.state.tally.get(f"opened:{world.state.scene}:{word}") == world.state.turn
    return fresh and Ref(Kind.EXIT, word) in world.state.mentioned[:2]


def break_through(turn: Turn, word: str) -> None:
    exit, picking = turn.scene.exits[word], turn.reading.sense in (Sense.PICK_LOCK, Sense.DISABLE)
    if turn.passable(word) and turn.reading.action is Action.RANGED:
        handling.answer(turn, Ref(Kind.EXIT, word))  # what is thrown through goes alone
        return
    if turn.passable(word):
        open_exit(turn, word)
        return
    require_footing(turn)
    test = exit.pick if picking else exit.force
    if test is None:
        raise Refusal("lock_holds", "pick" if picking else "force")
    outcome = authored.roll_test(turn, test, f"exit:{turn.state.scene}:{word}")
    if outcome is Outcome.FAILURE:
        turn.tell("fails", turn.reading.action, turn.reading.sense)
        moves.answer_miss(turn)
    elif outcome is Outcome.SUCCESS or bargains.bargain(turn, None):
        turn.place.opened.append(word)
        turn.tell("lock_gives", "pick" if picking else "force", exit=word)
        if not picking:
            foes.noise(turn)


def pick_lock(turn: Turn) -> None:
    if word := named_exit(turn):
        break_through(turn, word)
    elif things := refs(turn.reading, Kind.THING, Kind.SCENERY):
        handling.answer(turn, things[0])
    else:
        raise Refusal("no_lock", turn.reading.sense)


def means_to_bar(turn: Turn) -> bool:
    """A door is only pulled to, unless it is locked or something is on its way."""
    said = re.findall(r"\w+", turn.reading.words.lower())
    coming = any(True for _ in foes.reinforcements(turn, roused_only=True))
    return coming or turn.fighting or {"close", "shut", "pull", "push"}.isdisjoint(said)


def bar(turn: Turn) -> None:
    if turn.fighting:
        raise Refusal("too_late_to_bar")
    unbarred = [word for word, _ in turn.neighbours() if word not in turn.place.barred]
    word = named_exit(turn)
    if not word and (things := refs(turn.reading, Kind.THING, Kind.SCENERY)) and _jams(turn):
        handling.answer(turn, things[0])
        return
    if not unbarred or (word and word not in unbarred):
        raise Refusal("nothing_to_bar")
    coming = [word for word, *_ in foes.reinforcements(turn, roused_only=True)]
    word = word or (coming[0] if coming else moving.choose_exit(turn, unbarred))
    turn.place.barred.append(word)
    turn.threat_answered = word in coming
    turn.rule("No roll: with nobody to stop you, barring a way only takes time.")
    turn.tell("bar", way=foes.way(turn, word))
    turn.changed("exit", word, -1, f"{word} barred")


def _jams(turn: Turn) -> bool:
    """Whether a thing is being wedged, rather than a way blocked with it."""
    said = set(re.findall(r"\w+", turn.reading.words.lower()))
    return said.isdisjoint({"door", "doorway", "way", "barricade", "against", "bar", "block"})


def opened_by(turn: Turn, item_id: str) -> str | None:
    """An exit here whose condition asks for this item."""
    for word, exit in turn.exits.items():
        if exit.when and ("item", item_id) in exit.when.mentions():
            return word
    return None
