"""Later words of a line that an earlier act has already seen to."""

import re
from contextlib import suppress

from solo import language
from solo.acts import authored
from solo.acts.dispatch import take_turn
from solo.acts.parley import SPEECH as SPEECH_LENGTH
from solo.engine.reading import Action, Kind, Reading, Sense
from solo.engine.state import State
from solo.engine.turn import Asked, Refusal
from solo.engine.world import World
from solo.game import musings, referents, scope, surplus
from solo.game.arrivals import THROUGH, restates_arrival
from solo.game.chains import is_journey, words_in
from solo.game.plays import TALKING, Result, Table
from solo.game.worth import is_a_blow, results
from solo.language.act import ATTACKS, SPEECH
from solo.language.lexicon import lexicon

_HANDIWORK = (Action.EXERT, Action.USE, Action.DROP, Action.GO, Action.SNEAK, Action.NONE)
_BYPLAY = (Action.USE, Action.EXERT, Action.EVADE, Action.GO)
_LANDINGS = (Action.MELEE, Action.EXERT, Action.EVADE, Action.USE, Action.GO, Action.DROP)
_OWN_ENDS = (Sense.CONSUME, Sense.READ, Sense.EQUIP, Sense.STEAL, Sense.HIDE, Sense.BACK)
_STANCES = (Sense.DODGE, Sense.RESIST, Sense.GESTURE, Sense.REST, Sense.TOUCH, Sense.ASSESS)
_HOLDING_OUT = re.compile(r"(I |we )?(hold (out|up)|show|wave|flash)\b")
_ASKING_FOR = re.compile(r"(I |we )?ask (\w+ )?(again|for (the|that|his|her|an answer))\b")
_REQUEST = re.compile(r"\b(would|will|could|can|do) you (?!know|tell|think|see)", re.IGNORECASE)
# Staying low or keeping still is how a deed is done, and no wait after it.
_POISE = re.compile(r"(I |we )?(stay|keep|remain|hold)\b(?!.*\b(until|for)\b)")
_BEHIND = re.compile(r"(I |we )?\w+ (in|up|aboard|through) (after|behind)( her| him| them)?\W*$")
_QUOTES = ('"', "“")
_DESCENT = re.compile(r"(I |we )?\w+ (back )?down( again)?\W*")


def is_covered(table: Table, result: Result, reading: Reading, later: list[str]) -> bool:
    """Whether another act of the line does all that this one would."""
    if result.before and _is_done_already(table, result, result.before, reading):
        return True
    if result.halted:
        return False
    world = table.world(result.state)
    if (later or result.play.readings) and musings.is_idle(table, result.state, reading, later):
        if later:
            _keep_in_mind(result, reading)
        return True
    if world.hostiles and later and _would_waste_the_turn(world, reading, later):
        return True
    if later and _only_wonders(reading):
        return True
    if world.fighting and later and _only_leads_to_a_blow(table, result.state, reading, later):
        if reading.sense is Sense.TAKE:
            _keep_in_mind(result, reading)
        return True
    prefaces = _is_a_preface(world, reading, later) or _softens_an_order(world, reading, later)
    prefaces = prefaces or _states_an_aim(world, reading, later)
    prefaces = prefaces or surplus.leads_on(world, reading, later)
    return prefaces or _leads_up(table, result.state, reading, later)


def _keep_in_mind(result: Result, passed_over: Reading) -> None:
    """What it named is still the "it" of the words that follow."""
    if passed_over.targets:
        result.state = result.state.copy()
        referents.mention(result.state, passed_over.targets)


def _would_waste_the_turn(world: World, reading: Reading, later: list[str]) -> bool:
    """With foes about, a quip or a crouch must not give them their move before the deed."""
    chat = authored.in_reach(world)[reading.authored] if reading.authored else None
    idle = not results(world, reading) or (chat and not authored.matters(chat))
    # Words that only happen to fit a deed of the author's are no reason to hold back a blow.
    idle = idle or (chat and reading.action is Action.TALK and reading.words.startswith(_QUOTES))
    if reading.move or reading.bidden or not idle:
        return False
    if reading.action is not Action.TALK and (reading.authored or reading.sense not in _STANCES):
        return False
    deed = scope.read_line(world, later[0])[0]
    if reading.sense is Sense.DODGE and deed.sense is Sense.TOPPLE and not world.hero.plights:
        return any(ref.kind is Kind.FOE for ref in deed.targets)  # one roll does for both
    if reading.action is not Action.TALK and (world.state.threat or world.hero.plights):
        return False
    if is_a_blow(world, deed) or (deed.authored and deed.action not in SPEECH):
        return deed.sure and bool(results(world, deed))
    brief = reading.action is not Action.TALK or len(reading.topic.split()) < SPEECH_LENGTH
    return brief and is_journey(deed) and bool(deed.targets or deed.sense is Sense.BACK)


def _only_wonders(reading: Reading) -> bool:
    """The look that goes with "What happened to him?" is its answer, and needs no roll."""
    return reading.sense is Sense.ASSESS and reading.words.endswith("?") and not reading.move


def _only_leads_to_a_blow(table: Table, state: State, reading: Reading, later: list[str]) -> bool:
    """In a fight, what would get nothing done must not cost the hero the deed that follows it."""
    world = table.world(state)
    untimely = reading.authored and not authored.on_offer(world, reading.authored)
    if reading.move or not (untimely or reading.action in _BYPLAY) or is_journey(reading):
        return False
    deed = scope.read_line(world, later[0])[0]
    if deed.action not in (*ATTACKS, Action.CAST) and deed.sense is not Sense.CONSUME:
        return False
    if reading.authored:
        return bool(untimely) or not authored.matters(authored.in_reach(world)[reading.authored])
    own = any(ref.kind in (Kind.ITEM, Kind.CARRIED) for ref in reading.targets)
    own = own or reading.sense is Sense.CONSUME
    return not own and musings.comes_to_nothing(table, state, reading)


def _states_an_aim(world: World, reading: Reading, later: list[str]) -> bool:
    """In "I look for the chapel. Try the stairs", it is not this room that is searched."""
    if reading.sense is not Sense.SEARCH or reading.targets or reading.authored or not later:
        return False
    kinds = lexicon().classes.get(reading.topic.lower().rpartition(" ")[2], frozenset[str]())
    far = not kinds.isdisjoint(("place", "portal")) and reading.topic.lower().startswith("the ")
    return far and is_journey(scope.read_line(world, later[0])[0])


def _softens_an_order(world: World, reading: Reading, later: list[str]) -> bool:
    """In "Hob, would you do the honours? Break it open", only the order needs an answer."""
    asks = reading.sense is Sense.ASK and _REQUEST.search(reading.words)
    if not (asks and later) or reading.authored or reading.move or any(reading.subjects.values()):
        return False
    return bool(scope.read_line(world, later[0])[0].bidden)


def _is_a_preface(world: World, reading: Reading, later: list[str]) -> bool:
    """In a fight, words must not use up the turn of the scripted deed that they bring in."""
    if not (world.hostiles and later) or reading.move:
        return False
    deed = scope.read_line(world, later[0])[0]
    if reading.action is Action.GIVE and not reading.authored and _HOLDING_OUT.match(reading.words):
        plea = scope.read_line(world, later[-1])[0] if deed.action is Action.GIVE else deed
        return plea.action in SPEECH  # what is held up is part of the plea
    idle = reading.sense is Sense.TELL and not (reading.authored or any(reading.subjects.values()))
    if idle and deed.action is Action.GIVE and len(reading.topic.split()) < SPEECH_LENGTH:
        return True  # a kind word only goes with the food
    if not world.fighting:
        return False
    if reading.action is not Action.TALK:
        # "Good dog" may be one of an author's phrases, but here it only goes with the food.
        verbless = words_in(reading.words).isdisjoint({"i", "we"}) and reading.sense is Sense.USE
        return bool(reading.authored) and verbless and deed.action is Action.GIVE
    return bool(deed.authored) and deed.action not in TALKING and deed.authored != reading.authored


def _is_done_already(table: Table, result: Result, before: State, reading: Reading) -> bool:
    world, done = table.world(result.state), result.play.readings
    last, moved = done[-1], before.scene != result.state.scene
    if moved and restates_arrival(world, reading, last, before):
        return True
    # "Take the roll and read it" may be one action twice over.
    if any(reading.authored == each.authored for each in done if each.authored):
        return True
    props = {ref for ref in (*reading.targets, reading.tool) if ref and ref.kind is Kind.THING}
    same = last.authored and result.halted and not props.isdisjoint((*last.targets, last.tool))
    if same and not (reading.authored and authored.on_offer(world, reading.authored)):
        return True  # "I pull the pin and send the logs rolling"
    if moved and _was_passed_on_the_way(table, before, reading):
        return True
    if moved and _takes_the_same_way(table, before, reading, result.state):
        return True
    if (moved or any(map(is_journey, done))) and _follows_them_in(reading):
        return True
    if moved and last.sense is Sense.JUMP and is_journey(reading) and result.halted:
        return reading.words.rstrip(".").endswith(tuple(ref.id for ref in last.targets))
    if last.authored and _only_says_how(table.world(before), world, reading, last):
        return True
    if result.refused:
        return False
    if surplus.says_it_again(reading, last, moved):
        return True
    if surplus.only_explains(world, reading, last, moved):
        return True
    taken = {ref.id for each in done if each.sense is Sense.TAKE for ref in each.targets}
    held = [ref.id in taken and ref.kind is Kind.CARRIED for ref in reading.targets]
    if reading.sense is Sense.TAKE and held and all(held):
        return True
    raised = [each.subjects for each in done if any(each.subjects.values())]
    if reading.sense is Sense.ASK and reading.subjects in raised and not reading.earlier_subjects:
        return True  # showing it has asked about it
    if last.authored and _drops_a_stale_it(reading, last, before):
        return True
    if last.authored and reading.action is Action.WAIT and _POISE.match(reading.words):
        return True
    if not moved and (_searches_again(reading, last) or _looks_again(reading, last)):
        return True
    spoke = last.action in TALKING and table.world(before).hostiles
    if spoke and _goes_on_to_the_foe(table, result.state, reading):
        return True
    if last.action is Action.PERSUADE and _asks_for_what_it_won(reading):
        return True
    climbed = any(each.sense is Sense.CLIMB and not is_journey(each) for each in done[-2:])
    if climbed and not moved and _DESCENT.fullmatch(reading.words):
        return True
    if last.authored and reading.sense is Sense.APPROACH and _is_within_the_scene(reading):
        return True
    carried = moved and last.authored and not is_journey(reading)
    won = bool(table.world(before).hostiles) and not world.hostiles
    if last.authored and (
        _goes_with_it(reading, won) or (moved and reading.sense is Sense.THREATEN)
    ):
        return True
    if last.authored and not language.invites(reading):
        earlier = before.copy()
        referents.mention(earlier, last.targets)
        there = scope.read_line(table.world(earlier), reading.words)[0]
        if moved and _leads_to(table.world(before), there, result.state.scene):
            return True
        if there.authored == last.authored or (carried and _was_meant_there(there, reading)):
            return True
    # An author's action that lands the hero in trouble tells the rest of the way itself.
    told = carried and not (reading.authored or reading.tool) and reading.action in _LANDINGS
    if told and result.halted:
        return True
    if not _dwells_on(world, reading, last, moved):
        return False
    return _is_effort(reading) or musings.comes_to_nothing(table, result.state, reading)


def _only_says_how(before: World, world: World, reading: Reading, last: Reading) -> bool:
    """As "and swing it" does after "I whip out the rattle", or a blow at a foe that it felled."""
    action = authored.in_reach(before).get(last.authored or "")
    if action is None or not (reading.action in ATTACKS or reading.sense is Sense.TOPPLE):
        return False
    verb = action.say[0].partition(" ")[0]
    return f"{verb} it" in reading.words or (bool(before.hostiles) and not world.hostiles)


def _follows_them_in(reading: Reading) -> bool:
    """After "I help her aboard and cast off", "and jump in after her" is no further leap."""
    moves = reading.action is Action.GO or reading.sense in (Sense.JUMP, Sense.CLIMB)
    return moves and bool(_BEHIND.match(reading.words))


def _takes_the_same_way(table: Table, before: State, reading: Reading, now: State) -> bool:
    """In "The cellar first. I go down the chute", the chute does not lead back again."""
    if not _leads_to(table.world(now), reading, before.scene):
        return False
    there = scope.read_line(table.world(before), reading.words)[0]
    returns = not words_in(reading.words).isdisjoint({"again", "return", "then", "out"})
    return not returns and _leads_to(table.world(before), there, now.scene)


def _was_passed_on_the_way(table: Table, before: State, reading: Reading) -> bool:
    """In "I take the north way. I slip past the statue", the statue has been left behind."""
    if reading.about and not reading.words:
        return True  # a glance at whatever the rest of the line brought to mind
    if reading.sense is not Sense.CREEP or reading.targets or "past" not in words_in(reading.words):
        return False
    there = scope.read_line(table.world(before), reading.words)[0]
    return any(ref.kind is Kind.THING for ref in there.targets)


def _drops_a_stale_it(reading: Reading, last: Reading, before: State) -> bool:
    """The "it" of "I open the cage and let it go" is not a key that an earlier line named."""
    target, said = reading.target, words_in(reading.words)
    if reading.action is not Action.DROP or not target or said.isdisjoint({"it", "them"}):
        return False
    had = any(gear.id == target.id for gear in before.hero.gear)
    return had and target not in (*last.targets, last.tool) and "my" not in said


def _goes_on_to_the_foe(table: Table, state: State, reading: Reading) -> bool:
    """After a word to a foe, "eat up, and let us pass" is more of the same."""
    if reading.authored or reading.words.lower().startswith(("i ", "we ")) or "?" in reading.words:
        return False
    return reading.action is Action.WAIT or musings.comes_to_nothing(table, state, reading)


def _asks_for_what_it_won(reading: Reading) -> bool:
    """In "I pay him and ask for the name", the payment has drawn the answer already."""
    vague = reading.subjects and not any(reading.subjects.values())
    return bool(reading.sense is Sense.ASK and vague and _ASKING_FOR.match(reading.words))


def _goes_with_it(reading: Reading, won: bool) -> bool:
    """Whether it is only what the hero says while doing the deed, which may win a foe over."""
    if won and reading.action in SPEECH and "?" not in reading.words:
        return not any(ref.kind is Kind.PERSON for ref in reading.targets)
    spoken = reading.sense in (Sense.TELL, Sense.CONVINCE, Sense.THREATEN)
    remark = spoken and not (reading.authored or reading.bidden)
    return remark and reading.words[:1] in '"“' and "?" not in reading.words


def _leads_to(world: World, reading: Reading, scene: str) -> bool:
    ways = (world.exits[ref.id] for ref in reading.targets if ref.kind is Kind.EXIT)
    said = words_in(reading.words)
    return any(way.to == scene for way in ways) and is_journey(reading) and "back" not in said


def _is_within_the_scene(reading: Reading) -> bool:
    return not reading.authored and {ref.kind for ref in reading.targets} == {Kind.THING}


def _leads_up(table: Table, state: State, reading: Reading, later: list[str]) -> bool:
    """Of two scripted ways to leave in one line, the first is only a step to the second."""
    if not (reading.authored and later) or is_journey(reading):
        return False
    others = (scope.read_line(table.world(state), text)[0] for text in later)
    ways = (each for each in others if each.authored not in (None, reading.authored))
    if all(_after(table, state, way).scene == state.scene for way in ways):
        return False
    first = _after(table, state, reading)
    return first.scene != state.scene and not first.ending


def _after(table: Table, state: State, reading: Reading) -> State:
    turn = table.turn(state, reading)
    with suppress(Asked, Refusal):
        take_turn(turn)
    return turn.state


def _dwells_on(world: World, reading: Reading, last: Reading, moved: bool) -> bool:
    """Whether it may only say how an author's action goes: "grease it and ease it out"."""
    if not last.authored or reading.move:
        return False
    if reading.authored:
        return authored.spent(world, reading.authored, authored.in_reach(world)[reading.authored])
    if _shifts_it(reading):
        return True
    if reading.sense is Sense.GESTURE and reading.targets and not moved:
        return False
    if last.sense in (Sense.OPEN, Sense.UNLOCK) and not moved and THROUGH.match(reading.words):
        return False
    if reading.action not in _HANDIWORK or reading.sense in _OWN_ENDS:
        return False
    fresh = {ref.kind for ref in reading.targets if ref not in (*last.targets, last.tool)}
    if moved:
        return fresh.isdisjoint({Kind.EXIT, Kind.PLACE, Kind.FOE, Kind.ITEM, Kind.THING})
    ways = any(ref.kind in (Kind.EXIT, Kind.PLACE, Kind.FOE) for ref in reading.targets)
    return not ways and fresh <= {Kind.PERSON, Kind.SELF, Kind.SCENERY}


def _shifts_it(reading: Reading) -> bool:
    """Whether it moves the thing just dealt with: "and tip it over the edge"."""
    beings = any(ref.kind is Kind.FOE for ref in reading.targets)
    return (
        reading.sense in (Sense.SHOVE, Sense.TOPPLE)
        and "it" in words_in(reading.words)
        and not beings
    )


def _searches_again(reading: Reading, last: Reading) -> bool:
    """To "reach in and feel about for it" is to search once."""
    if reading.sense is not Sense.SEARCH or not (last.authored or last.sense is Sense.SEARCH):
        return False
    said = words_in(reading.words)
    fresh = [ref for ref in reading.targets if ref not in last.targets]
    if reading.authored or any(ref.kind is not Kind.CARRIED for ref in fresh) or "room" in said:
        return False
    return not reading.missing_target and not said.isdisjoint({"feel", "grope", "inside", "it"})


def _looks_again(reading: Reading, last: Reading) -> bool:
    """To "check the lock and see if it was forced" is to look once."""
    looks = reading.sense is Sense.EXAMINE and not (last.authored or reading.authored)
    seen = last.sense in (Sense.EXAMINE, Sense.SEARCH) and set(reading.targets) <= set(last.targets)
    fresh = "?" in reading.words or "inside" in words_in(reading.words)
    return looks and seen and bool(reading.targets) and not fresh


def _was_meant_there(there: Reading, here: Reading) -> bool:
    """Whether words fitted the scene that an author's action has left, better than this one."""
    fitted = there.authored or any(ref.kind is Kind.THING for ref in there.targets)
    return bool(fitted) and not here.authored and here.action in _HANDIWORK


def _is_effort(reading: Reading) -> bool:
    """Heaving and swinging would roll the dice a second time for the one deed."""
    return _shifts_it(reading) or (
        reading.action is Action.EXERT and reading.sense is not Sense.STRUGGLE
    )
