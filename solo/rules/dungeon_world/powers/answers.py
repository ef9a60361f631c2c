"""True answers about the scene, for the moves that ask the GM. None of them opens anything."""

from collections.abc import Callable, Iterator

from solo.acts import authored, looking
from solo.engine.dice import Dice
from solo.engine.effects import Effects, Hurt, If, Say
from solo.engine.names import counted, listed
from solo.engine.state import Foe
from solo.engine.terms import Deed, Stance
from solo.engine.turn import Turn
from solo.gm import foes, fronts, scenery
from solo.gm.nature import shaken
from solo.rules.dungeon_world.character.situations import nature
from solo.rules.dungeon_world.table import sentence

Subject = Foe | str | None  # a foe, or a person's id
Answer = Callable[[Turn, Subject], Iterator[str]]
MOST_LINES = 3
_TRICKS = {
    "damage": "strike", "gang_up": "attack together", "poison": "poison you", "grab": "seize you",
    "disarm": "disarm you", "alarm": "call for help", "knock_down": "knock you down",
    "stun": "stun you", "corner": "corner you", "hurl": "throw you", "spoil": "ruin your supplies",
    "enrage": "fly into a rage", "fall_back": "fall back", "mend": "heal", "flee": "run",
    "surrender": "give up", "spotted": "notice you",
}  # fmt: skip
_USES = {
    "heavy": "could be brought down on someone", "hot": "would burn anyone pushed into it",
    "deep": "would be a long fall for someone", "sharp": "would hurt anyone driven onto it",
    "flammable": "would burn well", "cover": "would give cover", "climbable": "can be climbed",
}  # fmt: skip
_WICKED = ("undead", "evil", "devious", "terrifying", "demon", "devil")
_CRUEL = ("kill", "destroy", "devour", "enslave", "corrupt", "murder", "torment", "raid", "conquer")


def _foe(turn: Turn, about: Subject) -> Foe | None:
    if isinstance(about, Foe):
        return about
    return max(turn.hostiles, key=lambda foe: foe.max_health, default=None) if not about else None


def _people(turn: Turn, about: Subject) -> list[str]:
    return [about] if isinstance(about, str) else [] if about else turn.people


def _who(turn: Turn, id: str) -> str:
    return turn.name(turn.scenario.people[id]).the


def _harmful(effects: Effects) -> bool:
    return any(
        isinstance(e, Hurt) or (isinstance(e, If) and _harmful(e.then + e.otherwise))
        for e in effects
    )


def _lurking(turn: Turn) -> Iterator[tuple[str, list[Foe]]]:
    for word, exit in turn.exits.items():
        band = [foe for foe in turn.place_of(exit.to).foes if foe.hostile]
        if band and exit.to != turn.state.scene:
            yield word, band


def recent(turn: Turn, about: Subject) -> Iterator[str]:
    yield turn.scene.lore.render(turn)
    if fallen := [turn.species(foe) for foe in turn.place.foes if not foe.standing]:
        yield f"There has been fighting here, and {counted(fallen, definite=True)} lost it."
    elif turn.scene.enemies and not turn.hostiles:
        yield "Those who held this place have been seen off."
    for word, band in _lurking(turn):
        yield f"Tracks lead {_towards(turn, word)}, left by {counted([turn.species(band[0])])}."
    if turn.state.alarm:
        yield "The alarm has been raised, and everyone has heard it."


def _towards(turn: Turn, word: str) -> str:
    return f"to {foes.way(turn, word)}" if foes.way(turn, word).startswith("the ") else word


def coming(turn: Turn, about: Subject) -> Iterator[str]:
    threat = turn.state.threat
    if threat and (foe := turn.foe(threat.foe)):
        yield f"{turn.name(foe).the} means to {_TRICKS.get(threat.gambit, 'act')}, right now."
    elif foe := _foe(turn, about):
        if foe.stance is Stance.UNAWARE:
            yield f"{turn.name(foe).the} will notice nothing until you give yourself away."
        elif foe.hostile:
            mind = "is close to breaking" if shaken(turn, foe) else "is going to press the fight"
            yield f"{turn.name(foe).the} {mind}."
    for word, _, other in foes.reinforcements(turn, roused_only=True)[:1]:
        yield f"{turn.species(other).a} may come at any moment, from {foes.way(turn, word)}."
    for _, front, clock in fronts.running(turn):
        soon = "very soon" if front.pace - clock.ticks <= 1 else "if you linger"
        # A front's name may be a whole sentence.
        yield f"Things will take a turn for the worse {soon} ({front.name or 'elsewhere'})."


def portent(turn: Turn, about: Subject) -> Iterator[str]:
    for _, front, clock in fronts.running(turn):
        step = [*front.portents, front.doom][clock.portents]
        if seen := " ".join(e.text.render(turn) for e in step if isinstance(e, Say)):
            yield f"You see what is yet to come. {seen}"


def traps(turn: Turn, about: Subject) -> Iterator[str]:
    for move in turn.scene.moves:
        if turn.allows(move.when) and move.warn:
            yield f"The place itself is a danger. {move.warn.render(turn)}"
        elif turn.allows(move.when) and (move.damage or move.do is not Deed.EFFECTS):
            yield "The place itself will hurt you if you slip."
    for id, thing in turn.things.items():
        if _harmful(thing.search) and looking.unsearched(turn, (id, thing)):
            yield f"Disturbing {turn.name(thing).the} would hurt."
    for gear in turn.place.items:
        if _harmful(turn.item(gear).taken):
            yield f"Lifting {turn.name(gear).the} would hurt."
    for word, exit in turn.exits.items():
        beyond = turn.scenario.scenes[exit.to]
        if _harmful(exit.do + beyond.enter + beyond.first * (not turn.visited(exit.to))):
            yield f"Something is set to hurt whoever goes {_towards(turn, word)}."
    for key, action in authored.in_reach(turn).items():
        if authored.available(turn, key, action) and _harmful(action.do + (action.failure or ())):
            yield f"It would be dangerous to {action.say[0]}."


def danger(turn: Turn, about: Subject) -> Iterator[str]:
    if foe := _foe(turn, about):
        enemy = turn.enemy(foe)
        tricks = [_TRICKS[m.do] for m in enemy.moves if m.do in _TRICKS and m.do != "damage"]
        more = f", and can {listed(list(dict.fromkeys(tricks))[:3], 'or')}" if tricks else ""
        yield f"Watch {turn.name(foe).the}: the damage is {enemy.damage or 'slight'}{more}."
    yield from traps(turn, about)
    yield from beyond(turn, about)


def beyond(turn: Turn, about: Subject) -> Iterator[str]:
    for word, band in _lurking(turn):
        awake = "on guard" if any(foe.stance is Stance.ALERT for foe in band) else "off guard"
        names = counted([turn.species(foe) for foe in band])
        yield f"Going {_towards(turn, word)}, you would meet {names}, {awake}."


def hidden(turn: Turn, about: Subject) -> Iterator[str]:
    for id, thing in turn.things.items():
        if looking.unsearched(turn, (id, thing)):
            yield f"{turn.name(thing).the} would repay a search."
    if any(key == f"search:{turn.state.scene}" for key, _ in looking.unsearched(turn, None)):
        yield "Something is hidden here that a search would find."
    if len(turn.exits) < len(turn.scene.exits):
        yield "There is another way out of here, though you cannot yet see how it opens."


def useful(turn: Turn, about: Subject) -> Iterator[str]:
    yield from hidden(turn, about)
    for id in _people(turn, about):
        if wanted := [turn.name(turn.scenario.items[i]).a for i in turn.scenario.people[id].wants]:
            yield f"{_who(turn, id)} would be grateful for {listed(wanted, 'or')}."
    for id, thing in scenery.props(turn).items() if turn.hostiles else ():
        uses = [use for tag, use in _USES.items() if tag in thing.tags]
        if uses and id not in turn.place.wrecked:
            yield f"{turn.name(thing).the} {uses[0]}."
    if items := [*turn.place.items, *(gear for foe in turn.hostiles for gear in foe.gear)]:
        yield f"You could come away with {counted([turn.name(gear) for gear in items])}."


def control(turn: Turn, about: Subject) -> Iterator[str]:
    if foe := _foe(turn, None):
        equals = [other for other in turn.hostiles if other.max_health == foe.max_health]
        if equals[1:]:
            yield "Nobody leads them. Drop half, and the rest may lose heart."
        else:
            yield f"{turn.name(foe).the} has the upper hand here."
    elif turn.people:
        people = turn.scenario.people
        firmest = max(turn.people, key=lambda id: (people[id].resolve, len(people[id].topics)))
        yield f"Things here turn on {_who(turn, firmest)}."
    for _, front, _ in fronts.running(turn):
        if front.name:
            yield f"Behind it all: {front.name}."


def secrets(turn: Turn, about: Subject) -> Iterator[str]:
    for id in _people(turn, about):
        told = turn.acquaintance(id).told
        for topic_id, topic in turn.scenario.people[id].topics.items():
            if topic.secret and topic_id not in told and turn.allows(topic.when):
                subject = topic.say[0] if topic.say else topic_id.replace("_", " ")
                yield f"{_who(turn, id)} is keeping something back about {subject}."


def false(turn: Turn, about: Subject) -> Iterator[str]:
    yield from secrets(turn, about)
    for foe in turn.hostiles:
        if foes.impervious(turn, foe):
            yield f"{turn.name(foe).the} cannot be hurt as things stand. Something must change."
    yield from hidden(turn, about)


def want(turn: Turn, about: Subject) -> Iterator[str]:
    if foe := _foe(turn, about):
        instinct = turn.enemy(foe).instinct.lower().removeprefix("to ").rstrip(".")
        yield f"What drives {turn.name(foe).the} is to {instinct or 'be rid of you'}."
    for id in _people(turn, about):
        person = turn.scenario.people[id]
        yield person.want.render(turn) or f"{_who(turn, id)} feels {turn.acquaintance(id).mood}."
        if person.price is not None:
            yield f"{_who(turn, id)} could be bought for {person.price} coins."


def damage_in_words(dice: Dice | None) -> str:
    """With the notation for best and worst spelt out, for a player who has not met it."""
    kept = next((pool for pool in dice.pools if pool.keep), None) if dice else None
    if kept is None:
        return f"{dice or 0} damage"
    which = "highest" if kept.keep == "b" else "lowest"
    return f"{dice} damage (the {which} of {kept.count} dice)"


def weakness(turn: Turn, about: Subject) -> Iterator[str]:
    foe = _foe(turn, about)
    if foe is None:
        yield from want(turn, about)
        return
    enemy, name = turn.enemy(foe), turn.name(foe).the
    for kin in turn.place.foes:
        if kin.enemy == foe.enemy and "studied" not in kin.marks:
            kin.marks.append("studied")
    armor = max(0, enemy.armor + foe.extra_armor)
    figures = f"{foe.health} HP, {armor} armor, {damage_in_words(enemy.damage)}"
    yield f"You have the measure of {name}: {figures}."
    if foes.impervious(turn, foe):
        yield enemy.impervious.render(turn) or "No blow will tell as things stand."
    elif "cowardly" in nature(turn, foe):
        yield "That sort runs when hurt."
    elif "mindless" in nature(turn, foe):
        yield "Neither words nor tricks will work."


def magic(turn: Turn, about: Subject) -> Iterator[str]:
    for foe in turn.place.foes:
        if foe.standing and not nature(turn, foe).isdisjoint(("magical", "unnatural")):
            yield f"Magic runs through {turn.name(foe).the}."
    items = map(turn.item, (*turn.place.items, *turn.hero.gear))
    for thing in (*turn.things.values(), *items):
        if thing.tags.any("magic", "magical"):
            yield f"There is magic in {turn.name(thing).the}. {thing.lore.render(turn)}".strip()
    if "place of power" in turn.scene.tags:
        yield "This is a place of power."


def evil(turn: Turn, about: Subject) -> Iterator[str]:
    def wicked(foe: Foe) -> bool:
        kind, instinct = nature(turn, foe), turn.enemy(foe).instinct.lower()
        cruel = "beast" not in kind and any(word in instinct for word in _CRUEL)
        return foe.standing and (cruel or not kind.isdisjoint(_WICKED))

    found = [turn.species(foe) for foe in turn.place.foes if wicked(foe)]
    others = (*(turn.scenario.people[id] for id in turn.people), *turn.things.values())
    found += [turn.name(each) for each in others if "evil" in each.tags]
    if found:
        yield f"You sense evil in {counted(found, definite=True)}."
    for word, band in _lurking(turn):
        if any(map(wicked, band)):
            yield f"Something evil waits if you go {_towards(turn, word)}."


def lore(turn: Turn, about: Subject) -> Iterator[str]:
    if isinstance(about, Foe):
        yield turn.enemy(about).lore.render(turn)
    else:
        yield (turn.scenario.people[about] if about else turn.scene).lore.render(turn)


def way(turn: Turn, about: Subject) -> Iterator[str]:
    """The author's hint, or else where the hero has yet to go."""
    for hint in (*turn.scene.hints, *turn.scenario.hints):
        if turn.allows(hint.when):
            yield hint.text.render(turn)
            return
    yield from hidden(turn, about)
    for word, exit in turn.exits.items():
        if not turn.visited(exit.to) and turn.passable(word):
            yield f"What you have not yet seen lies {_towards(turn, word)}."
            return


# Each topic, with what is said when there is nothing to tell.
TOPICS: dict[str, tuple[Answer, str]] = {
    "recent": (recent, "Nothing has disturbed this place for some time."),
    "coming": (coming, "Nothing is about to happen unless you start it."),
    "danger": (danger, "Nothing here or close by means you harm."),
    "useful": (useful, "There is nothing here that you have overlooked."),
    "control": (control, "For the moment, you are in control here."),
    "false": (false, "Everything here is what it seems."),
    "traps": (traps, "You find no sign of a trap."),
    "hidden": (hidden, "Nothing is hidden here."),
    "beyond": (beyond, "Nothing hostile waits in the places next to this one."),
    "secrets": (secrets, "Nothing is being kept from you."),
    "want": (want, "There is nobody here to read."),
    "weakness": (weakness, "There is nobody here to measure."),
    "magic": (magic, "Nothing here is magical."),
    "evil": (evil, "Nothing here is evil."),
    "lore": (lore, "No tale tells of it."),
    "portent": (portent, "No doom is gathering that you can see."),
    "way": (way, "You have seen all there is from here. Think back over where you have been."),
}


def reveal(turn: Turn, topics: tuple[str, ...], about: Subject = None) -> bool:
    """Tell what is true on these topics, and say whether there was anything to tell."""
    told = " ".join(event.cue.words for event in turn.events if event.cue)
    lines: list[str] = []
    for topic in topics:
        found = dict.fromkeys(sentence(line) for line in TOPICS[topic][0](turn, about) if line)
        lines += ([line for line in found if line not in told] or list(found)[:1])[:MOST_LINES]
    answer = " ".join(dict.fromkeys(lines)) or TOPICS[topics[0]][1]
    turn.tell("dw.answer", words=answer, answer=answer)
    return bool(lines)


QUESTIONS = {
    "recent": "What happened here recently?",
    "coming": "What is about to happen?",
    "danger": "What should I be on the lookout for?",
    "useful": "What here is useful or valuable to me?",
    "control": "Who's really in control here?",
    "false": "What here is not what it appears to be?",
}
