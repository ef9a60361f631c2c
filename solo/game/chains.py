"""How the acts of one line bear on each other: which go unsaid, and what stops the rest."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from solo.acts import authored
from solo.engine.events import Entered, Event, Noted, Roll, Told
from solo.engine.reading import Action, Gist, Kind, Reading, Sense
from solo.engine.world import World

# Why the rest of a line was left undone.
DANGER = "There is danger to face first."
ASTRAY = "You did not get there."
CHOICE = "You have a choice to make first."
FIND = "You stop over what you have found."
SETBACK = "That did not go to plan."
COST = "That came at a price."
AMISS = "An earlier step did not work."
TOO_LONG = "That is as much as one line can do."

# An act refused in one of these ways did no harm, so the rest of its line goes ahead.
HARMLESS = (
    "no_effect",
    "fixed",
    "ready_already",
    "on_your_feet",
    "no_danger",
    "not_held",
    "already_here",
    "done_already",
    "have_already",
    "pocketed",
    "take_person",
    "within_reach",
    "nobody_here",
    "no_answer",
    "nothing_to_loot",
    "only_told",
    "unwanted",
    "unhurt",
    "nothing_to_reload",
    "not_jammed",
)
# Beside another act, these say only that it has been seen to.
IMPLIED = (
    "already_here",
    "needs_an_object",
    "no_danger",
    "on_your_feet",
    "within_reach",
    "nothing_to_take",
    "nothing_to_reload",
    "not_jammed",
    "have_already",
    "pocketed",
)
# The words that go with an offer are answered by its refusal.
FINAL = ("holds_out",)
ASKS_ELSE = re.compile(r"I ask (\w+ )?(what|where|why|how|about)\b")
# What someone says to a remark that they have no answer to.
_STOCK = (
    *("talk.listens", "talk.aloud", "talk.noted", "talk.plan"),
    *("talk.report", "talk.self", "talk.more", "dw.follower.listens"),
)
_PASSING = ("way_open", "already_there")
_MEANWHILE = re.compile(r"([a-z]+ly,? )?[a-z]{3,}ing\b")  # "watching for the leech"
_TELLING = re.compile(r"(I |we )?(tell|reassure|warn) ", re.IGNORECASE)  # news, and no aside
_DECLARED = re.compile(r"(I|we)\b", re.IGNORECASE)
_SUBORDINATE = re.compile(r" (?:before|while|so|as|until) ")
_ATHLETIC = (Sense.CLIMB, Sense.JUMP, Sense.SWIM)
_WEIGHTY = (Action.MELEE, Action.RANGED, Action.CAST, Action.REST)


def words_in(text: str) -> set[str]:
    return set(re.findall(r"[a-z]+", text.lower()))


def is_journey(reading: Reading) -> bool:
    target = reading.target
    moves = reading.action in (Action.GO, Action.FLEE)
    if target is None:
        return moves and reading.sense not in (Sense.APPROACH, Sense.WITHDRAW)
    moves = moves or reading.sense in (Sense.CREEP, *_ATHLETIC)
    return moves and target.kind in (Kind.EXIT, Kind.PLACE)


def may_be_needed(world: World, reading: Reading) -> bool:
    """Whether a step that failed is one that the player would not have gone on without."""
    kindly = reading.action in (Action.HEAL, Action.GIVE) or reading.sense is Sense.CONSUME
    if reading.action is Action.STUDY or reading.gist is Gist.FAREWELL:
        return False
    fetches = reading.sense is Sense.TAKE and any(r.kind is Kind.PERSON for r in reading.targets)
    if fetches or (kindly and not reading.authored):
        return False
    if _opens_an_open_way(world, reading) or (reading.authored or "").startswith("item:"):
        return False
    slight = reading.action in (Action.TALK, Action.GIVE, Action.USE, Action.DROP)
    real = any(ref.kind not in (Kind.SCENERY, Kind.SELF, Kind.PERSON) for ref in reading.targets)
    return real or not slight or bool(reading.authored or reading.tool)


def _opens_an_open_way(world: World, reading: Reading) -> bool:
    target = reading.target
    if reading.sense not in (Sense.OPEN, Sense.UNLOCK) or not target:
        return False
    name = world.things[target.id].name if target.id in world.things else target.id
    ways = (word for word, way in world.exits.items() if name in (word, *way.aliases))
    return any(map(world.passable, ways))


def leaves_a_choice(before: World, after: World) -> bool:
    """Whether a find is more than news, or loot that has been pocketed already."""
    lying = len(after.place.items) > len(before.place.items)
    return lying or set(after.exits) != set(before.exits) or bool(after.hostiles)


def can_wait(world: World, reading: Reading) -> bool:
    """Whether it should not go ahead past a find or a failure that the player has yet to see."""
    if reading.action is Action.CAST and not world.place.foes:
        return False
    return is_journey(reading) or reading.action in _WEIGHTY


def goes_without_saying(world: World, reading: Reading, halted: str) -> bool:
    """Whether a surprise need not stop it: it is only colour, a cry, or drawing a weapon."""
    if reading.authored or reading.move or not reading.sure:
        return False
    if halted == ASTRAY:
        # Here it may mean nothing, but it was not meant for here.
        return reading.sense is Sense.GESTURE
    if reading.action is Action.TALK and reading.sense is not Sense.ASK:
        return not any(reading.subjects.values()) and not reading.bidden
    if reading.action in (Action.STUDY, Action.DEFEND) and _MEANWHILE.match(reading.words):
        return True
    gear = world.carried(reading.target.id) if reading.target else None
    if reading.sense is Sense.EQUIP:
        return gear is not None and bool(world.rules.arms(world.item(gear)))
    idle = reading.sense is Sense.STRUGGLE and not world.hero.plights
    return idle or reading.action is Action.NONE or reading.sense in (Sense.GESTURE, Sense.GUARD)


def as_stealthily(reading: Reading, done: Sequence[Reading]) -> Reading:
    """Whoever sneaks across the yard "and down to the cellar" is still sneaking."""
    creeping = bool(done) and done[-1].sense is Sense.CREEP and not reading.authored
    leg = reading.sense is Sense.GO and is_journey(reading) and not _DECLARED.match(reading.words)
    return replace(reading, action=Action.SNEAK, sense=Sense.CREEP) if creeping and leg else reading


def faces_the_foe(world: World, reading: Reading) -> bool:
    """Whether the player knew what was waiting here, since the act is a way of dealing with it."""
    kinds = {ref.kind for ref in reading.targets}
    if not reading.sure or reading.action is Action.STUDY:
        return False
    if reading.sense in (Sense.COVER, Sense.HIDE, Sense.CREEP):
        return not world.fighting or Kind.FOE in kinds or "past" in words_in(reading.words)
    if reading.sense is Sense.AIM or (reading.authored and reading.action is Action.TALK):
        return not world.fighting
    if Kind.FOE not in kinds:
        return reading.sense is Sense.APPROACH and not world.fighting
    # "And attack it" may have been meant for something else.
    said = words_in(_SUBORDINATE.split(reading.words)[0])
    return said.isdisjoint({"it", "them"}) or not said.isdisjoint({"him", "his", "her"})


def follows_on(world: World, reading: Reading, events: Sequence[Event]) -> bool:
    """Whether it is an author's answer to the danger, and nothing has been staked so far."""
    staked = any(isinstance(event, Roll | Entered) for event in events)
    if staked or not world.hostiles:
        return False
    if reading.action in (Action.TALK, Action.PERSUADE) and "?" in reading.words:
        return True  # it is put to the danger itself
    if not reading.authored:
        return False
    action = authored.in_reach(world)[reading.authored]
    return authored.matters(action) and authored.available(world, reading.authored, action)


def leans_on(reading: Reading, text: str) -> bool:
    """Whether a later act points back at something that turned out not to be there."""
    return bool(reading.missing_target) and not words_in(text).isdisjoint({"it", "them"})


def rules_of(events: Sequence[Event]) -> list[str]:
    return [event.cue.rule if isinstance(event, Told) and event.cue else "" for event in events]


def is_passing(reading: Reading, events: Sequence[Event], last: bool) -> bool:
    """Whether an act did no more than lead up to the next, or dress it up."""
    rules = rules_of(events)
    if "handle.use" in rules:
        real = any(ref.kind in (Kind.THING, Kind.ITEM) for ref in reading.targets)
        return not (real or "another_way" in rules)
    if rules[:1] == ["handle.knock"] and all(r.kind is Kind.CARRIED for r in reading.targets):
        return bool(reading.targets) and not last
    if rules[:1] == ["cannot_tell"]:
        return last  # whatever the look before it showed is all that there is to see
    if rules[:1] == ["no_more_to_see"]:
        return "?" not in reading.words
    if rules and rules[0] in _STOCK:
        return not _TELLING.match(reading.words)
    if rules[:1] == ["talk.bidden"] and not last:
        return True  # "Come on, let's go" only sets the party off
    if reading.sense is Sense.UNLOCK:
        return False
    if rules == ["already_there"] and all(ref.kind is Kind.PERSON for ref in reading.targets):
        return True
    return not last and all(rule in _PASSING for rule in rules)


def less_asides(reading: Reading, events: Sequence[Event]) -> list[Event]:
    """In the middle of a line, no other way is offered, prop described or gesture answered."""
    asides = ("another_way", "flourish.met", *["described"] * (reading.sense is Sense.GESTURE))
    ruled = zip(events, rules_of(events), strict=True)
    return [event for event, rule in ruled if not rule.startswith(asides)]


def is_an_unasked_repeat(reading: Reading, events: Sequence[Event]) -> bool:
    """Whether a remark or a thing shown has only set someone off on an old answer."""
    asked = reading.sense is Sense.ASK or reading.earlier_subjects or reading.order
    return not asked and rules_of(events)[:1] == ["repeats"] and not events[3:]


def undone(pending: Sequence[str], why: str) -> Event:
    steps = "; ".join(text.removeprefix("I ").rstrip(".?!") for text in pending)
    stop = "" if steps.endswith(('."', '?"', '!"')) else "."
    return Noted(text=f"(Left undone: {steps}{stop} {why})")


def not_followed(reading: Reading) -> Event:
    return Noted(text=f'(I did not follow "{reading.words.removeprefix("I ").rstrip(".?!")}".)')
