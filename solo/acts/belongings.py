"""Taking, dropping and using things."""

import re

from solo.acts import gestures, handling, locks, looking, recovery, stunts
from solo.acts.attempt import attempt
from solo.acts.defending import slip_threat
from solo.acts.mentions import mention_of
from solo.acts.targets import (
    gear_of,
    name_for,
    named_foes,
    refs,
    require_present,
    require_tool,
    thing_of,
)
from solo.engine.definitions import Item
from solo.engine.names import counted
from solo.engine.reading import Kind, Reading, Ref, Sense
from solo.engine.state import Gear
from solo.engine.terms import HELD
from solo.engine.turn import Option, Question, Refusal, Turn
from solo.gm import changes, effects, foes

_FIXTURES = (Kind.THING, Kind.SCENERY)
_DELVING = re.compile(r"\b(in|into|inside|under|behind|out)\b", re.IGNORECASE)
_FETCHING = re.compile(r"\b(out|produce|ready|unpack)\b", re.IGNORECASE)
_TENDING = ("wrap", "fold", "polish", "clean", "wipe", "wash", "dry", "swap", "mark", "adjust")
_PACKING = re.compile(r"\b(in|into|inside) my\b", re.IGNORECASE)
_APPLYING = re.compile(r"(rub|smear|dab|slather|spread)\b.*\b(on|in|into|over)\b")
_KEEPING = re.compile(
    r"\b(in|into|under|inside|beneath|over|across|on|round|around|up|down|behind|through) my"
    r" (?!way|feet|foot|bed|chair|seat|plate)|\b(sling|shoulder|tuck|conceal) (it|them|\w+ \w+)\W*$"
)
_ONE_OF = re.compile(r"\w+ (an?|one|some) ")
_DONNING = re.compile(
    r"(a?round|over) my (neck|shoulders|wrist|waist|head)|\b(on|wear|don)\b", re.IGNORECASE
)
_AT_A_FOE = re.compile(r"\b(him|her|them)\b", re.IGNORECASE)
_EATING = re.compile(r"\b(eat|bite|meal|snack|breakfast|lunch|dinner|supper)", re.IGNORECASE)


def acquire(turn: Turn, gear: Gear) -> None:
    changes.gain(turn, gear)
    if turn.item(gear).taken and not turn.count(f"taken:{gear.id}"):
        turn.surprised = True
        effects.apply(turn, turn.item(gear).taken)


def _each(pile: list[Gear], ids: list[str]) -> list[Gear]:
    """One piece of gear for each id, so that an id given twice takes two."""
    left, found = list(pile), []
    for id in ids:
        for gear in left:
            if gear.id == id:
                changes.discard(left, gear)
                found.append(gear)
                break
    return found


def _choose(turn: Turn, pile: list[Gear], prompt: str) -> list[Gear]:
    options = {g.id: Option(g.id, turn.name(g).the, turn.item(g).aliases) for g in pile}
    if len(options) > 1:
        return _each(pile, [turn.ask(Question(prompt, tuple(options.values()), optional=True))])
    return pile[:1]


def take(turn: Turn) -> None:
    reading, place = turn.reading, turn.place
    # "My dagger" may be one that was thrown, though another is still carried.
    wanted = _each(place.items, [ref.id for ref in refs(reading, Kind.ITEM, Kind.CARRIED)])
    if not wanted and (reading.sense is Sense.LOOT or named_foes(turn)):
        if not place.items:
            raise Refusal("nothing_to_loot")
        wanted = list(place.items)
    elif not wanted and (target := reading.target):
        if target.kind is Kind.CARRIED and _PACKING.search(reading.words):
            stow(turn)
            return
        if (gear := gear_of(turn, target)) and "ammo" in turn.item(gear).tags:
            raise Refusal("have_already", "ammo", thing=turn.name(gear))
        if rule := {Kind.CARRIED: "have_already", Kind.PERSON: "take_person"}.get(target.kind):
            raise Refusal(rule, thing=name_for(turn, target))
        _handle(turn, target)
        return
    elif not wanted:
        require_present(turn)
        if not place.items:
            raise Refusal("nothing_to_take")
        wanted = _choose(turn, place.items, "Take what?")
    if HELD in turn.hero.plights:
        raise Refusal("plight.held")
    if guards := [foe for foe in turn.place.foes if foe.able and foes.close(foe)]:
        if not attempt(turn, "dex", guards[0]):
            return
        slip_threat(turn)
    if turn.narrated:
        turn.tell("take", items=counted([turn.name(gear) for gear in wanted], definite=True))
    for gear in wanted:
        changes.discard(place.items, gear)
        acquire(turn, gear)


def drop(turn: Turn) -> None:
    reading = turn.reading
    unwanted = _each(turn.hero.gear, [ref.id for ref in refs(reading, Kind.CARRIED)])
    if not unwanted:
        require_tool(turn)
        if fixtures := refs(reading, *_FIXTURES):
            handling.answer(turn, reading.tool or fixtures[0])
            return
        if reading.target or reading.missing_target:
            what = name_for(turn, reading.target).text if reading.target else reading.missing_target
            raise Refusal("not_carried", what=what)
        if not turn.hero.gear:
            raise Refusal("empty_handed")
        unwanted = _choose(turn, turn.hero.gear, "Drop what?")
    if is_kept_about_one(reading):
        turn.free = True
        turn.tell("deed", deed=reading.retold or f"put away {turn.name(unwanted[0]).the}")
        return
    if reading.retold and _ONE_OF.match(reading.retold) and "ration" in turn.item(unwanted[0]).tags:
        turn.tell("deed", deed=reading.retold)
        changes.spend_use(turn, unwanted[0])
        return
    if reading.retold and reading.sense is not Sense.DROP:
        turn.tell("deed", deed=reading.retold)
    else:
        turn.tell("drop", items=counted([turn.name(gear) for gear in unwanted], definite=True))
    for gear in unwanted:
        changes.let_fall(turn, gear)


def is_kept_about_one(reading: Reading) -> bool:
    """What is tucked under a coat or slung over a shoulder has not been let go of."""
    elsewhere = refs(reading, *_FIXTURES, Kind.FOE, Kind.PERSON, Kind.EXIT)
    named = elsewhere and " my " not in reading.words
    return reading.sense is not Sense.DROP and not named and bool(_KEEPING.search(reading.words))


def _only_scenery(turn: Turn) -> bool:
    """Answer an attempt to wear or put away what is part of the scene."""
    target = turn.reading.target
    if target is None or refs(turn.reading, Kind.CARRIED, Kind.ITEM):
        return False
    if f"your {name_for(turn, target).text}" in turn.reading.retold:
        turn.free = True
        turn.tell("deed", deed=turn.reading.retold)  # the hero's own boots, which prose has named
    else:
        handling.answer(turn, target)
    return True


def equip(turn: Turn) -> None:
    if _only_scenery(turn):
        return
    gear = in_hand(turn, weapon=True)
    item = turn.item(gear)
    worn = item.tags.any("armor", "+armor", "worn")
    if turn.rules.arms(item):
        # Drawing a weapon is part of whatever comes next, so it takes no turn.
        changes.wield(turn, gear)
        turn.free = True
        turn.tell("draw", item=turn.name(gear))
    elif (gear.stowed and worn) or (_DONNING.search(turn.reading.words) and not item.use):
        gear.stowed = False
        turn.tell("wear", item=turn.name(gear))
    elif item.use and not _FETCHING.search(turn.reading.words):
        _use_item(turn)
    elif worn:
        raise Refusal("ready_already", item=turn.name(gear))
    else:
        turn.free = True
        turn.tell("in_hand", item=turn.name(gear))


def stow(turn: Turn) -> None:
    if _only_scenery(turn):
        return
    gear = in_hand(turn, weapon=True)
    if turn.item(gear).tags.any("armor", "+armor") and not gear.stowed:
        gear.stowed = True
    else:
        turn.free = True
        turn.hero.wielding = None if turn.hero.wielding == gear.id else turn.hero.wielding
    turn.tell("stow", item=turn.name(gear))


def in_hand(turn: Turn, weapon: bool = False) -> Gear:
    """The carried item that the line names. One lying here is picked up first."""
    reading = turn.reading
    for ref in refs(reading, Kind.CARRIED, Kind.ITEM):
        if (gear := gear_of(turn, ref)) and ref.kind is Kind.ITEM:
            if turn.fighting:
                raise Refusal("pick_up_first", item=turn.name(gear))
            changes.discard(turn.place.items, gear)
            acquire(turn, gear)
        if carried := turn.carried(ref.id):
            return carried
    if missing := reading.missing_target or reading.missing_tool:
        raise Refusal("not_carried", what=missing)
    arms = [gear for gear in turn.hero.gear if turn.rules.arms(turn.item(gear))]
    if weapon and arms:
        return turn.carried(turn.hero.wielding) or arms[0]
    raise Refusal("needs_an_object")


def use(turn: Turn) -> None:
    reading = turn.reading
    opening = reading.sense in (Sense.OPEN, Sense.UNLOCK) or (reading.tool and reading.target)
    if opening and not gear_of(turn, reading.target) and (word := locks.named_exit(turn)):
        locks.open_exit(turn, word)
    elif refs(reading, Kind.CARRIED, Kind.ITEM) and not _works_on_scenery(turn):
        _use_item(turn)
    elif reading.sense is Sense.READ and reading.target:
        looking.examine(turn)
    elif reading.sense is Sense.CLOSE and locks.named_exit(turn) and locks.means_to_bar(turn):
        locks.bar(turn)
    elif reading.sense is Sense.KNOCK and refs(reading, Kind.EXIT):
        beyond = turn.scenario.scenes[turn.scene.exits[refs(reading, Kind.EXIT)[0].id].to]
        home = any(who not in turn.state.whereabouts for who in beyond.people)
        turn.tell("knock", *["heard"] * home)
        foes.noise(turn)
    elif reading.sense is Sense.GESTURE:
        require_present(turn)
        gestures.gesture(turn)
        handling.describe_prop(turn)
    elif reading.target:
        require_tool(turn)
        _handle(turn, reading.target)
    elif reading.tool:
        require_present(turn)
        handling.answer(turn, reading.tool)
    elif reading.sense is Sense.CONSUME and not reading.missing_target:
        _eat(turn)
    elif reading.sense is Sense.CONSUME and not mention_of(turn, reading.missing_target):
        raise Refusal("not_carried", what=reading.missing_target)
    else:
        require_present(turn)
        require_tool(turn)
        raise Refusal("needs_an_object")


def _handle(turn: Turn, target: Ref) -> None:
    """Whoever opens a thing, or puts a hand into it, finds what a search would."""
    thing, reading = thing_of(turn), turn.reading
    reaches = reading.sense in (Sense.TOUCH, Sense.TAKE) and _DELVING.search(reading.words)
    delves = reaches or reading.sense is Sense.OPEN or reading.retold.startswith("empty")
    if reading.sense is Sense.TAKE and reading.retold.startswith("take "):
        turn.free = True
        held = f"take hold of {handling.called(turn, target).the}"
        turn.tell("deed", deed=held if reading.retold == "take hold" else reading.retold)
    elif thing and delves and looking.unsearched(turn, thing):
        looking.search(turn)
    elif not (turn.fighting and _AT_A_FOE.search(reading.words) and stunts.divert(turn)):
        handling.answer(turn, target)


def _eat(turn: Turn) -> None:
    """With nothing named, a meal comes out of the pack and a drink is only a drink."""
    rations = turn.carried_with("ration")
    if not _EATING.search(turn.reading.words):
        gestures.gesture(turn)
    elif rations:
        turn.tell("eat", item=turn.name(rations[0]))
        changes.spend_use(turn, rations[0])
    else:
        raise Refusal("nothing_to_eat")


def _works_on_scenery(turn: Turn) -> bool:
    """As in "tap the table with the umbrella", where the tool's own use is not meant."""
    reading, tool = turn.reading, gear_of(turn, turn.reading.tool)
    scenery = [ref for ref in reading.targets if ref.kind in _FIXTURES]
    return bool(scenery and tool) and (bool(reading.retold) or not (tool and turn.item(tool).use))


def _only_toys_with(turn: Turn, item: Item) -> bool:
    """Whether the verb falls short of using the item, above all of using it up."""
    reading = turn.reading
    if (item.heals or item.cures) and _APPLYING.match(reading.retold):
        return False
    if reading.sense in (Sense.TOUCH, Sense.KNOCK, Sense.CLOSE, Sense.TIE, Sense.DOUSE):
        # A lamp is still rubbed, and a drum tapped, for what that does.
        return not item.use or bool(item.tags["uses"]) or len(reading.retold.split()) > 3
    if reading.sense is Sense.OPEN and (item.heals or item.tags["uses"]):
        return True
    if reading.retold.partition(" ")[0] in _TENDING:
        return True
    if item.use or not reading.retold or reading.sense is Sense.CONSUME:
        return False
    on_self = any(ref.kind is Kind.SELF for ref in reading.targets)
    return "ration" in item.tags or (bool(item.heals or item.cures) and not on_self)


def _is_a_snack(turn: Turn, item: Item) -> bool:
    """Food that heals can still be eaten by someone who is well."""
    well = turn.hero.health == turn.hero.max_health and not item.cures
    return well and "ration" in item.tags and turn.reading.sense is Sense.CONSUME


def _use_item(turn: Turn) -> None:
    ref = refs(turn.reading, Kind.CARRIED, Kind.ITEM)[0]
    item, sense = turn.scenario.items[ref.id], turn.reading.sense
    remedy, plainly = item.heals or item.cures, sense is Sense.USE and not turn.reading.retold
    leafed = sense is Sense.OPEN and handling.nature_of(turn.name(item)) == "paper"
    if (sense is Sense.READ or leafed) and not item.use:
        looking.examine(turn)
    elif _only_toys_with(turn, item):
        handling.answer(turn, ref)
    elif item.use and not (sense is Sense.READ and remedy):
        gear = in_hand(turn)
        effects.apply(turn, item.use)
        if remedy:
            recovery.dose(turn, gear)
        elif item.tags["uses"] and turn.carried(gear.id):
            changes.spend_use(turn, gear)
    elif remedy and not _is_a_snack(turn, item):
        recovery.treat(turn, in_hand(turn))
    elif "ration" in item.tags:
        turn.tell("eat", item=turn.name(item))
        changes.spend_use(turn, in_hand(turn))
    elif sense is Sense.USE and (word := locks.opened_by(turn, ref.id)):
        locks.open_exit(turn, word)
    elif turn.reading.retold and refs(turn.reading, Kind.PERSON):
        gestures.gesture(turn)
    elif plainly and (turn.rules.arms(item) or "armor" in item.tags):
        equip(turn)
    else:
        handling.answer(turn, ref)
