"""A better answer for a line that would come to nothing."""

import re

from msgspec.structs import replace

from solo import language
from solo.acts import authored, routes
from solo.acts.dispatch import take_turn
from solo.acts.handling import is_new
from solo.acts.landmarks import landmark
from solo.acts.locks import just_opened
from solo.acts.targets import refs, strangers
from solo.engine.reading import Action, Kind, Reading, Ref, Scope, Sense
from solo.engine.turn import Asked, Refusal, Turn
from solo.engine.world import World
from solo.game import hunches, wondering
from solo.game.chains import is_journey, rules_of, words_in
from solo.game.scope import scope_of
from solo.language.act import SPEECH
from solo.language.deeds.near_misses import near_misses

MOST_OFFERED = 3
_ERRAND = re.compile(r"(?:(?:I|we)(?:['’]ll| will)? |let['’]s )?go (?:back )?(?:and |to )?", re.I)
_QUOTED = re.compile(r': (["“].+)')
_SOURCE = re.compile(r"\bfrom (the [\w' ]+)")
_PURPOSE = re.compile(r" (?:to|so as to|so I can) (?P<deed>(?!(?:the|my|an?|his|her) )\w+ .+)")
_WISH = re.compile(r"\b(?:(?:like|want|need) to|(?:may|might|can|could) I|let me) see\b", re.I)
# The rules whose words say only that nothing happens, or give the line back.
_SHRUGS = frozenset(
    {"absent", "needs_an_object", "no_danger", "no_disguise", "no_foe", "no_such_way"}
    | {"nobody_here", "not_fighting", "nowhere_to", "poor_cover", "lock_holds"}
    | {"have_already", "nothing_to_steal", "no_answer", "foes_first"}
    | {"deed", "flourish", "gesture", "already_there", "talk.listens", "talk.aloud", "talk.self"}
    | {f"handle.{manner}" for manner in ("use", "open", "unlock", "pull", "heave", "force")}
    | {f"handle.{manner}" for manner in ("throw", "burn", "douse", "tie", "climb", "put", "take")}
)
# Acts that are nothing without an object, each with a plain verb for it.
_VERBS = {
    **{s: s.value for s in (Sense.OPEN, Sense.CLOSE, Sense.UNLOCK, Sense.READ, Sense.TOUCH)},
    **{s: s.value for s in (Sense.PULL, Sense.PUSH, Sense.TURN, Sense.CUT, Sense.FORCE)},
    Sense.HEAVE: "lift",
    Sense.KNOCK: "knock on",
}


def as_meant(world: World, reading: Reading, later: list[str], done: list[Reading]) -> Reading:
    """Offer the author's action that it nearly is, or supply the object or look that it lacks."""
    if done and (entering := _to_look_round(world, reading, done[-1])):
        return entering
    if done and (last := _of_the_last_named(world, reading, done[-1])):
        return last
    if other := _of_what_lies_here(world, reading) or _last_question(world, reading):
        return other
    if (
        reading.missing_target
        and reading.action not in SPEECH
        and (said := _QUOTED.search(reading.words))
    ):
        return _read(said[1], scope_of(world))  # the words before the colon only lead up to it
    if reading.missing_target and (asking := _asked_after(world, reading)):
        return asking
    if reading.action is Action.STUDY and wondering.asks_the_way(reading):
        return Reading(Action.NONE, Sense.CHATTER, words=reading.words)
    if world.fighting and (lore := _of_the_foe(world, reading)):
        return lore
    if reading.authored or reading.move or hunches.is_plain(reading):
        return reading
    if done and reading.sense is Sense.TAKE and refs(reading, Kind.CARRIED):
        return reading  # it has just been handed over
    scope, actions = scope_of(world), authored.in_reach(world)
    # After one scripted deed, the rest of a line mostly says how it is done.
    scripted = any(each.authored for each in done)
    if not (scripted or _leads_up(later, scope)) and (guess := _on_a_hunch(world, reading, scope)):
        return guess
    if reading.action in (Action.STUDY, Action.RECALL):
        return reading
    if reading.action is Action.NONE and wondering.is_a_question(reading):
        return wondering.put_to_a_foe(world, reading, scope) or reading
    live = [
        key
        for key in scope.phrases
        if authored.matters(actions[key]) and authored.available(world, key, actions[key])
    ]
    keys = near_misses(reading.words, live, scope, strictly=scripted)
    if keys and _shrug(world, reading) and not _leads_up(later, scope):
        return _between(reading, [hunches.as_scripted(reading, key, scope) for key in keys])
    if purpose := _for_its_purpose(world, reading, scope):
        return purpose
    if not done and (other := _of_another_it(world, reading, scope, live)):
        return other
    lone_guess = len(reading.rivals) == 1 and reading.action is Action.TAKE
    if lone_guess and _shrug(world, reading) == "absent":
        return replace(reading, sure=True, rivals=())  # a yes would only be refused
    if reading.action is Action.GO and not world.hostiles and all("?" in each for each in later):
        return _up_close(world, reading)
    if later:
        return reading
    bare = not (reading.targets or reading.tool or reading.missing_target or done)
    if bare and reading.sense in _VERBS and _shrug(world, reading) == "needs_an_object":
        return _with_an_object(world, reading, scope)
    return reading


def way_to_it(world: World, reading: Reading, done: list[Reading]) -> list[str]:
    """The steps to something that is not here: through a door just opened, or to where it was."""
    sought = reading.missing_target or (reading.sense is Sense.SEARCH and reading.topic)
    if not sought or reading.targets or reading.authored or world.hostiles:
        return []
    if reading.action is Action.TALK and reading.named and len(done) < 3:
        return _on_to_them(world, reading, done)
    if reading.action not in (Action.USE, Action.STUDY, Action.TAKE):
        return []
    if done and done[-1].sense in (Sense.OPEN, Sense.UNLOCK):
        ways = [word for word in world.exits if just_opened(world, word)]
        ways = [word for word in ways if not world.visited(world.exits[word].to)]
        return [f"go {ways[0]}", reading.words] if ways else []
    people = world.scenario.people
    met = (people[id] for id, known in world.state.people.items() if known.met and id in people)
    wanted = [who for who in met if sought.lower() in map(str.lower, (who.name, *who.aliases))]
    if wanted and done and is_journey(done[-1]) and reading.action is Action.TAKE:
        return [f"go to {wanted[0].name}"]  # "go back and fetch Mara"
    errand = _ERRAND.match(reading.words)
    on_the_way = len(done) == 1 and is_journey(done[0])
    if not (errand or on_the_way):
        return []
    source = _SOURCE.search(reading.words)
    scene = (landmark(world, source[1]) if source else None) or landmark(world, sought)
    if not scene or scene == world.state.scene:
        return []
    deed = f"I {reading.words[errand.end() :]}" if errand else reading.words
    return [f"go to {world.scenario.scenes[scene].title}", deed]


def _on_to_them(world: World, reading: Reading, done: list[Reading]) -> list[str]:
    """Whoever "I go aboard and ask the captain" is for may be one room further on."""
    arrived = bool(done) and is_journey(done[-1])
    ahead = (word for word, way in world.exits.items() if way.to != world.state.previous)
    scene = routes.whereabouts(world, reading.named or "") if arrived else None
    way = next((word for word in ahead if world.exits[word].to == scene), None)
    return [f"go {way}", reading.words] if way and world.passable(way) else []


def _asked_after(world: World, reading: Reading) -> Reading | None:
    """A wish to see what is not here is put to whoever has something to say of it."""
    if reading.action is not Action.STUDY or reading.authored or reading.targets:
        return None
    if not (strangers(world) and _WISH.search(reading.words)):
        return None
    asking = _read(f"ask about the {reading.missing_target}", scope_of(world))
    return replace(asking, words=reading.words) if asking.subjects else None


def _of_the_last_named(world: World, reading: Reading, before: Reading) -> Reading | None:
    """In "take the gun and the bag, and look in it", the look is in the bag."""
    listed, target = [ref.id for ref in before.targets], reading.target
    if not (listed[1:] and target and target.id == listed[0] and "it" in words_in(reading.words)):
        return None
    scope = scope_of(world)
    return _read(reading.words, replace(scope, recent=(Ref(target.kind, listed[-1]),)))


def _of_what_lies_here(world: World, reading: Reading) -> Reading | None:
    """The "it" that is taken is the one loose thing here, and not the scenery last looked at."""
    fixed = reading.target is not None and reading.target.kind is Kind.THING
    bare = reading.sense is Sense.TAKE and reading.words.lower().rstrip(".").endswith(" it")
    if not (fixed and bare) or reading.authored or len(world.place.items) != 1:
        return None
    return replace(reading, targets=(Ref(Kind.ITEM, world.place.items[0].id),))


def _last_question(world: World, reading: Reading) -> Reading | None:
    """Of "I want the money back. Where is the bank?", only the question can be dealt with."""
    wish, stop, question = reading.words.rpartition(". ")
    if not (stop and question.endswith("?") and reading.missing_target) or reading.targets:
        return None
    idle = reading.action is Action.TAKE and reading.missing_target in wish
    return _read(question, scope_of(world)) if idle else None


def _of_the_foe(world: World, reading: Reading) -> Reading | None:
    """The "you" of "What do I know of adders? Can they kill you?" is not the adder."""
    first, mark, rest = reading.words.partition("?")
    if reading.sense is not Sense.ASK or reading.targets or not rest.strip():
        return None
    asked = _read(first + mark, scope_of(world))
    return asked if asked.action is Action.RECALL else None


def _to_look_round(world: World, reading: Reading, last: Reading) -> Reading | None:
    """Whoever unlocks a room "and has a look round" means that room, and not this one."""
    bare = reading.sense is Sense.LOOK and not (reading.targets or reading.authored)
    if not bare or last.sense not in (Sense.OPEN, Sense.UNLOCK):
        return None
    ways = (Ref(Kind.EXIT, word) for word in world.exits if just_opened(world, word))
    way = next(ways, None)
    return Reading(Action.GO, Sense.GO, targets=(way,), words=reading.words) if way else None


def _read(text: str, scope: Scope) -> Reading:
    return language.read_first(text, scope)[0]


def _shrug(world: World, reading: Reading) -> str:
    """The rule by which it would come to nothing, if it would."""
    if reading.action is Action.NONE:
        return "not_an_act"
    turn = Turn(world.scenario, world.rules, world.state.copy(), reading, ())
    try:
        take_turn(turn)
    except Asked:
        return ""
    except Refusal as refusal:
        rules = [refusal.cue.rule]
    else:
        rules = rules_of(turn.events) if turn.free or reading.action is Action.TALK else []
    return next((rule for rule in rules[:1] if rule in _SHRUGS), "")


def _on_a_hunch(world: World, reading: Reading, scope: Scope) -> Reading | None:
    found = hunches.rather_than_shrug(world, reading, scope)
    if found is None or not _shrug(world, reading):
        return None
    key, ask_first = found
    meant = hunches.as_scripted(reading, key, scope)
    return _between(reading, [meant]) if ask_first else meant


def _for_its_purpose(world: World, reading: Reading, scope: Scope) -> Reading | None:
    """Nothing need be here for the means of "I strike a spark to set off the kegs"."""
    aim = _PURPOSE.search(reading.words) if reading.missing_target or world.hostiles else None
    if aim is None or reading.action in (Action.GO, Action.TAKE, Action.TALK):
        return None
    deed = _read(f"I {aim['deed']}", scope)
    aimed = deed.authored or any(ref.kind in (Kind.THING, Kind.FOE) for ref in deed.targets)
    works = aimed and deed.sure and _shrug(world, reading) and not _shrug(world, deed)
    return replace(deed, mended=reading.mended) if works else None


def _leads_up(later: list[str], scope: Scope) -> bool:
    return any(_read(text, scope).authored for text in later[:2])


def _between(reading: Reading, meant: list[Reading]) -> Reading:
    rivals = tuple(
        replace(each, sure=True, rivals=(), words=reading.words) for each in meant[:MOST_OFFERED]
    )
    return replace(rivals[0], sure=False, rivals=rivals, mended=reading.mended)


def _of_another_it(world: World, reading: Reading, scope: Scope, live: list[str]) -> Reading | None:
    """If the last thing named has no such use, "it" may be an earlier one that has."""
    target = reading.target
    if not (live and target and target.kind is Kind.THING) or reading.sense not in _VERBS:
        return None
    if "it" not in words_in(reading.words) or not _shrug(world, reading):
        return None
    things = (Ref(Kind.THING, id) for id in world.things if id != target.id)
    tries = {it: _read(reading.words, replace(scope, recent=(it,))) for it in things}
    meant = {it: each for it, each in tries.items() if each.authored in live and each.target == it}
    if len(meant) != 1:
        return None
    it, other = meant.popitem()
    return other if it in scope.recent[:3] else _between(reading, [other])


def _with_an_object(world: World, reading: Reading, scope: Scope) -> Reading:
    """It is done to the thing last dealt with, or else to one that the author has a use for."""
    tries = {
        id: _read(f"{_VERBS[reading.sense]} the {thing.name}", scope)
        for id, thing in world.things.items()
    }
    recent = [
        tries[ref.id] for ref in scope.recent[:2] if ref.kind is Kind.THING and ref.id in tries
    ]
    scripted = {each.authored: each for each in tries.values() if each.authored}
    if reading.sense is Sense.READ and not recent:
        kit = (_read(f"read my {world.item(gear).name}", scope) for gear in world.hero.gear)
        ready = [each for each in kit if each.authored and authored.on_offer(world, each.authored)]
        if len(ready) == 1:
            return ready[0]
    if recent or len(tries) == 1:
        return replace((recent or list(tries.values()))[0], mended=reading.mended)
    return _between(reading, list(scripted.values())) if scripted else reading


def _up_close(world: World, reading: Reading) -> Reading:
    """Whoever walks up to a thing, and does no more, sees it."""
    target = reading.target
    thing = world.things.get(target.id) if target and target.kind is Kind.THING else None
    if not (target and thing and is_new(world, thing)):
        return reading
    if _shrug(world, reading) != "already_there":
        return reading
    steps = (*reading.flourishes, f"step over to {world.name(thing).the}")
    return Reading(Action.STUDY, Sense.EXAMINE, targets=(target,), flourishes=steps)
